// A game in a real window, on an X server of our own.

import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { constants, openSync, closeSync, readFileSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { promisify } from "node:util";
import { eventually } from "./eventually.mjs";
import { newFolder, programOf } from "./player.mjs";
import { SAMPLE_RATE } from "./sound.mjs";

/** @import { Image, Options, Test } from "./player.mjs" */

/** X key codes name places, whatever the layout. */
// prettier-ignore
const KEY_CODES = new Map([
  ["Digit1", 10], ["Digit2", 11], ["Digit3", 12], ["Digit7", 16], ["Digit8", 17], ["Digit9", 18],
  ["Digit0", 19], ["KeyQ", 24], ["KeyW", 25], ["KeyE", 26], ["KeyU", 30], ["KeyO", 32], ["KeyA", 38],
  ["KeyZ", 52], ["KeyC", 54], ["Space", 65], ["F2", 68], ["F3", 69], ["F4", 70], ["F6", 72],
  ["F10", 76], ["Numpad4", 83], ["ArrowUp", 111], ["ArrowLeft", 113], ["ArrowDown", 116],
]);

const screenFolder = newFolder();
const serverOptions = ["-displayfd", "1", "-screen", "0", "1000x1000x24", "-fbdir", screenFolder];
const server = spawn("Xvfb", [...serverOptions, "-nolisten", "tcp", "-noreset", "-nocursor"]);
const [displayNumber] = await once(createInterface(server.stdout), "line");
export const DISPLAY = `:${displayNumber}`;
const environment = { PATH: process.env.PATH, DISPLAY };
after(() => void server.kill());

/** @type {(program: string, ...options: unknown[]) => Promise<string>} */
export async function onDisplay(program, ...options) {
  const { stdout } = await promisify(execFile)(program, options.map(String), { env: environment });
  return stdout.trim();
}

/**
 * The top left of the screen, from the XWD file that is Xvfb's frame buffer.
 * @type {(width: number, height: number) => Image}
 */
function grab(width, height) {
  const dump = readFileSync(join(screenFolder, "Xvfb_screen0"));
  const [headerBytes, rowBytes, colorCount] = [0, 48, 76].map((at) => dump.readUInt32BE(at));
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let index = 0; index < width * height; index++) {
    const at =
      headerBytes + 12 * colorCount + Math.floor(index / width) * rowBytes + 4 * (index % width);
    for (const channel of [0, 1, 2]) data[4 * index + channel] = dump[at + 2 - channel];
  }
  return { width, height, data };
}

/**
 * An ALSA device that plays into a pipe. Reading the pipe in real time sets the pace.
 * @param {Test} test
 * @param {string} configuration the path of the ALSA configuration to write
 */
function soundCard(test, configuration) {
  const path = `${configuration}.pipe`;
  execFileSync("mkfifo", [path]);
  writeFileSync(
    configuration,
    `pcm.!default { type file; slave.pcm { type null }; file "${path}"; format "raw" }`,
  );
  const block = new Int16Array(SAMPLE_RATE / 100);
  /** @type {number[]} */
  const samples = [];
  let unplug = () => {};

  function plugIn() {
    const pipe = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
    const timer = setInterval(() => {
      try {
        const count = readSync(pipe, block) / block.BYTES_PER_ELEMENT;
        samples.push(...Array.from(block.subarray(0, count), (sample) => sample / 2 ** 15));
      } catch (error) {
        if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
      }
    }, 10);
    unplug = () => {
      clearInterval(timer);
      closeSync(pipe);
      unplug = () => {};
    };
  }
  plugIn();
  test.after(() => unplug());
  return { samples, plugIn, unplug: () => unplug() };
}

/**
 * @param {Test} test
 * @param {Options & { options?: string[], home?: string, variables?: NodeJS.ProcessEnv }} settings
 */
export async function openWindow(test, settings = {}) {
  const { game = "probe", size = [400, 300], options = [], home = newFolder() } = settings;
  const alsa = join(home, "alsa.conf");
  writeFileSync(alsa, "");
  const card = settings.sound ? soundCard(test, alsa) : undefined;
  const env = { ...environment, HOME: home, ALSA_CONFIG_PATH: alsa, ...settings.variables };
  /** @type {string[]} */
  const log = [];

  async function start() {
    const child = spawn(programOf(game), options, { env });
    const exit = once(child, "close").then(([code]) => code);
    createInterface(child.stderr).on("line", (line) => log.push(line));
    test.after(() => {
      child.kill("SIGKILL");
      return exit;
    });
    const id = await eventually(() =>
      onDisplay("xdotool", "search", "--onlyvisible", "--pid", child.pid),
    );
    await onDisplay("xdotool", "windowsize", "--sync", id, ...size, "windowfocus", "--sync", id);
    return { child, exit, id };
  }

  /** @type {(action: string, codes: string[]) => Promise<void>} */
  async function keys(action, codes) {
    await onDisplay("xdotool", action, "--delay", 0, ...codes.map((code) => KEY_CODES.get(code)));
  }

  const player = {
    ...(await start()),
    log,
    home,
    card,
    /** @param {string} code */
    down: (code) => keys("keydown", [code]),
    /** @param {string} code */
    up: (code) => keys("keyup", [code]),
    /** @param {string[]} codes */
    tap: (...codes) => keys("key", codes),
    /** @param {{ x: number, y: number }} at */
    async click({ x, y }) {
      await onDisplay("xdotool", "mousemove", Math.round(x), Math.round(y), "click", 1);
    },
    screenshot: async () => grab(size[0], size[1]),
    takeSound: async () => card?.samples.splice(0) ?? [],
    stop() {
      player.child.kill();
      return player.exit;
    },
    async restart() {
      await player.stop();
      Object.assign(player, await start());
    },
  };
  return player;
}
