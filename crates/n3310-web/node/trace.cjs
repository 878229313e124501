// Runs a game's module as `--trace` runs a native game: a `Start` and `Input`s come on stdin, and
// a `TraceFrame` for each input goes to stdout.

const { readFileSync } = require("node:fs");
const { Readable } = require("node:stream");
const { buffer } = require("node:stream/consumers");
const { pipeline } = require("node:stream/promises");

const LAUNCH_TRACE = 2;
const INPUT_BYTES = 4;
const FRAMES_IN_A_CHUNK = 256;

/** @type {Buffer[]} */
const frames = [];
let written = "";

/** @type {Imports} */
const imports = {
  write: (text) => (written += bytes(text).toString()),
  // The native run has printed the same lines.
  log: () => (written = ""),
  trace: (frame) => frames.push(Buffer.from(bytes(frame))),
  report() {
    throw new Error(written);
  },
};
const env = new Proxy(imports, { get: (known, name) => known[String(name)] ?? (() => {}) });
const instance = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(process.argv[1])), {
  env,
});
const game = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));

/** @param {Slice} slice */
function bytes(slice) {
  const [start, length] = new Uint32Array(game.memory.buffer, slice, 2);
  return Buffer.from(game.memory.buffer, start, length);
}

/** @param {Buffer} script */
function* trace(script) {
  let frame = 0;
  try {
    // The inbox is as large as a `Start`.
    const startBytes = script.copy(bytes(game.inbox()));
    game.launch(LAUNCH_TRACE, 0);
    for (let at = startBytes; at < script.length; at += INPUT_BYTES, frame++) {
      script.copy(bytes(game.inbox()), 0, at, at + INPUT_BYTES);
      game.trace_frame();
      if (frames.length === FRAMES_IN_A_CHUNK) yield Buffer.concat(frames.splice(0));
    }
  } catch (error) {
    console.error(`error: the wasm stopped in frame ${frame}: ${written || error}`);
    process.exitCode = 1;
  }
  yield Buffer.concat(frames);
}

buffer(process.stdin).then((script) => pipeline(Readable.from(trace(script)), process.stdout));
