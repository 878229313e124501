// The battery, the power key and the latch that keeps the board on once the key is let go.
import { GPIOPinState } from "rp2040js";

/** @typedef {import("./machine.mjs").Chip} Chip */
/** @typedef {import("./machine.mjs").Machine} Machine */
/** @typedef {{ powerLatch: number | null, battery: number | null }} Wiring */
/** @typedef {{ usb: boolean, powerKey: boolean, batteryMillivolts: number }} State */

const RECOVERY_NANOS = 0.5e9;
const FIRST_ANALOG_PIN = 26;
/** The battery reaches the converter through a divider by two. */
const FULL_SCALE_MILLIVOLTS = 2 * 3300;

export class PowerSupply {
  #machine;
  #wiring;
  /** @type {State} */
  #state = { usb: true, powerKey: false, batteryMillivolts: 0 };
  #releasedAt = -Infinity;

  /** @param {Machine} machine @param {Wiring} wiring */
  constructor(machine, wiring) {
    this.#machine = machine;
    this.#wiring = wiring;
  }

  /** @param {Chip} chip */
  attach(chip) {
    const { powerLatch, battery } = this.#wiring;
    if (powerLatch !== null) chip.gpio[powerLatch].addListener(() => this.#checkPower());
    this.#checkPower();
    if (battery === null) return;
    const convert = chip.adc.onADCRead;
    chip.adc.onADCRead = (channel) => {
      const reading = Math.round((this.#sensedMillivolts() / FULL_SCALE_MILLIVOLTS) * 4096);
      chip.adc.channelValues[battery - FIRST_ANALOG_PIN] = Math.min(reading, 4095);
      convert(channel);
    };
  }

  /** @param {State} state */
  set(state) {
    if (this.#state.powerKey && !state.powerKey) this.#releasedAt = this.#machine.nanos;
    this.#state = state;
    this.#checkPower();
  }

  /** The power key grounds the sensing node, which then recovers slowly. */
  #sensedMillivolts() {
    if (this.#state.powerKey) return 0;
    const recovered = 1 - Math.exp((this.#releasedAt - this.#machine.nanos) / RECOVERY_NANOS);
    return this.#state.batteryMillivolts * recovered;
  }

  #checkPower() {
    const { powerLatch } = this.#wiring;
    const latched =
      powerLatch !== null && this.#machine.chip.gpio[powerLatch].value === GPIOPinState.High;
    if (!this.#state.usb && !this.#state.powerKey && !latched) this.#machine.halt("off");
  }
}
