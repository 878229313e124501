// The five wires to the LCD. Bytes take their real time, and go to the controller's model in Rust.
import { GPIOPinState } from "rp2040js";

/** @typedef {import("./machine.mjs").Chip} Chip */
/** @typedef {import("./machine.mjs").Machine} Machine */
/** @typedef {{ lcdClock: number, lcdData: number, lcdEnable: number, lcdMode: number, lcdReset: number }} Wiring */

const FASTEST_HERTZ = 4e6;
const FUNCTION_SPI = 1;
/** In mode 0 the chip leaves a gap after each byte. */
const BIT_TIMES_PER_BYTE = 9.5;

export class LcdBus {
  #machine;
  #wiring;

  /** @param {Machine} machine @param {Wiring} wiring */
  constructor(machine, wiring) {
    this.#machine = machine;
    this.#wiring = wiring;
  }

  /** @param {Chip} chip */
  attach(chip) {
    const machine = this.#machine;
    const { lcdClock, lcdEnable, lcdMode, lcdReset } = this.#wiring;
    const spi = chip.spi[(lcdClock >> 3) & 1];
    let shifting = false;
    let byte = 0;
    const lastBit = chip.clock.createAlarm(() => {
      shifting = false;
      if (chip.gpio[lcdEnable].value === GPIOPinState.Low) {
        machine.report("lcdByte", { byte, data: chip.gpio[lcdMode].value === GPIOPinState.High });
      }
      spi.completeTransmit(0);
    });
    spi.onTransmit = (value) => {
      this.#checkFormat(chip, spi);
      [shifting, byte] = [true, value];
      lastBit.schedule((BIT_TIMES_PER_BYTE * 1e9) / spi.clockFrequency);
    };
    for (const pin of [lcdEnable, lcdMode]) {
      chip.gpio[pin].addListener(() => {
        if (shifting) machine.violation(`GP${pin} changed in the middle of a byte to the LCD`);
      });
    }
    chip.gpio[lcdReset].addListener((state) => {
      if (state === GPIOPinState.Low) machine.report("lcdReset", { held: true });
      if (state === GPIOPinState.High) machine.report("lcdReset", { held: false });
    });
  }

  /** @param {Chip} chip @param {Chip["spi"][number]} spi */
  #checkFormat(chip, spi) {
    const { lcdClock, lcdData } = this.#wiring;
    if (spi.clockFrequency > FASTEST_HERTZ) {
      this.#machine.violation(`the LCD is clocked at ${spi.clockFrequency} Hz, over its 4 MHz`);
    }
    if (!spi.enabled || spi.spiMode !== 0 || spi.dataBits !== 8) {
      this.#machine.violation("the LCD's bus is not enabled in SPI mode 0 with 8 bits");
    }
    if ([lcdClock, lcdData].some((pin) => chip.gpio[pin].functionSelect !== FUNCTION_SPI)) {
      this.#machine.violation("the LCD's clock and data pins are not given to SPI");
    }
  }
}
