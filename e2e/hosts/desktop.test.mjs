// What only a window must do.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { DISPLAY, onDisplay, openWindow } from "./support/desktop.mjs";
import { eventually } from "./support/eventually.mjs";
import { findLcd, readLcd } from "./support/image.mjs";
import {
  fallsSilent,
  hears,
  keyChanges,
  lastFrame,
  logged,
  newFolder,
  programOf,
  replayFile,
  sawKeys,
} from "./support/player.mjs";

/** @type {(home: string) => string} */
const saveFolder = (home) => join(home, ".local/share/n3310");

/** @type {(home: string) => string[]} */
const saveFiles = (home) =>
  readdirSync(saveFolder(home))
    .filter((name) => !name.startsWith("."))
    .map((name) => join(saveFolder(home), name));

/**
 * The count in one of the probe's saves.
 * @type {(path: string) => number}
 */
const savedCount = (path) => readFileSync(path).readUInt32LE(16);

test("keys are bound by place on an AZERTY keyboard", async (t) => {
  await onDisplay("setxkbmap", "fr");
  t.after(() => onDisplay("setxkbmap", "us"));
  const player = await openWindow(t);
  await onDisplay("xdotool", "key", "z");
  await sawKeys(player, "5", "-");
});

test("losing the focus releases the keys", async (t) => {
  const player = await openWindow(t);
  await player.down("ArrowLeft");
  t.after(() => player.up("ArrowLeft"));
  await sawKeys(player, "4");
  await openWindow(t, { size: [100, 100] });
  await sawKeys(player, "4", "-");
});

test("a covered window falls silent, and plays on when it is seen again", async (t) => {
  const player = await openWindow(t, { sound: true });
  await player.tap("Digit2");
  await hears(player, 880);
  const cover = await openWindow(t, { size: [500, 400] });
  await fallsSilent(player);
  await cover.stop();
  await hears(player, 880);
});

test("a game that hangs in mid-note falls silent", async (t) => {
  const player = await openWindow(t, { sound: true });
  await player.tap("Digit2");
  await hears(player, 880);
  await player.tap("KeyO");
  await fallsSilent(player);
});

test("the game plays on when its sound device goes, and is heard when it is back", async (t) => {
  const player = await openWindow(t, { sound: true });
  const openFiles = `/proc/${player.child.pid}/fd`;
  await player.tap("Digit2");
  await hears(player, 880);
  player.card?.unplug();
  await eventually(() => {
    for (const file of readdirSync(openFiles)) {
      assert.doesNotMatch(readlinkSync(join(openFiles, file)), /\.pipe$/);
    }
  });
  await player.tap("KeyQ");
  await sawKeys(player, "2", "-", "4", "-");
  await player.takeSound();
  player.card?.plugIn();
  await hears(player, 880);
});

test("with no sound device the game plays on after one warning, and quits when it asks", async (t) => {
  const player = await openWindow(t);
  await player.tap("Digit9");
  assert.equal(await player.exit, 0);
  const others = player.log.filter((line) => !/^(frame|loaded)/.test(line));
  assert.equal(others.length, 1, others.join("\n"));
  assert.match(others[0], /^warning: playing without sound/);
});

test("with no OpenGL the headless command is named", () => {
  const env = { DISPLAY, HOME: newFolder(), __EGL_VENDOR_LIBRARY_FILENAMES: "none" };
  const { status, stderr } = spawnSync(programOf("probe"), { env, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /OpenGL 3\.3 is missing[^]*probe --headless/);
});

test("the grid follows the window's size at a fractional display scale", async (t) => {
  const player = await openWindow(t, {
    size: [777, 613],
    variables: { WINIT_X11_SCALE_FACTOR: "1.25" },
  });
  await eventually(async () => {
    const image = await player.screenshot();
    assert.deepEqual(findLcd(image), { x: 52, y: 66, width: 672, height: 480, unit: 8 });
    assert.equal(readLcd(image), lastFrame("probe", "end 1"));
  });
});

test("a save is written without waiting for the end, and a damaged one is set aside", async (t) => {
  const player = await openWindow(t);
  await player.tap("Digit3");
  await eventually(() => assert.deepEqual(saveFiles(player.home).map(savedCount), [1]));
  const [path] = saveFiles(player.home);
  writeFileSync(path, "scribble");
  await player.restart();
  await logged(player, /\.unreadable-1\n.*the save is damaged: it has been set aside/);
  assert.equal(readFileSync(path.replace(/sav$/, "unreadable-1"), "utf8"), "scribble");
});

test("a save that cannot be written is reported, and written once it can be", async (t) => {
  const player = await openWindow(t);
  const folder = saveFolder(player.home);
  // Permissions would not stop root.
  mkdirSync(dirname(folder), { recursive: true });
  writeFileSync(folder, "in the way");
  await player.tap("Digit3");
  await logged(player, /warning: cannot save to .*\.sav: /);
  rmSync(folder);
  await player.restart();
  await logged(player, /loaded 1/);
});

test("two copies of a game do not overwrite each other's save", async (t) => {
  const first = await openWindow(t);
  const second = await openWindow(t, { home: first.home, size: [100, 100] });
  await second.tap("Digit3", "Digit3");
  await sawKeys(second, "3", "-", "3", "-");
  await second.stop();
  await onDisplay("xdotool", "windowfocus", "--sync", first.id);
  await first.tap("Digit3");
  await logged(first, /another copy of the game has saved .* this one saves to .*\.copy-1/);
  await first.stop();
  assert.deepEqual(saveFiles(first.home).map(savedCount), [1, 2]);
});

test("a replay neither reads nor writes the player's save, and can be recorded again", async (t) => {
  const first = await openWindow(t);
  await first.tap("Digit3");
  await sawKeys(first, "3", "-");
  await first.stop();
  const recording = join(first.home, "again.replay");
  const options = [
    "--replay",
    replayFile("seed 5\n2 3\n3 -\n4 3\n5 -\nend 6"),
    "--record",
    recording,
  ];
  const second = await openWindow(t, { home: first.home, options });
  await sawKeys(second, "3", "-", "3", "-");
  await second.stop();
  await logged(second, /loaded 0/);
  assert.deepEqual(saveFiles(first.home).map(savedCount), [1]);
  assert.match(
    readFileSync(recording, "utf8"),
    /^n3310-replay 1\nseed 5\n2 3\n3 -\n4 3\n5 -\nend \d+\n$/,
  );
});

test("an idle game sleeps between its frames", async (t) => {
  const player = await openWindow(t, { options: ["--replay", replayFile("70 4\n130 -\nend 131")] });
  const sleeps = () => {
    const status = readFileSync(`/proc/${player.child.pid}/status`, "utf8");
    return Number(/^voluntary_ctxt_switches:\s*(\d+)/m.exec(status)?.[1]);
  };
  await eventually(() => assert(keyChanges(player).length > 0));
  const before = sleeps();
  await eventually(() => assert(sleeps() > before + 60, "the game never waits"));
});
