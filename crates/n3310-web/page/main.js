// Starts the game, ticks it, and starts it anew after a crash or a quit.

const LAUNCH_PLAY = 0;
const LAUNCH_SHOW_CRASH = 1;

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const stage = element("main");
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const notice = element("p");

let running = false;
let crashed = false;
/** What the module has written since it last ended a line. */
let written = "";
/**
 * Lines that the extensions have yet to see.
 * @type {string[]}
 */
const logged = [];
/** @type {(how: number, argument: () => number) => Promise<void>} */
let launch;

/**
 * Wraps calls into the module, which a panic or a stack overflow ends with a trap.
 * @template Value
 * @param {(value: Value) => void} action
 * @returns {(value: Value) => void}
 */
function guarded(action) {
  return (value) => {
    try {
      if (running) action(value);
    } catch (error) {
      showCrash(takeWritten() || String(error));
    }
  };
}

function takeWritten() {
  const line = written;
  written = "";
  return line;
}

/**
 * A trapped instance cannot be trusted to draw, so a new one shows the message.
 * @param {string} message
 */
function showCrash(message) {
  running = false;
  navigator.vibrate?.(0);
  if (crashed) {
    notice.textContent = message;
    return;
  }
  crashed = true;
  try {
    game.suspend();
  } catch {
    // With its stack gone, the instance cannot write its last changes.
  }
  launch(LAUNCH_SHOW_CRASH, () => sendText(message));
}

function switchOn() {
  onkeydown = onpointerdown = null;
  notice.textContent = "";
  return launch(LAUNCH_PLAY, () => crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** @type {Imports} */
const pageImports = {
  now: () => performance.now(),
  write: (piece) => (written += text(piece)),
  report: () => console.error(takeWritten()),
  vibrate: (on) => navigator.vibrate?.(on * 10000),
  trace() {},

  log() {
    console.log(written);
    logged.push(takeWritten());
  },

  describe(title, hint) {
    document.title = element("b").textContent = text(title);
    element("span").textContent = text(hint);
  },

  toggle_fullscreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) stage.requestFullscreen();
  },

  switched_off() {
    navigator.vibrate?.(0);
    notice.textContent = "Switched off. Press a key or tap to switch on.";
    onkeydown = onpointerdown = (/** @type {Event} */ event) => {
      if (!(event instanceof KeyboardEvent && event.repeat)) switchOn();
    };
  },
};

/** @param {number} time */
function tick(time) {
  // The canvas gets a whole number of physical pixels: scaling it would make the grid uneven.
  const scale = devicePixelRatio;
  const width = Math.floor(stage.clientWidth * scale);
  const height = Math.floor(stage.clientHeight * scale);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.style.width = `${width / scale}px`;
  canvas.style.height = `${height / scale}px`;
  pollGamepads();
  game.tick(time, width, height, scale);
  for (const line of logged.splice(0)) game.logged(sendText(line));
}

/** @param {ArrayBuffer} wasm */
async function main(wasm) {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) {
    notice.textContent =
      "This game needs WebGL2. Turn on hardware acceleration, or try another browser.";
    return;
  }
  const env = { ...gpuImports(gl), ...audioImports, ...storageImports, ...pageImports };
  launch = async (how, argument) => {
    const { instance } = await WebAssembly.instantiate(wasm, { env });
    game = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
    running = true;
    guarded(() => {
      game.launch(how, argument());
      if (matchMedia("(pointer: coarse)").matches) game.found_touch_screen();
    })(null);
  };

  // Without this the browser never restores the context.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => {
    prepareContext(gl);
    game.reset_graphics();
  });
  const suspend = guarded(() => game.suspend());
  document.addEventListener("visibilitychange", suspend);
  addEventListener("pagehide", suspend);
  prepareContext(gl);
  listenForInput(stage);
  await switchOn();
  startAudio(wasm).catch((error) => console.warn("Playing on in silence:", error));

  /** @param {number} time */
  const frame = (time) => {
    requestAnimationFrame(frame);
    if (!gl.isContextLost() && !document.hidden) guarded(tick)(time);
  };
  requestAnimationFrame(frame);
}
