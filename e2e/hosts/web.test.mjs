// What only a page must do.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { openPage } from "./support/browser.mjs";
import { eventually } from "./support/eventually.mjs";
import { findLcd, frameKey, pixel, readLcd } from "./support/image.mjs";
import {
  fallsSilent,
  hears,
  lastFrame,
  logged,
  pageOf,
  sawKeys,
  shows,
  showsPicture,
} from "./support/player.mjs";

/** @import { Test } from "./support/player.mjs" */

const TEST_CARD = lastFrame("probe", "end 1");

/**
 * Serves a long page with the game in a sandboxed frame from another site, as itch.io does.
 * @param {Test} test
 */
async function hostSite(test) {
  const server = createServer((request, response) => {
    const frame = `<iframe src="http://127.0.0.1:${port}/game" sandbox="allow-scripts" width=400 height=300 style="border:0"></iframe>`;
    const site = `<body style="margin:0;height:5000px">${frame}<input>`;
    response.setHeader("content-type", "text/html");
    response.end(request.url === "/game" ? readFileSync(pageOf("probe")) : site);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => void server.close().closeAllConnections());
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://localhost:${port}/`;
}

test("a page on file:// asks for nothing else, and shows its title and hint as text", async (t) => {
  const player = await openPage(t);
  await showsPicture(player, TEST_CARD);
  const title = "Probe </title></script><i>&amp;é";
  assert.equal(await player.page.title(), title);
  assert.equal(await player.page.textContent("footer b"), title);
  assert.equal(await player.page.textContent("footer span"), "<img src=x> · hint");
  assert.deepEqual(
    player.requests.filter((url) => !/^(data|blob):/.test(url)),
    [player.page.url()],
  );
  assert.deepEqual(
    player.log.filter((line) => !/GL Driver/.test(line)),
    ["loaded 0"],
  );
});

test("in a sandboxed cross-site frame the game takes focus, and only unbound keys scroll", async (t) => {
  const player = await openPage(t, { url: await hostSite(t), size: [600, 300] });
  await showsPicture(player, TEST_CARD);
  await player.down("Space");
  await player.down("Space");
  await sawKeys(player, "5");
  await player.up("Space");
  await sawKeys(player, "5", "-");
  assert.equal(await player.page.evaluate("scrollY"), 0);

  await player.down("ArrowLeft");
  await sawKeys(player, "5", "-", "4");
  await player.page.click("input");
  await sawKeys(player, "5", "-", "4", "-");
  await player.up("ArrowLeft");

  await player.click({ x: 200, y: 150 });
  await player.tap("KeyE");
  await sawKeys(player, "5", "-", "4", "-", "6", "-");
  await player.tap("PageDown");
  await player.page.waitForFunction("scrollY > 0");
});

test("where storage is blocked the game plays on from memory, past a quit too", async (t) => {
  const player = await openPage(t, { url: await hostSite(t) });
  await player.tap("Digit3");
  await sawKeys(player, "3", "-");
  await player.page.frames()[1].getByText("Progress cannot be saved").waitFor();
  await player.tap("Digit9");
  await player.page.frames()[1].getByText("Switched off").waitFor();
  await player.tap("Space");
  await logged(player, /loaded 1/);
});

test("saves are filed under the game's id, and a damaged one is set aside", async (t) => {
  const player = await openPage(t);
  await player.page.evaluate("localStorage['n3310:n3310.probe'] = 'scribble ☃'");
  await player.restart();
  await player.tap("Digit3");
  await sawKeys(player, "3", "-");
  const entries = await player.page.evaluate(() =>
    Object.entries(localStorage)
      .map((entry) => entry.join(" "))
      .sort(),
  );
  assert.match(entries[0], /^n3310:n3310\.probe n3s/);
  assert.match(entries[1], /^n3310:n3310\.probe:unreadable-\d+ scribble ☃$/);
});

test("two tabs do not overwrite each other's save", async (t) => {
  const first = await openPage(t);
  const second = await openPage(t, { beside: first.page });
  /** @type {(expected: number[]) => Promise<void>} */
  const hasCounts = (expected) =>
    eventually(async () => {
      const counts = () =>
        Object.keys(localStorage)
          .sort()
          .map((key) => localStorage[key].charCodeAt(16));
      assert.deepEqual(await first.page.evaluate(counts), expected);
    });
  await second.tap("Digit3", "Digit3");
  await hasCounts([2]);
  await first.tap("Digit3");
  await first.page.getByText("has saved in another tab").waitFor();
  await hasCounts([2, 1]);
});

test("a page that gets no more frames falls silent in mid-note", async (t) => {
  const player = await openPage(t, { sound: true });
  await player.tap("Digit2");
  await hears(player, 880);
  await player.page.evaluate("requestAnimationFrame = () => 0; 0");
  await fallsSilent(player);
});

test("keys are bound by place on a QWERTZ keyboard", async (t) => {
  const player = await openPage(t);
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("Input.dispatchKeyEvent", {
    type: "keyDown",
    code: "KeyZ",
    key: "y",
    windowsVirtualKeyCode: 89,
  });
  await sawKeys(player, "*");
});

test("a touch screen gets the keypad, and two fingers hold two keys", async (t) => {
  const device = { isMobile: true, hasTouch: true, deviceScaleFactor: 2 };
  const player = await openPage(t, { size: [390, 844], device });
  const [four, five, six] = await eventually(async () => {
    const image = await player.screenshot();
    assert.equal(findLcd(image).unit, 6);
    return [-1, 0, 1].map((side) => frameKey(image, 1, side));
  });
  const session = await player.page.context().newCDPSession(player.page);
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...fingers: { x: number, y: number }[]) => Promise<unknown>} */
  const touch = (type, ...fingers) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(({ x, y }, id) => ({ x: x / 2, y: y / 2, id })),
    });
  await touch("touchStart", four);
  await sawKeys(player, "4");
  await touch("touchStart", four, six);
  await sawKeys(player, "4", "4 6");
  await eventually(async () => {
    const [red, green] = pixel(await player.screenshot(), four.x - 55, four.y);
    assert(green > red + 20, "a held key lights up");
  });
  await touch("touchMove", four, five);
  await sawKeys(player, "4", "4 6", "4 5");
  await touch("touchEnd");
  await logged(player, /keys -$/);
});

