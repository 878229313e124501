// An RP2040 with its flash, through resets and power cuts, and the loop that runs it.
import { Simulator } from "rp2040js";
import { BootRom } from "./boot-rom.mjs";
import { Flash, FLASH_BYTES, FLASH_START } from "./flash.mjs";
import { Silicon } from "./silicon.mjs";

/** @typedef {import("rp2040js").RP2040} Chip */
/** @typedef {{ attach(chip: Chip): void }} Part Something on the pins; attached anew at every reset. */
/** @typedef {{ vectorTable: number, secondStage: boolean, timerMicros: number, noise: number }} Boot */
/** @typedef {"off" | "bootLoader" | "lockup"} Halt */

const RAM_START = 0x2000_0000;
const WATCHDOG = 0x40058;

export class Machine {
  flash = new Flash(this);
  /** Cycles spent awake. */
  cycles = 0;
  /** Those of them that were spent in interrupt handlers. */
  #handlerCycles = 0;
  /** @type {Part[]} */
  #parts = [];
  /** @type {Record<string, unknown>[]} */
  #events = [];
  /** @type {Halt | null} */
  #halted = "off";
  #simulator = new Simulator();
  #silicon = new Silicon(this, this.chip, 0);
  /** @type {Boot} */
  #boot = { vectorTable: FLASH_START, secondStage: false, timerMicros: 0, noise: 0 };
  /** The chip's clock starts again at a reset; this keeps the machine's time running on. */
  #epoch = 0;
  #watchdogFired = false;
  #stoppedAt = -1;
  #lowestStack = Infinity;
  /** One flag for each halfword of flash. */
  #breakpoints = new Uint8Array(FLASH_BYTES / 2);
  /** @type {Map<number, number> | null} */
  #profile = null;

  get chip() {
    return this.#simulator.rp2040;
  }

  get nanos() {
    return this.#epoch + this.#simulator.clock.nanos;
  }

  /** @param {Part} part */
  connect(part) {
    this.#parts.push(part);
    part.attach(this.chip);
  }

  /** @param {string} kind @param {Record<string, unknown>} [details] */
  report(kind, details) {
    this.#events.push({ kind, nanos: Math.round(this.nanos), ...details });
  }

  /** Reports something that would misbehave or do damage on a real board. @param {string} message */
  violation(message) {
    this.report("violation", { message });
  }

  /** @param {number} nanos @param {() => void} action */
  after(nanos, action) {
    if (nanos === 0) action();
    else this.#simulator.clock.createAlarm(action).schedule(nanos);
  }

  /** @param {Halt} reason */
  halt(reason) {
    this.flash.interrupt();
    this.#halted = reason;
  }

  /** @param {Boot} boot */
  powerOn(boot) {
    this.#boot = boot;
    this.report("powerOn");
    this.#reset(boot.timerMicros);
  }

  /** @param {number} timerMicros */
  #reset(timerMicros) {
    const now = this.nanos;
    this.flash.interrupt();
    this.#simulator = new Simulator();
    this.#simulator.clock.tick(timerMicros * 1000);
    this.#epoch = now - timerMicros * 1000;
    this.#halted = null;
    this.#watchdogFired = false;
    this.#lowestStack = Infinity;
    this.#silicon = new Silicon(this, this.chip, this.#boot.noise);
    this.flash.attach(this.chip);
    new BootRom(this, this.#silicon).start(this.#boot);
    this.#watchdog.onWatchdogTrigger = () => {
      this.#watchdog.alarm.enable = false;
      this.#watchdogFired = true;
    };
    for (const part of this.#parts) part.attach(this.chip);
  }

  /** @returns {any} rp2040js does not export the type. */
  get #watchdog() {
    return this.chip.peripherals[WATCHDOG];
  }

  #resetByWatchdog() {
    const { reason, scratchData } = this.#watchdog;
    this.report("reset", { timedOut: reason === 1 });
    this.#reset(0);
    Object.assign(this.#watchdog, { reason, scratchData });
  }

  /** A view of flash or RAM. @param {number} address @param {number} length */
  memory(address, length) {
    const [bytes, start] =
      address >= RAM_START
        ? [this.chip.sram, address - RAM_START]
        : [this.flash.bytes, address - FLASH_START];
    return bytes.subarray(start, start + length);
  }

  startProfile() {
    this.#profile = new Map();
  }

  /** @returns {[address: number, cycles: number][]} */
  takeProfile() {
    const entries = [...(this.#profile ?? [])];
    this.#profile = null;
    return entries;
  }

  /**
   * Runs until the next instruction is at one of `addresses`, the machine halts, or `nanos` pass.
   * @param {number[]} addresses
   * @param {number} nanos
   */
  run(addresses, nanos) {
    const end = this.nanos + nanos;
    for (const address of addresses) this.#breakpoints[(address - FLASH_START) >> 1] = 1;
    let reached = false;
    while (!reached && !this.#halted && this.nanos < end) {
      if (this.#watchdogFired) this.#resetByWatchdog();
      else if (this.flash.busy || this.#silicon.isAsleep()) this.#skipToNextAlarm(end);
      else reached = this.#step(end);
    }
    for (const address of addresses) this.#breakpoints[(address - FLASH_START) >> 1] = 0;
    return {
      reached,
      halted: this.#halted,
      address: this.chip.core.PC & ~1,
      nanos: Math.round(this.nanos),
      cycles: Math.round(this.cycles),
      handlerCycles: Math.round(this.#handlerCycles),
      arguments: Array.from(this.chip.core.registers.subarray(0, 2)),
      lowestStack: Math.min(this.#lowestStack, this.chip.core.SP),
      events: this.#events.splice(0),
    };
  }

  /** @param {number} end @returns {number} The nanoseconds skipped. */
  #skipToNextAlarm(end) {
    const { clock } = this.#simulator;
    // At least a nanosecond, so that rounding cannot stop time just short of the end.
    const nanos = Math.max(1, Math.min(clock.nanosToNextAlarm, end - this.nanos));
    clock.tick(nanos);
    return nanos;
  }

  /** Runs one instruction, unless it is at a breakpoint. @param {number} end */
  #step(end) {
    const { chip } = this;
    const { core } = chip;
    if (core.interruptsUpdated) core.checkForInterrupts();
    const address = core.PC & ~1;
    const offset = address - FLASH_START;
    if (offset >= 0 && offset < FLASH_BYTES) {
      if (this.#breakpoints[offset >> 1] && address !== this.#stoppedAt) {
        this.#stoppedAt = address;
        return true;
      }
      if (!this.flash.mapped) {
        this.violation("code ran from flash while the flash was being written");
        this.halt("lockup");
      }
    }
    this.#stoppedAt = -1;
    const inHandler = core.IPSR !== 0;
    let cycles = this.#silicon.execute(address);
    const cycleNanos = 1e9 / chip.clkSys;
    this.#simulator.clock.tick(cycles * cycleNanos);
    // Only an interrupt can end a branch to itself, so there is no need to run it.
    if (core.PC === address && !core.interruptsUpdated) {
      cycles += this.#skipToNextAlarm(end) / cycleNanos;
    }
    this.cycles += cycles;
    if (inHandler) this.#handlerCycles += cycles;
    if (core.SP < this.#lowestStack) this.#lowestStack = core.SP;
    this.#profile?.set(address, (this.#profile.get(address) ?? 0) + cycles);
    return false;
  }
}
