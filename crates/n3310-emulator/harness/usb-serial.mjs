// A computer on the USB port, with a terminal open.
import { USBCDC } from "rp2040js";

/** @typedef {import("./machine.mjs").Chip} Chip */
/** @typedef {import("./machine.mjs").Machine} Machine */

// The first byte of a request of the serial class.
const TO_DEVICE = 0x20;
const TO_INTERFACE = 0x21;

export class UsbSerial {
  #machine;

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
  }

  /** @param {Chip} chip */
  attach(chip) {
    const { usbCtrl } = chip;
    const terminal = new USBCDC(usbCtrl);
    // rp2040js opens the port with a request to the device; a computer sends it to the interface.
    const send = usbCtrl.sendSetupPacket.bind(usbCtrl);
    usbCtrl.sendSetupPacket = (packet) => {
      if (packet[0] === TO_DEVICE) packet[0] = TO_INTERFACE;
      send(packet);
    };
    terminal.onSerialData = (bytes) => this.#machine.report("serial", { bytes: Array.from(bytes) });
  }
}
