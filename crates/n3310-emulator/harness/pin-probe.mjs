// A scope probe: reports each edge of one pin, such as the buzzer's.
import { GPIOPinState } from "rp2040js";

/** @typedef {import("./machine.mjs").Chip} Chip */
/** @typedef {import("./machine.mjs").Machine} Machine */

export class PinProbe {
  #machine;
  #pin;
  #high = false;

  /** @param {Machine} machine @param {number} pin */
  constructor(machine, pin) {
    this.#machine = machine;
    this.#pin = pin;
  }

  /** @param {Chip} chip */
  attach(chip) {
    const pin = chip.gpio[this.#pin];
    this.#see(pin.value);
    pin.addListener((state) => this.#see(state));
  }

  /** @param {GPIOPinState} state */
  #see(state) {
    const high = state === GPIOPinState.High || state === GPIOPinState.InputPullUp;
    if (high !== this.#high) this.#machine.report("edge", { pin: this.#pin, high });
    this.#high = high;
  }
}
