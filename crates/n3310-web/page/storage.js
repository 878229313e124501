// Saves, under the game's id: every game on itch.io shares one origin. A character is a byte.

/**
 * The latest save, for when the game is switched on again in a frame that is denied storage.
 * @type {string | undefined}
 */
let latestSave;
/**
 * What the game's entry held when this page last read or wrote it.
 * @type {string | undefined}
 */
let knownEntry;
const openedAt = Date.now();

/**
 * Works on the game's entry, and says whether the browser allowed it.
 * @param {Slice} id
 * @param {(key: string) => void} action
 */
function withStorage(id, action) {
  try {
    action(`n3310:${text(id)}`);
    return true;
  } catch {
    return false;
  }
}

/** @type {Imports} */
const storageImports = {
  load(id, record) {
    withStorage(id, (key) => (latestSave ??= knownEntry = localStorage[key]));
    const room = bytes(record);
    const saved = (latestSave ?? "").slice(0, room.length);
    room.set(Uint8Array.from(saved, (byte) => byte.charCodeAt(0)));
    return saved.length;
  },

  set_aside(id) {
    return withStorage(id, (key) => {
      localStorage[`${key}:unreadable-${openedAt}`] = latestSave;
      localStorage.removeItem(key);
      latestSave = undefined;
    });
  },

  store(id, record) {
    latestSave = String.fromCharCode(...bytes(record));
    let warning = "Progress cannot be saved: the browser's storage is blocked or full.";
    withStorage(id, (key) => {
      if ([undefined, knownEntry, latestSave].includes(localStorage[key])) {
        knownEntry = localStorage[key] = latestSave;
        warning = "";
      } else {
        localStorage[`${key}:copy-${openedAt}`] = latestSave;
        warning = "The game has saved in another tab. Reload to go on from there.";
      }
    });
    element("output").textContent = warning;
  },
};
