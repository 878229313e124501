// The hosts' figures that vary with the machine. After `cargo xtask e2e hosts`:
//
//     node e2e/hosts/measure.mjs [PAGE.html ...]

import { randomBytes } from "node:crypto";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { openPage } from "./support/browser.mjs";
import { openWindow } from "./support/desktop.mjs";
import { newFolder, pageOf } from "./support/player.mjs";

const RUNS = 9;

/** @type {(name: string, times: number[]) => void} */
function report(name, times) {
  const sorted = times.toSorted((one, other) => one - other).map(Math.round);
  console.log(`${name}: median ${sorted[sorted.length >> 1]} ms, ${sorted[0]} to ${sorted.at(-1)}`);
}

/** Runs in the page. It notes when the first frame is drawn. */
function markFirstFrame() {
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    performance.mark("drawn");
    clear.call(this, mask);
  };
}

/**
 * The processor time that a page's unpacker takes here, with its compilation.
 * @param {string} html
 */
async function timeUnpacker(html) {
  const [, payload, unpackerLength, headLength] = /load\("(.*?)",(\d+),(\d+)/.exec(html) ?? [];
  const parts = gunzipSync(Buffer.from(payload, "base64"));
  let from = Number(unpackerLength);
  // A custom section of its own keeps V8 from reusing the last run's code.
  const unpacker = Buffer.concat([parts.subarray(0, from), Buffer.of(0, 5, 0), randomBytes(4)]);
  const env = { read: () => parts[from++], write() {} };
  const start = process.cpuUsage();
  const { instance } = await WebAssembly.instantiate(unpacker, { env });
  /** @type {(length: number) => void} */ (instance.exports.unpack)(Number(headLength));
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

for (const path of process.argv.length > 2 ? process.argv.slice(2) : [pageOf("snake")]) {
  test(`${path} loads`, async (t) => {
    const html = readFileSync(path, "utf8");
    const unpacking = [];
    const loading = [];
    while (loading.length < RUNS) {
      unpacking.push(await timeUnpacker(html));
      const { page } = await openPage(t, { url: pathToFileURL(path).href, before: markFirstFrame });
      const drawn = await page.waitForFunction(
        "performance.getEntriesByName('drawn')[0]?.startTime",
      );
      loading.push(Number(await drawn.jsonValue()));
      await page.close();
    }
    console.log(`${statSync(path).size} bytes, ${gzipSync(html).length} gzipped`);
    report("unpacking, in processor time", unpacking);
    report("to the first frame", loading);
  });
}

test("from a frame to its sound in a window", async (t) => {
  // A device that writes to a file has no buffer, and the speaker then paces itself.
  const home = newFolder();
  const [configuration, output] = [join(home, "file.conf"), join(home, "sound.raw")];
  writeFileSync(
    configuration,
    `pcm.!default { type file; slave.pcm { type null }; file "${output}"; format "raw" }`,
  );
  const times = [];
  while (times.length < RUNS) {
    const player = await openWindow(t, {
      size: [100, 100],
      variables: { ALSA_CONFIG_PATH: configuration },
    });
    await pause(1000);
    let written = 0;
    player.child.stderr.once("data", () => (written = statSync(output).size / 2));
    await player.tap("Digit2");
    await pause(300);
    await player.stop();
    const samples = new Int16Array(Uint8Array.from(readFileSync(output)).buffer);
    times.push((samples.findIndex((sample) => sample !== 0) - written) / 48);
  }
  report("until ALSA writes it out", times);
});

test("from a frame to its sound in a page", async (t) => {
  const times = [];
  while (times.length < RUNS) {
    const player = await openPage(t, { size: [100, 100], sound: true });
    await player.tap("KeyQ");
    await pause(1000);
    await player.page.evaluate("console.log = () => (window.heardSoFar ??= recorded.length); 0");
    await player.tap("Digit2");
    await pause(300);
    times.push(await player.page.evaluate("(recorded.findIndex(Boolean) - heardSoFar) / 48"));
    await player.page.close();
  }
  report("until the worklet renders it", times);
});

test("a still picture in a window", async (t) => {
  const player = await openWindow(t, { size: [816, 600], sound: true });
  const ticks = () =>
    readFileSync(`/proc/${player.child.pid}/stat`, "utf8")
      .split(" ")
      .slice(13, 15)
      .map(Number)
      .reduce((user, system) => user + system);
  await pause(3000);
  const before = ticks();
  await pause(10_000);
  // A tick is a hundredth of a second.
  console.log(`${(ticks() - before) / 10}% of a core`);
});
