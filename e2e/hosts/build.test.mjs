// What `n3310 build` makes for the web.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync, inflateRawSync } from "node:zlib";
import { COMMAND, newFolder, pageOf } from "./support/player.mjs";

/** @type {(output: string) => import("node:child_process").SpawnSyncReturns<string>} */
const buildSnake = (output) =>
  spawnSync(COMMAND, ["build", "games/snake", "--web", "-o", output], { encoding: "utf8" });

test("Snake's page is at most 26,000 bytes gzipped", (t) => {
  const { length } = gzipSync(readFileSync(pageOf("snake")));
  t.diagnostic(`${length} bytes`);
  assert(length <= 26_000, `${length} bytes`);
});

test("the zip for itch.io starts with the same page as index.html", () => {
  const path = join(newFolder(), "my game.zip");
  assert.equal(buildSnake(path).status, 0);
  const zip = readFileSync(path);
  const [nameLength, extraLength] = [26, 28].map((at) => zip.readUInt16LE(at));
  assert.equal(zip.toString("utf8", 30, 30 + nameLength), "index.html");
  assert.deepEqual(
    inflateRawSync(zip.subarray(30 + nameLength + extraLength)),
    readFileSync(pageOf("snake")),
  );
});

test("an output that is neither a page nor a zip is refused", () => {
  const { status, stderr } = buildSnake(join(newFolder(), "snake.wasm"));
  assert.equal(status, 1);
  assert.match(stderr, /end its name in \.html/);
});
