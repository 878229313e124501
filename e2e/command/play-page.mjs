// Plays the page of a game from `n3310 new` in Chromium, until it collects a coin and saves.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
const browser = await chromium.launch({
  executablePath: executablePath.trim(),
  args: ["--enable-unsafe-swiftshader"],
});
try {
  const page = await browser.newPage({ viewport: { width: 300, height: 240 } });
  page.setDefaultTimeout(120_000);
  await page.goto(pathToFileURL(process.argv[2]).href);
  await page.waitForFunction("document.querySelector('b').textContent");
  await page.keyboard.down("ArrowRight");
  await page.waitForFunction("localStorage.length > 0");
} finally {
  await browser.close();
}
