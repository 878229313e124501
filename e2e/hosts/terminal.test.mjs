// The terminal front end, in an 80x24 tmux of our own, which reports no key releases.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "./support/eventually.mjs";
import { lastFrame, newFolder, programOf } from "./support/player.mjs";

const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/**
 * Runs the probe where there is no display, from a shell that then says how it ended.
 * @param {import("node:test").TestContext} test
 */
function openTerminal(test, redirection = "") {
  const home = newFolder();
  writeFileSync(join(home, "alsa.conf"), "");
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    ALSA_CONFIG_PATH: "alsa.conf",
    LANG: "C.UTF-8",
    GAME: programOf("probe"),
  };
  /** @type {(...command: string[]) => string} */
  const tmux = (...command) =>
    execFileSync("tmux", ["-S", join(home, "socket"), ...command], {
      env,
      cwd: home,
      encoding: "utf8",
    });
  const script = `modes=$(stty -g); sh -c 'echo $$ >pid; exec "$GAME"' ${redirection}; code=$?
    [ "$modes" = "$(stty -g)" ] && echo "restored, exit $code"; read _`;
  tmux("new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", script);
  test.after(() => void tmux("kill-server"));
  const screen = () => tmux("capture-pane", "-p", "-N");
  return {
    /** @type {(name: string) => string} */
    file: (name) => readFileSync(join(home, name), "utf8"),
    /** @type {(...keys: string[]) => void} */
    type: (...keys) => void tmux("send-keys", ...keys),
    /** @type {(picture: string) => Promise<void>} */
    shows: (picture) => eventually(() => assert.equal(readPicture(screen()), picture)),
    /** @type {(pattern: RegExp) => Promise<void>} */
    async isRestored(pattern) {
      await eventually(() => assert.match(screen(), pattern));
      assert.equal(tmux("display", "-p", "#{alternate_on} #{cursor_flag}"), "0 1\n");
    },
  };
}

/** @param {string} screen */
function readPicture(screen) {
  const rows = screen
    .split("\n")
    .slice(0, 24)
    .map((row) => [...row.padEnd(42).slice(0, 42)]);
  /** @type {(cell: string, shift: number) => string} */
  const pair = (cell, shift) => ["..", "#.", ".#", "##"][(QUADRANTS.indexOf(cell) >> shift) & 3];
  return rows
    .flatMap((row) => [0, 2].map((shift) => `${row.map((cell) => pair(cell, shift)).join("")}\n`))
    .join("");
}

const TEST_CARD = lastFrame("probe", "end 1");

test("the whole picture fits, and a key with no release is let go", async (t) => {
  const terminal = openTerminal(t, "2>log");
  await terminal.shows(TEST_CARD);
  terminal.type("1");
  await terminal.shows(TEST_CARD.replaceAll(".", "#"));
  await eventually(() => assert.match(terminal.file("log"), /keys 1\n.*keys -\n$/));
});

test("a reported release is waited for", async (t) => {
  const terminal = openTerminal(t, "2>log");
  await terminal.shows(TEST_CARD);
  // The kitty protocol's release of Q, press of W, then press and release of E.
  terminal.type("-l", "\x1b[113;1:3u\x1b[119u");
  for (let taps = 1; taps <= 8; taps++) {
    terminal.type("-l", "\x1b[101u\x1b[101;1:3u");
    await eventually(() =>
      assert.match(terminal.file("log"), new RegExp(`(keys 5 6\\n.*keys 5\\n.*){${taps}}$`)),
    );
  }
});

test("quitting restores the terminal and prints the log that was held back", async (t) => {
  const terminal = openTerminal(t);
  await terminal.shows(TEST_CARD);
  terminal.type("9");
  await terminal.isRestored(/keys 9[^]*restored, exit 0/);
});

test("a panic shows on the LCD, and Ctrl-C then restores the terminal", async (t) => {
  const terminal = openTerminal(t);
  await terminal.shows(TEST_CARD);
  terminal.type("7");
  await terminal.shows(lastFrame("probe", "0 7\nend 1"));
  terminal.type("C-c");
  await terminal.isRestored(/seven was pressed[^]*restored, exit 1/);
});

test("a signal restores the terminal", async (t) => {
  const terminal = openTerminal(t);
  await terminal.shows(TEST_CARD);
  process.kill(Number(terminal.file("pid")));
  await terminal.isRestored(/restored, exit 0/);
});

test("Ctrl-C restores the terminal from a hung game", async (t) => {
  const terminal = openTerminal(t, "2>log");
  await terminal.shows(TEST_CARD);
  terminal.type("o");
  await eventually(() => assert.match(terminal.file("log"), /keys up/));
  terminal.type("C-c");
  await terminal.isRestored(/restored, exit 1/);
});
