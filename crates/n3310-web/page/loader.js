// The only script that the page holds as text. The others are packed together with the game.

/**
 * @param {string} unpacker a small module, gzipped and in base64
 * @param {string} packed what it unpacks, in base64: the game's module, then the scripts
 * @param {number} moduleLength
 * @param {number} length
 */
async function load(unpacker, packed, moduleLength, length) {
  const stream = codes(atob(packed)).values();
  const env = { read: () => stream.next().value };
  const zipped = new Blob([codes(atob(unpacker))]).stream();
  const module = new Response(zipped.pipeThrough(new DecompressionStream("gzip")));
  const { instance } = await WebAssembly.instantiate(await module.arrayBuffer(), { env });
  const all = new Uint8Array(length).map(/** @type {() => number} */ (instance.exports.unpack));
  const scripts = new TextDecoder().decode(all.slice(moduleLength));
  Function("codes", `${scripts};return main`)(codes)(all.slice(0, moduleLength));
}

/**
 * The bytes of a string that has one in each character.
 * @param {string} binary
 */
function codes(binary) {
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
