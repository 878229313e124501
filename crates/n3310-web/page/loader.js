// The only script that the page holds as text. The others are packed together with the game.

/**
 * @param {string} payload gzipped and in base64: an unpacker, the packed head of the contents,
 *   and their tail. The contents are the scripts and then the game's module
 * @param {number} unpackerLength
 * @param {number} headLength how many bytes the head unpacks to
 * @param {number} scriptsLength
 */
async function load(payload, unpackerLength, headLength, scriptsLength) {
  const gzipped = new Blob([Uint8Array.from(atob(payload), (byte) => byte.charCodeAt(0))]);
  const response = new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip")));
  const parts = new Uint8Array(await response.arrayBuffer());
  const head = new Uint8Array(headLength);
  let [from, to] = [unpackerLength, 0];
  const env = {
    read: () => parts[from++],
    write: (/** @type {number} */ byte) => (head[to++] = byte),
  };
  const { instance } = await WebAssembly.instantiate(parts.slice(0, from), { env });
  /** @type {(length: number) => void} */ (instance.exports.unpack)(headLength);
  const contents = new Blob([head, parts.slice(from)]);
  const scripts = await contents.slice(0, scriptsLength).text();
  const { main } = await import(`data:text/javascript,${encodeURIComponent(scripts)}`);
  main(await contents.slice(scriptsLength).arrayBuffer());
}
