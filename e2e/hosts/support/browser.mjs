// A game's page in Chromium.

import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { PATIENCE_MS } from "./eventually.mjs";
import { pageOf } from "./player.mjs";
import { SAMPLE_RATE } from "./sound.mjs";

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @import { Options, Test } from "./player.mjs" */

export const LAUNCH_OPTIONS = {
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--enable-unsafe-swiftshader"],
};

const browser = await chromium.launch(LAUNCH_OPTIONS);
after(() => browser.close());

/**
 * Runs in the page. It copies what reaches the speakers into `recorded`.
 * @param {number} sampleRate
 */
export function recordSound(sampleRate) {
  const RECORDER = `registerProcessor("recorder", class extends AudioWorkletProcessor {
    process([[samples]]) { this.port.postMessage(samples ?? []); return true; }
  });`;
  /** @type {number[]} */
  const recorded = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super({ sampleRate });
      const speakers = this.createGain();
      this.audioWorklet
        .addModule(`data:text/javascript,${encodeURIComponent(RECORDER)}`)
        .then(() => {
          const recorder = new AudioWorkletNode(this, "recorder");
          recorder.port.onmessage = ({ data }) => recorded.push(...data);
          speakers.connect(recorder).connect(super.destination);
        });
      Object.defineProperty(this, "destination", { value: speakers });
      Object.assign(window, { recorded, audio: this });
    }
  };
}

/**
 * @typedef {object} PageOptions
 * @property {string} [url] where to go instead of the game's own file
 * @property {() => void} [before] runs in every frame before its own scripts
 * @property {BrowserContextOptions} [device]
 * @property {Page} [beside] a tab whose browser and storage to share
 */

/**
 * @param {Test} test
 * @param {Options & PageOptions} settings
 */
export async function openPage(test, settings = {}) {
  const [width, height] = settings.size ?? [400, 300];
  const context =
    settings.beside?.context() ??
    (await browser.newContext({ viewport: { width, height }, ...settings.device }));
  test.after(() => context.close());
  const page = await context.newPage();
  const { game = "probe", url, before, sound } = settings;
  /** @type {string[]} */
  const log = [];
  /** @type {string[]} */
  const requests = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("console", (message) => log.push(message.text()));
  page.on("pageerror", (error) => log.push(`uncaught ${error}`));
  page.on("request", (request) => requests.push(request.url()));
  if (sound) await page.addInitScript(recordSound, SAMPLE_RATE);
  if (before) await page.addInitScript(before);

  async function start() {
    await page.goto(url ?? pathToFileURL(pageOf(game)).href);
    const frame = page.frames().at(-1) ?? page;
    await frame.waitForFunction(
      "document.querySelector('b').textContent || document.querySelector('p').textContent",
      null,
      { polling: 20 },
    );
    // The canvas is then as large as a desktop's window.
    await frame.addStyleTag({ content: "footer { display: none }" });
  }
  await start();

  return {
    page,
    log,
    requests,
    restart: start,
    /** @param {string} code */
    down: (code) => page.keyboard.down(code),
    /** @param {string} code */
    up: (code) => page.keyboard.up(code),
    /** @param {string[]} codes */
    async tap(...codes) {
      for (const code of codes) await page.keyboard.press(code);
    },
    /** @param {{ x: number, y: number }} at */
    click: ({ x, y }) => page.mouse.click(x, y),
    screenshot: async () => PNG.sync.read(await page.screenshot()),
    /** @returns {Promise<number[]>} */
    takeSound: async () => JSON.parse(await page.evaluate("JSON.stringify(recorded.splice(0))")),
  };
}
