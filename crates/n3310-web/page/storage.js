// Saves, under the game's id: every game on itch.io shares one origin. A character is a byte.

/**
 * The latest save, for when the game is switched on again in a frame that is denied storage.
 * @type {string | undefined}
 */
let latestSave;
let storageWorks = true;

/**
 * Works on the game's entry, and says whether the browser allowed it.
 * @param {Slice} id
 * @param {(key: string) => void} action
 */
function withStorage(id, action) {
  try {
    action(`n3310:${text(id)}`);
    return (storageWorks = true);
  } catch (error) {
    if (storageWorks) console.warn("Progress cannot be kept:", error);
    return (storageWorks = false);
  }
}

/** @type {Imports} */
const storageImports = {
  load(id, record) {
    withStorage(id, (key) => (latestSave ??= localStorage[key]));
    const room = bytes(record);
    const saved = codes(latestSave ?? "").slice(0, room.length);
    room.set(saved);
    return saved.length;
  },

  set_aside(id) {
    return withStorage(id, (key) => {
      localStorage[`${key}:unreadable-${Date.now()}`] = latestSave;
      latestSave = undefined;
      localStorage.removeItem(key);
    });
  },

  store(id, record) {
    latestSave = String.fromCharCode(...bytes(record));
    withStorage(id, (key) => (localStorage[key] = latestSave));
  },
};
