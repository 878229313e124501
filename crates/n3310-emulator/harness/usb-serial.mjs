// A computer on the USB port, with a terminal open.
import { USBCDC } from "rp2040js";

/** @typedef {import("./machine.mjs").Chip} Chip */
/** @typedef {import("./machine.mjs").Machine} Machine */

export class UsbSerial {
  #machine;

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
  }

  /** @param {Chip} chip */
  attach(chip) {
    const terminal = new USBCDC(chip.usbCtrl);
    terminal.onSerialData = (bytes) => this.#machine.report("serial", { bytes: Array.from(bytes) });
  }
}
