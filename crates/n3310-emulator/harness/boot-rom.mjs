// A stand-in for the boot ROM, whose licence keeps it out of this package. Its functions are
// breakpoints that the harness serves.
import { FLASH_START } from "./flash.mjs";

/** @typedef {import("./machine.mjs").Boot} Boot */
/** @typedef {import("./machine.mjs").Machine} Machine */
/** @typedef {import("./silicon.mjs").Silicon} Silicon */

const MAGIC = { address: 0x10, value: 0x0101_754d };
const LOOK_UP_POINTER = 0x18;
const FIRST_STUB = 0x100;
const BREAKPOINT = 0xbe00;
const RETURN = 0x4770;
const SECOND_STAGE = { address: 0x2004_1f00, length: 256 };
const RAM_END = 0x2004_2000;

export class BootRom {
  #machine;
  #silicon;
  /** Functions by their two-letter codes. @type {[string, (registers: Uint32Array) => void][]} */
  #functions = [
    ["", (registers) => (registers[0] = this.#lookUp(registers[1]))],
    ["IF", () => {}],
    ["EX", () => (this.#machine.flash.mapped = false)],
    ["FC", () => {}],
    ["CX", () => (this.#machine.flash.mapped = true)],
    ["RE", ([offset, length]) => this.#machine.flash.erase(offset, length)],
    ["RP", ([offset, source, length]) => this.#program(offset, source, length)],
    ["UB", () => this.#machine.halt("bootLoader")],
  ];

  /** @param {Machine} machine @param {Silicon} silicon */
  constructor(machine, silicon) {
    this.#machine = machine;
    this.#silicon = silicon;
    const { chip } = machine;
    chip.bootrom[MAGIC.address / 4] = MAGIC.value;
    chip.bootrom[LOOK_UP_POINTER / 4] = FIRST_STUB | 1;
    this.#functions.forEach((_, index) => {
      chip.bootrom[FIRST_STUB / 4 + index] = (RETURN << 16) | BREAKPOINT | index;
    });
    chip.onBreak = (index) => {
      if (chip.core.PC < FLASH_START) this.#functions[index][1](chip.core.registers);
      else silicon.fault("breakpoint or undefined instruction");
    };
  }

  /** Hands over to the image, through its second-stage loader if it has one. @param {Boot} boot */
  start({ vectorTable, secondStage }) {
    const machine = this.#machine;
    const { core, sram } = machine.chip;
    // Real RAM does not start as zeros.
    sram.fill(0xa5);
    if (secondStage) {
      const { address, length } = SECOND_STAGE;
      machine.memory(address, length).set(machine.memory(FLASH_START, length));
      Object.assign(core, { SP: RAM_END - length, LR: 0, PC: address });
    } else {
      core.VTOR = vectorTable;
      core.reset();
    }
  }

  /** @param {number} code */
  #lookUp(code) {
    const name = String.fromCharCode(code & 0xff, code >> 8);
    const index = this.#functions.findIndex(([known]) => known === name);
    if (index < 0) this.#silicon.fault(`boot ROM function ${name} is not emulated`);
    return (FIRST_STUB + 4 * index) | 1;
  }

  /** @param {number} offset @param {number} source @param {number} length */
  #program(offset, source, length) {
    this.#machine.flash.program(offset, this.#machine.memory(source, length).slice());
  }
}
