// Sixteen switches between four rows and four columns, with or without diodes.
import { GPIOPinState } from "rp2040js";

/** @typedef {import("./machine.mjs").Chip} Chip */
/** @typedef {import("./machine.mjs").Machine} Machine */
/** @typedef {{ rows: number[], columns: number[], diodes: boolean }} Wiring */

/** How long a line takes to follow a change of drive. */
const SETTLE_NANOS = 20_000;

export class KeyMatrix {
  #machine;
  #wiring;
  /** The closed switches, as row * 4 + column. @type {Set<number>} */
  #closed = new Set();

  /** @param {Machine} machine @param {Wiring} wiring */
  constructor(machine, wiring) {
    this.#machine = machine;
    this.#wiring = wiring;
  }

  /** @param {Chip} chip */
  attach(chip) {
    for (const pin of [...this.#wiring.rows, ...this.#wiring.columns]) {
      chip.gpio[pin].addListener(() => {
        this.#checkForShort(pin);
        this.#machine.after(SETTLE_NANOS, () => this.#settle());
      });
    }
  }

  /** @param {number} row @param {number} column @param {boolean} closed */
  setContact(row, column, closed) {
    if (closed) this.#closed.add(row * 4 + column);
    else this.#closed.delete(row * 4 + column);
    this.#checkForShort(this.#wiring.columns[column]);
    this.#settle();
  }

  /** The states of `pin` and of every pin that can feed it through closed switches. @param {number} pin */
  #statesFeeding(pin) {
    const { rows, columns, diodes } = this.#wiring;
    const net = new Set([pin]);
    for (const member of net) {
      for (const contact of this.#closed) {
        const [row, column] = [rows[contact >> 2], columns[contact & 3]];
        if (member === column) net.add(row);
        // A diode lets current pass only from its row to its column.
        if (member === row && !diodes) net.add(column);
      }
    }
    return Array.from(net, (member) => this.#machine.chip.gpio[member].value);
  }

  /** @param {number} pin */
  #checkForShort(pin) {
    if (this.#wiring.diodes) return;
    const states = this.#statesFeeding(pin);
    if (states.includes(GPIOPinState.High) && states.includes(GPIOPinState.Low)) {
      this.#machine.violation("held keys short a high output to a low one");
    }
  }

  #settle() {
    for (const pin of this.#wiring.columns) {
      const states = this.#statesFeeding(pin);
      const grounded = !this.#wiring.diodes && states.includes(GPIOPinState.Low);
      const raised = states.includes(GPIOPinState.High) || states[0] === GPIOPinState.InputPullUp;
      this.#machine.chip.gpio[pin].setInputValue(raised && !grounded);
    }
  }
}
