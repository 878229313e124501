// The Pico's flash chip. Writes take the datasheet's longest times, and a power cut leaves them half done.

/** @typedef {import("./machine.mjs").Chip} Chip */
/** @typedef {import("./machine.mjs").Machine} Machine */

export const FLASH_START = 0x1000_0000;
export const FLASH_BYTES = 2 * 1024 * 1024;

const PAGE = { bytes: 256, nanos: 3e6 };
const SECTOR = { bytes: 4096, nanos: 400e6 };
const SERIAL_INTERFACE = 0x18000;
const INTERFACE_ENABLE = 0x08;

export class Flash {
  bytes = new Uint8Array(FLASH_BYTES).fill(0xff);
  /** Whether the processor can fetch from it. */
  mapped = true;
  #machine;
  /** @type {{ offset: number, result: Uint8Array, start: number, nanos: number } | null} */
  #writing = null;

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
  }

  get busy() {
    return this.#writing !== null;
  }

  /** @param {Chip} chip */
  attach(chip) {
    this.mapped = true;
    Object.assign(chip, { flash: this.bytes, flashView: new DataView(this.bytes.buffer) });
    // The second-stage loader maps the flash again by enabling the serial interface.
    const serial = chip.peripherals[SERIAL_INTERFACE];
    const write = serial.writeUint32.bind(serial);
    serial.writeUint32 = (offset, value) => {
      if (offset === INTERFACE_ENABLE) this.mapped = value !== 0;
      write(offset, value);
    };
  }

  /** @param {number} offset @param {number} length */
  erase(offset, length) {
    this.#write("erase", SECTOR, offset, new Uint8Array(length).fill(0xff));
  }

  /** @param {number} offset @param {Uint8Array} data */
  program(offset, data) {
    const result = data.map((byte, index) => byte & this.bytes[offset + index]);
    this.#write("program", PAGE, offset, result);
  }

  /** Ends the write in progress, with as much of it done as its time allowed. */
  interrupt() {
    if (!this.#writing) return;
    const { offset, result, start, nanos } = this.#writing;
    const done = Math.round((result.length * (this.#machine.nanos - start)) / nanos);
    this.bytes.set(result.subarray(0, done), offset);
    this.#writing = null;
  }

  /**
   * @param {"erase" | "program"} kind
   * @param {{ bytes: number, nanos: number }} unit
   * @param {number} offset
   * @param {Uint8Array} result
   */
  #write(kind, unit, offset, result) {
    const machine = this.#machine;
    if (offset % unit.bytes || result.length % unit.bytes) {
      machine.violation(`a flash ${kind} is not aligned to ${unit.bytes} bytes`);
    }
    if (this.mapped) machine.violation(`a flash ${kind} began while the flash was mapped`);
    if (!machine.chip.core.PM) machine.violation(`a flash ${kind} began with interrupts on`);
    const nanos = (result.length / unit.bytes) * unit.nanos;
    machine.report("flashWrite", { erase: kind === "erase", offset, lasts: nanos });
    this.#writing = { offset, result, start: machine.nanos, nanos };
    machine.after(nanos, () => this.interrupt());
  }
}
