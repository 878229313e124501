// What a window and a page must do alike.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { PNG } from "pngjs";
import { openPage } from "./support/browser.mjs";
import { openWindow } from "./support/desktop.mjs";
import { eventually } from "./support/eventually.mjs";
import {
  boxAround,
  colors,
  difference,
  findLcd,
  frameKey,
  middle,
  pixel,
  readLcd,
} from "./support/image.mjs";
import {
  fallsSilent,
  hears,
  keyChanges,
  lastFrame,
  logged,
  pageOf,
  sawKeys,
  shows,
  showsPicture,
} from "./support/player.mjs";
import { hasNote } from "./support/sound.mjs";

/** @import { Image, Options, Player, Test } from "./support/player.mjs" */

const GOLDEN = new URL("golden.png", import.meta.url);
const G5 = 784;
const PHONE_SIZE = [392, 868];
const TEST_CARD = lastFrame("probe", "end 1");

/** @type {(player: Player) => Promise<Image>} */
async function showPhone(player) {
  await showsPicture(player, TEST_CARD);
  await player.tap("F3");
  return shows(player, (image) => {
    assert.equal(findLcd(image).unit, 3);
    return image;
  });
}

/** @type {Record<string, (test: Test, options?: Options) => Promise<Player>>} */
const HOSTS = { desktop: openWindow, web: openPage };

for (const [host, open] of Object.entries(HOSTS)) {
  describe(host, () => {
    test("Snake turns when it is steered, and its crash is heard", async (t) => {
      const player = await open(t, { game: "snake", sound: true });
      let [hasTurned, hasCrashed] = [false, false];
      // A round is over in three seconds, so it is played again until both have been caught.
      await eventually(async () => {
        const rows = readLcd(await player.screenshot()).split("\n");
        const hasWall = rows[8].startsWith("#".repeat(83));
        const isPaused = rows[3].slice(30, 50).includes("#");
        await player.tap(hasWall && !isPaused ? "ArrowDown" : "Space");
        // Space also pauses, so pressing it faster than the LCD fades would get nowhere.
        await pause(250);
        // The snake starts level, in row 27. Only its body can make a long line below that.
        const body = (/** @type {number} */ x) => rows.slice(31, 40).every((row) => row[x] === "#");
        hasTurned ||= hasWall && Array.from({ length: 19 }, (_, cell) => 3 + 4 * cell).some(body);
        hasCrashed ||= hasNote(await player.takeSound(), G5);
        assert.deepEqual({ hasTurned, hasCrashed }, { hasTurned: true, hasCrashed: true });
      });
    });

    test("keys reach the game, and quick taps stay apart even at 15 fps", async (t) => {
      const player = await open(t);
      await player.tap("KeyU");
      await sawKeys(player, "clear", "-");
      await player.tap("Space", "KeyW");
      await sawKeys(player, "clear", "-", "5", "-", "5", "-");
      player.log.length = 0;
      await player.down("Numpad4");
      await sawKeys(player, "4");
      await player.up("Numpad4");
      await sawKeys(player, "4", "-");
    });

    test("the phone matches the golden image", async (t) => {
      const player = await open(t, { size: PHONE_SIZE });
      await showPhone(player);
      const golden = PNG.sync.read(readFileSync(GOLDEN));
      await shows(player, (image) => {
        const worst = difference(image, golden);
        if (worst <= 3) return;
        const actual = `${pageOf(host)}.png`;
        writeFileSync(actual, PNG.sync.write(Object.assign(new PNG(image), image)));
        assert.fail(`a channel differs by ${worst}; if ${actual} is right, copy it to ${GOLDEN}`);
      });
    });

    test("the drawn keypad takes clicks, and the motor shakes the phone", async (t) => {
      const player = await open(t, { size: PHONE_SIZE });
      const image = await showPhone(player);
      const still = findLcd(image);
      await player.click(still);
      await player.click(frameKey(image, 1, -1));
      await sawKeys(player, "4", "-");
      await player.click(frameKey(image, 3, 1));
      await shows(player, (shaken) => assert.notEqual(findLcd(shaken).x, still.x));
    });

    test("F2 gives two colours and square pixels", async (t) => {
      const player = await open(t);
      await player.tap("F2");
      await shows(player, (image) => {
        assert.deepEqual(colors(image), ["43523d", "c7f0d8"]);
        assert.equal(readLcd(image, { x: 32, y: 54, width: 336, height: 192 }), TEST_CARD);
      });
    });

    test("a game chooses portrait, the strict view, its palette and its buttons", async (t) => {
      const player = await open(t, { game: "sideways" });
      await shows(player, (image) => {
        assert.deepEqual(colors(image), ["2b3f09", "9bc700"]);
        const rows = readLcd(image, { x: 128, y: 24, width: 144, height: 252 }, 48, 84).split("\n");
        const corner = (/** @type {string[]} */ rows) =>
          rows.slice(0, 30).map((row) => row.slice(0, 40));
        assert.deepEqual(corner(rows), corner(TEST_CARD.split("\n")));
      });
      await player.tap("Space", "KeyA");
      await sawKeys(player, "4", "-");
    });

    test("the backlight dims and tints the glass, and the display switches off", async (t) => {
      const player = await open(t);
      await showsPicture(player, TEST_CARD);
      await player.tap("Digit0");
      await showsPicture(player, TEST_CARD.replaceAll("#", "."));
      await player.tap("KeyZ");
      await shows(player, (image) => assert(middle(image)[1] < 190));
      await player.tap("KeyZ");
      await shows(player, (image) => assert(middle(image)[0] > middle(image)[1] + 100));
    });

    test("a game's own extension draws and presses keys, and F10 shows the overlay", async (t) => {
      const player = await open(t);
      await showsPicture(player, TEST_CARD);
      const { x, y } = findLcd(await player.screenshot());
      await player.tap("F6");
      await shows(player, (image) => {
        const red = boxAround(image, ([red, green]) => red > 200 && green < 60);
        assert.deepEqual(red, { x, y, width: 20, height: 20 });
      });
      await player.click({ x: x + 5, y: y + 5 });
      await sawKeys(player, "6", "-");
      await player.tap("F10");
      await shows(player, (image) => assert(pixel(image, 250, 105)[1] < 70));
    });

    test("a note is heard at its pitch, and F4 mutes it", async (t) => {
      const player = await open(t, { sound: true });
      await player.tap("Digit2");
      await hears(player, 880);
      await player.tap("F4");
      await fallsSilent(player);
      await player.tap("F4");
      await hears(player, 880);
    });

    test("a save made just before the end is there at the next start", async (t) => {
      const player = await open(t);
      await player.tap("Digit3", "Digit3");
      await sawKeys(player, "3", "-", "3", "-");
      await player.restart();
      await logged(player, /loaded 2/);
    });

    for (const [fault, code, key] of [
      ["an error", "Digit8", "8"],
      ["a panic", "Digit7", "7"],
    ]) {
      test(`${fault} shows on the LCD and in the log, silences the buzzer and keeps the save`, async (t) => {
        const player = await open(t, { sound: true });
        await player.tap("Digit2", "Digit3", "Digit3");
        await hears(player, 880);
        await eventually(() => assert.equal(keyChanges(player).at(-1)?.keys, "-"));
        await player.tap(code);
        await logged(player, /was pressed/);
        await showsPicture(player, lastFrame("probe", `0 ${key}\nend 1`));
        await fallsSilent(player);
        await player.restart();
        await logged(player, /loaded 2/);
      });
    }
  });
}
