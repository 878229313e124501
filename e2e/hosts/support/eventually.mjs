import { setTimeout as pause } from "node:timers/promises";

/** Only a test that is going to fail waits this long. */
export const PATIENCE_MS = 60_000;

/**
 * Repeats `check` until it no longer throws, and returns what it gave.
 * @template Value
 * @param {() => Value | Promise<Value>} check
 * @returns {Promise<Value>}
 */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await pause(20);
  }
}
