// Where rp2040js differs from the chip in ways that firmware can tell: faults, sleep, alarms, noise.

/** @typedef {import("./machine.mjs").Chip} Chip */
/** @typedef {import("./machine.mjs").Machine} Machine */

const HARD_FAULT = 3;
const WAIT_FOR_EVENT = 0xbf20;
const SYSTEM_CONTROL = 0xd10;
const SEND_EVENT_ON_PENDING = 1 << 4;
const TIMER = 0x40054;
const FIRST_ALARM = 0x10;
const LAST_ALARM = 0x1c;
const RING_OSCILLATOR = 0x40060;
const HOUR_NANOS = 3.6e12;

export class Silicon {
  #machine;
  #chip;
  /** @type {"event" | "interrupt" | null} */
  #waitingFor = null;
  /** @type {string | null} */
  #fault = null;

  /** @param {Machine} machine @param {Chip} chip @param {number} noise */
  constructor(machine, chip, noise) {
    this.#machine = machine;
    this.#chip = chip;
    this.#catchBadAccesses();
    this.#sendEventsOnPending();
    this.#makeAlarmsExact();
    this.#addNoise(noise);
    // With no alarm at all, the clock would report that the next one is due now.
    const idle = chip.clock.createAlarm(() => idle.schedule(HOUR_NANOS));
    idle.schedule(HOUR_NANOS);
  }

  /** Makes the instruction that is running end in a hard fault. @param {string} cause */
  fault(cause) {
    this.#fault ??= cause;
  }

  /** Runs the instruction at `address`. @param {number} address @returns {number} Its cycles. */
  execute(address) {
    const { core } = this.#chip;
    // On entering a handler rp2040js leaves the Thumb bit in the PC, which throws jump tables off.
    core.PC = address;
    const cycles = core.executeInstruction();
    if (core.waiting) {
      // Left to itself, rp2040js would enter a handler even with interrupts masked.
      core.waiting = false;
      this.#waitingFor = core.readUint16(address) === WAIT_FOR_EVENT ? "event" : "interrupt";
    }
    if (this.#fault) this.#raiseHardFault(address);
    return cycles;
  }

  isAsleep() {
    if (!this.#waitingFor) return false;
    const { core } = this.#chip;
    const interrupted = core.IPSR === 0 && (core.pendingInterrupts & core.enabledInterrupts) !== 0;
    if (this.#waitingFor === "interrupt") {
      if (!interrupted) return true;
    } else {
      if (!core.eventRegistered && (!interrupted || core.PM)) return true;
      core.eventRegistered = false;
    }
    this.#waitingFor = null;
    return false;
  }

  /** @param {number} address */
  #raiseHardFault(address) {
    const { core } = this.#chip;
    this.#machine.report("hardFault", { address, cause: this.#fault });
    if (core.IPSR === HARD_FAULT) this.#machine.halt("lockup");
    core.PC = address;
    core.exceptionEntry(HARD_FAULT);
    this.#fault = null;
  }

  #catchBadAccesses() {
    const chip = this.#chip;
    const ignore = () => {};
    /** @param {string} source @param {string} message */
    const complain = (source, message) => {
      if (source === "RP2040" || source === "CortexM0Core") this.fault(message);
    };
    chip.logger = { debug: ignore, info: ignore, warn: complain, error: complain };
    chip.core.writeUint32 = (address, value) => {
      if (address & 3) this.fault(`unaligned write to ${address.toString(16)}`);
      else chip.writeUint32(address, value);
    };
  }

  #sendEventsOnPending() {
    const { core, ppb } = this.#chip;
    let control = 0;
    const read = ppb.readUint32.bind(ppb);
    const write = ppb.writeUint32.bind(ppb);
    ppb.readUint32 = (offset) => (offset === SYSTEM_CONTROL ? control : read(offset));
    ppb.writeUint32 = (offset, value) => {
      if (offset === SYSTEM_CONTROL) control = value;
      else write(offset, value);
    };
    this.#chip.setInterrupt = (line, raised) => {
      const becomesPending = raised && !(core.pendingInterrupts & (1 << line));
      if (becomesPending && control & SEND_EVENT_ON_PENDING) core.eventRegistered = true;
      core.setInterrupt(line, raised);
    };
  }

  /** rp2040js rounds an alarm's delay down, so it would fire before the timer reads its time. */
  #makeAlarmsExact() {
    const { clock, peripherals } = this.#chip;
    /** @type {any} rp2040js does not export the type. */
    const timer = peripherals[TIMER];
    const write = timer.writeUint32.bind(timer);
    timer.writeUint32 = (/** @type {number} */ offset, /** @type {number} */ value) => {
      write(offset, value);
      if (offset < FIRST_ALARM || offset > LAST_ALARM) return;
      const now = Math.floor(clock.nanos / 1000);
      const due = now + ((value - now) >>> 0);
      const { clockAlarm } = timer.alarms[(offset - FIRST_ALARM) / 4];
      clockAlarm.schedule(Math.max(0, due * 1000 - clock.nanos) + 1);
    };
  }

  /** The ring oscillator's random bit, repeatable from a seed. @param {number} state */
  #addNoise(state) {
    this.#chip.peripherals[RING_OSCILLATOR].readUint32 = () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return state >>> 31;
    };
  }
}
