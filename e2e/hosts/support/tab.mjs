// A tab that can be hidden. Playwright makes every page seem to be in front, so this speaks the
// DevTools protocol to Chromium itself.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { pathToFileURL } from "node:url";
import { LAUNCH_OPTIONS } from "./browser.mjs";
import { eventually } from "./eventually.mjs";
import { logged, newFolder, pageOf } from "./player.mjs";
import { SAMPLE_RATE } from "./sound.mjs";

/** @import { Readable, Writable } from "node:stream" */
/** @import { Test } from "./player.mjs" */

/** @param {Test} test */
function startChromium(test) {
  const options = [
    ...LAUNCH_OPTIONS.args,
    ...[
      "--headless",
      "--window-size=400,400",
      "--remote-debugging-pipe",
      `--user-data-dir=${newFolder()}`,
    ],
    ...[
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const child = spawn(LAUNCH_OPTIONS.executablePath, options, {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  const [commands, replies] = /** @type {[Writable, Readable]} */ (child.stdio.slice(3));
  const messages = new EventEmitter();
  let [unfinished, lastId] = ["", 0];
  replies.setEncoding("utf8").on("data", (chunk) => {
    const parts = (unfinished + chunk).split("\0");
    unfinished = parts.pop() ?? "";
    for (const message of parts.map((part) => JSON.parse(part))) {
      messages.emit(message.method ?? String(message.id), message);
    }
  });

  /** @type {(method: string, params?: object, sessionId?: string) => Promise<any>} */
  async function send(method, params, sessionId) {
    commands.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    const [{ result, error }] = await once(messages, String(lastId));
    assert.ifError(error ?? result.exceptionDetails);
    return result;
  }
  test.after(() => Promise.all([once(child, "close"), send("Browser.close")]));
  return { send, messages };
}

/**
 * @param {Test} test
 * @param {(sampleRate: number) => void} before runs in the page before its own scripts
 */
export async function openTab(test, before) {
  const { send, messages } = startChromium(test);
  const other = await send("Target.createTarget", { url: "about:blank" });
  const own = await send("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await send("Target.attachToTarget", { ...own, flatten: true });
  /** @type {(method: string, params?: object) => Promise<any>} */
  const inTab = (method, params) => send(method, params, sessionId);
  /** @type {(expression: string) => Promise<any>} */
  const evaluate = async (expression) =>
    (await inTab("Runtime.evaluate", { expression, returnByValue: true })).result.value;

  /** @type {string[]} */
  const log = [];
  messages.on("Runtime.consoleAPICalled", ({ params }) => log.push(params.args[0].value));
  await inTab("Runtime.enable");
  await inTab("Page.enable");
  await inTab("Page.addScriptToEvaluateOnNewDocument", { source: `(${before})(${SAMPLE_RATE})` });
  await inTab("Page.navigate", { url: pathToFileURL(pageOf("probe")).href });
  await logged({ log }, /loaded/);

  /** @type {(target: object, hidden: boolean) => Promise<void>} */
  async function switchTo(target, hidden) {
    await send("Target.activateTarget", target);
    await eventually(async () => assert.equal(await evaluate("document.hidden"), hidden));
  }
  return {
    log,
    evaluate,
    hide: () => switchTo(other, true),
    show: () => switchTo(own, false),
    /** @returns {Promise<number[]>} */
    takeSound: () => evaluate("recorded.splice(0)"),
    /** @param {string[]} codes */
    async tap(...codes) {
      for (const code of codes) {
        for (const type of ["keyDown", "keyUp"])
          await inTab("Input.dispatchKeyEvent", { type, code, key: "x" });
      }
    },
  };
}
