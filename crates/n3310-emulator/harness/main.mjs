// Serves the Rust library: one JSON request a line in, one JSON reply a line out.
import { createInterface } from "node:readline";
import { KeyMatrix } from "./key-matrix.mjs";
import { LcdBus } from "./lcd-bus.mjs";
import { Machine } from "./machine.mjs";
import { PinProbe } from "./pin-probe.mjs";
import { PowerSupply } from "./power-supply.mjs";
import { UsbSerial } from "./usb-serial.mjs";

const machine = new Machine();
/** @type {KeyMatrix} */
let matrix;
/** @type {PowerSupply} */
let supply;

/** @type {Record<string, (...values: any[]) => unknown>} */
const requests = {
  program: (offset, bytes) => machine.flash.bytes.set(bytes, offset),
  powerOn: (boot) => machine.powerOn(boot),
  cutPower: () => machine.halt("off"),
  run: (addresses, nanos) => machine.run(addresses, nanos),
  read: (address, length) => Array.from(machine.memory(address, length)),
  write: (address, bytes) => machine.memory(address, bytes.length).set(bytes),
  startProfile: () => machine.startProfile(),
  takeProfile: () => machine.takeProfile(),
  wire(wiring) {
    matrix = new KeyMatrix(machine, wiring);
    supply = new PowerSupply(machine, wiring);
    machine.connect(matrix);
    machine.connect(supply);
    machine.connect(new LcdBus(machine, wiring));
    machine.connect(new UsbSerial(machine));
  },
  probe: (pin) => machine.connect(new PinProbe(machine, pin)),
  setContact: (row, column, closed, delayNanos) =>
    machine.after(delayNanos, () => matrix.setContact(row, column, closed)),
  setSupply: (state) => supply.set(state),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, values] = JSON.parse(line);
  process.stdout.write(`${JSON.stringify(requests[name](...values) ?? null)}\n`);
}
