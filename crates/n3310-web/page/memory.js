// Moves bytes and text in and out of the running module.

/** @type {Exports} */
let game;

/** @param {Slice} slice */
function bytes(slice) {
  const [start, length] = new Uint32Array(game.memory.buffer, slice, 2);
  return new Uint8Array(game.memory.buffer, start, length);
}

/** @param {Slice} slice */
function text(slice) {
  return new TextDecoder().decode(bytes(slice));
}

/**
 * Puts as much of `message` as fits in the module's inbox, and returns its length there.
 * @param {string} message
 */
function sendText(message) {
  return new TextEncoder().encodeInto(message, bytes(game.inbox())).written;
}
