// The page against a monitor of our own, whose every tick the test decides.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, recordSound } from "./support/browser.mjs";
import { fallsSilent, hears, keyChanges, sawKeys } from "./support/player.mjs";
import { openTab } from "./support/tab.mjs";

/** @import { Test } from "./support/player.mjs" */

/** Runs in the page. `tick` gives the green of a pixel near the middle, if anything was drawn. */
function replaceMonitor() {
  /** @type {FrameRequestCallback} */
  let callback;
  let [time, drawn] = [1000, false];
  window.requestAnimationFrame = (next) => ((callback = next), 0);
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    drawn = true;
    clear.call(this, mask);
  };
  /** @param {number} milliseconds */
  function tick(milliseconds) {
    drawn = false;
    callback((time += milliseconds));
    const gl = document.querySelector("canvas")?.getContext("webgl2");
    if (!gl || !drawn) return null;
    const color = new Uint8Array(4);
    gl.readPixels(
      gl.drawingBufferWidth / 2,
      gl.drawingBufferHeight / 2 - 1,
      1,
      1,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      color,
    );
    return color[1];
  }
  Object.assign(window, { tick });
}

/**
 * @param {Test} test
 * @param {number} hertz
 */
async function openMonitor(test, hertz) {
  const player = await openPage(test, { size: [200, 150], before: replaceMonitor });
  /** @type {(seconds: number) => Promise<number[]>} */
  const run = (seconds) =>
    player.page.evaluate(
      `Array.from({ length: ${Math.round(seconds * hertz)} }, () => tick(${1000 / hertz}))`,
    );
  await player.page.evaluate("tick(0)");
  return { ...player, run, frameNow };

  /** The number of frames that have run: a key pressed now shows in the next one. */
  async function frameNow() {
    player.log.length = 0;
    await player.tap("KeyQ");
    await run(0.2);
    await sawKeys(player, "4", "-");
    return keyChanges(player)[0].frame;
  }
}

for (const hertz of [30, 60, 144, 165]) {
  test(`at ${hertz} Hz, ten seconds are 600 frames`, async (t) => {
    const monitor = await openMonitor(t, hertz);
    await monitor.run(10);
    assert.equal(await monitor.frameNow(), 1 + 600);
  });

  test(`at ${hertz} Hz, pixels darken in 60 ms and clear in 125 ms`, async (t) => {
    const monitor = await openMonitor(t, hertz);
    for (const expected of [60, 125]) {
      await monitor.tap("Digit1");
      const greens = (await monitor.run(1)).filter((green) => green !== null);
      const left = greens.map((green) => Math.abs(green - greens[greens.length - 1]));
      const [from, to] = [0.9, 0.25].map((share) => left.findIndex((gap) => gap < share * left[0]));
      const measured = ((to - from) * 1000) / hertz / Math.log(left[from] / left[to]);
      t.diagnostic(`${measured.toFixed(1)} ms`);
      assert(Math.abs(measured / expected - 1) < 0.04, `${measured} ms, not ${expected}`);
    }
  });
}

test("a change of frame rate applies from the next frame", async (t) => {
  const monitor = await openMonitor(t, 60);
  await monitor.tap("KeyU");
  await monitor.run(10);
  // Frame 1 makes the change and is the last short one.
  assert.equal(await monitor.frameNow(), 2 + 150);
});

test("a stall is caught up for a tenth of a second at most", async (t) => {
  const monitor = await openMonitor(t, 60);
  await monitor.page.evaluate("tick(60_000)");
  assert.equal(await monitor.frameNow(), 1 + 7);
});

test("a still picture is not drawn again", async (t) => {
  const monitor = await openMonitor(t, 60);
  await monitor.run(1);
  assert.deepEqual(new Set(await monitor.run(2)), new Set([null]));
});

test("a hidden tab resumes with one frame, however long it was away", async (t) => {
  const player = await openTab(t, replaceMonitor);
  await player.evaluate("tick(0)");
  await player.hide();
  await player.show();
  await player.evaluate("tick(60_000)");
  await player.tap("KeyQ");
  await player.evaluate("tick(50)");
  await sawKeys(player, "4", "-");
  assert.equal(keyChanges(player)[0].frame, 2);
});

test("a hidden tab falls silent and writes its save", async (t) => {
  const player = await openTab(t, recordSound);
  await player.tap("Digit2");
  await hears(player, 880);
  await player.tap("Digit3", "Digit3");
  await sawKeys(player, "2", "-", "3", "-", "3", "-");
  await player.hide();
  await fallsSilent(player);
  assert.equal(await player.evaluate("localStorage['n3310:n3310.probe'].charCodeAt(16)"), 2);
  await player.show();
  await hears(player, 880);
});
