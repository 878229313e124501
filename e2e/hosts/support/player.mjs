// What a test can do to a game, whichever host it runs in.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { eventually } from "./eventually.mjs";
import { readLcd } from "./image.mjs";
import { SAMPLE_RATE, hasNote, isSilent } from "./sound.mjs";

/**
 * @typedef {import("node:test").TestContext} Test
 * @typedef {import("./image.mjs").Image} Image
 * @typedef {{ game?: string, size?: number[], sound?: boolean }} Options
 */

/**
 * @typedef {object} Player
 * @property {string[]} log the lines that the game has logged
 * @property {(code: string) => Promise<void>} down presses the key at a W3C code's place
 * @property {(code: string) => Promise<void>} up
 * @property {(...codes: string[]) => Promise<void>} tap presses and releases with no pause
 * @property {(at: { x: number, y: number }) => Promise<void>} click
 * @property {() => Promise<Image>} screenshot
 * @property {() => Promise<number[]>} takeSound the samples since the last call
 * @property {() => Promise<void>} restart ends the game and starts it again on the same saves
 */

const scratch = mkdtempSync(join(tmpdir(), "n3310-e2e-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const newFolder = () => mkdtempSync(join(scratch, "test-"));

/** The `n3310` command. `cargo xtask e2e hosts` builds the games and their pages beside it. */
export const COMMAND = process.env.N3310 ?? resolve("target/debug/n3310");

/** @type {(game: string) => string} */
export const programOf = (game) => join(dirname(COMMAND), game);
/** @type {(game: string) => string} */
export const pageOf = (game) => join(dirname(COMMAND), "pages", `${game}.html`);

/** @type {(lines: string) => string} */
export function replayFile(lines) {
  const path = join(newFolder(), "test.replay");
  writeFileSync(path, `n3310-replay 1\n${lines}\n`);
  return path;
}

/**
 * What a game shows at the end of a replay, as text.
 * @type {(game: string, lines: string) => string}
 */
export function lastFrame(game, lines) {
  const options = ["--headless", "--replay", replayFile(lines)];
  return spawnSync(programOf(game), options, { encoding: "utf8" }).stdout;
}

/**
 * Waits until a screenshot passes a check.
 * @template Value
 * @param {Player} player
 * @param {(image: Image) => Value} check
 */
export const shows = (player, check) => eventually(async () => check(await player.screenshot()));

/** @type {(player: Player, picture: string) => Promise<void>} */
export const showsPicture = (player, picture) =>
  shows(player, (image) => assert.equal(readLcd(image), picture));

/** @type {(player: { log: string[] }, pattern: RegExp) => Promise<void>} */
export const logged = ({ log }, pattern) => eventually(() => assert.match(log.join("\n"), pattern));

/**
 * Each change of the probe's keys so far.
 * @type {(player: { log: string[] }) => { frame: number, keys: string }[]}
 */
export function keyChanges({ log }) {
  const matches = [...log.join("\n").matchAll(/^frame (\d+) keys (.+)$/gm)];
  return matches.map(([, frame, keys]) => ({ frame: Number(frame), keys }));
}

/** @type {(player: { log: string[] }, ...expected: string[]) => Promise<void>} */
export function sawKeys(player, ...expected) {
  return eventually(() =>
    assert.deepEqual(
      keyChanges(player).map(({ keys }) => keys),
      expected,
    ),
  );
}

/** @type {(player: Pick<Player, "takeSound">, hertz: number) => Promise<void>} */
export function hears(player, hertz) {
  /** @type {number[]} */
  let samples = [];
  return eventually(async () => {
    samples = samples.slice(-2048).concat(await player.takeSound());
    assert(hasNote(samples, hertz), `${hertz} Hz was not played`);
  });
}

/** @type {(player: Pick<Player, "takeSound">) => Promise<void>} */
export function fallsSilent(player) {
  let silentSamples = 0;
  return eventually(async () => {
    const samples = await player.takeSound();
    silentSamples = isSilent(samples) ? silentSamples + samples.length : 0;
    assert(silentSamples > SAMPLE_RATE, "the sound goes on");
  });
}