test("in a frame too low for the upright phone, the keypad lies beside the LCD", async (t) => {
  const player = await openPage(t, {
    size: [320, 240],
    device: { isMobile: true, hasTouch: true },
  });
  await shows(player, (image) => assert(findLcd(image).x < 80));
});

test("every cell of the grid is the same at a fractional display scale", async (t) => {
  const player = await openPage(t, { size: [501, 403], device: { deviceScaleFactor: 1.25 } });
  await showsPicture(player, TEST_CARD);
  const image = await player.screenshot();
  const { x, y, width, height, unit } = findLcd(image);
  // This row crosses the card's solid block, where only the gaps are light.
  const row = Array.from(
    { length: width },
    (_, at) => pixel(image, x + at, y + (40.4 * height) / 48)[1],
  );
  const gaps = row.slice(44 * unit, 80 * unit).map((green) => green > row[44 * unit] + 20);
  assert.deepEqual(
    gaps,
    gaps.map((_, at) => at % unit === unit - 1),
  );
});

test("a gamepad that is plugged in later works, as the game has mapped it", async (t) => {
  const player = await openPage(t, { game: "sideways" });
  /** @param {string} pad */
  const plug = (pad) => player.page.evaluate(`navigator.getGamepads = () => [null, ${pad}]; 0`);
  await plug("{ buttons: [{ pressed: true }], axes: [-1, 0] }");
  await sawKeys(player, "4 6");
  await plug("null");
  await sawKeys(player, "4 6", "-");
});

test("sound that was interrupted comes back with the next gesture", async (t) => {
  const player = await openPage(t, { sound: true });
  await player.tap("Digit2");
  await hears(player, 880);
  await player.page.evaluate("audio.suspend()");
  await player.takeSound();
  await player.click({ x: 5, y: 5 });
  await hears(player, 880);
});

test("a lost context pauses the game in silence, and the picture comes back", async (t) => {
  const player = await openPage(t, { sound: true });
  await player.tap("Digit2");
  await hears(player, 880);
  await player.page.evaluate(
    "loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'); loser.loseContext()",
  );
  await fallsSilent(player);
  await player.page.evaluate("loser.restoreContext()");
  await showsPicture(player, TEST_CARD);
});

test("without WebGL2 the page says so", async (t) => {
  const player = await openPage(t, {
    before: () => void (HTMLCanvasElement.prototype.getContext = () => null),
  });
  assert.match(await player.page.getByRole("alert").innerText(), /needs WebGL2/);
});

test("a stack overflow shows on the LCD", async (t) => {
  const player = await openPage(t);
  await showsPicture(player, TEST_CARD);
  await player.tap("KeyI");
  await logged(player, /RuntimeError|RangeError/);
  const heading = (/** @type {string} */ picture) => picture.split("\n").slice(0, 7);
  const crash = lastFrame("probe", "0 8\nend 1");
  await eventually(async () =>
    assert.deepEqual(heading(readLcd(await player.screenshot())), heading(crash)),
  );
});

test("F11 goes fullscreen and back", async (t) => {
  const { page, tap } = await openPage(t);
  await tap("F11");
  await page.waitForFunction("document.fullscreenElement");
  await tap("F11");
  await page.waitForFunction("!document.fullscreenElement");
});
