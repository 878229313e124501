//! Pins by number.

use super::registers;

// A pad's control bits, the same on both chips. Writing them also ends a Pico 2 pad's isolation.
const SCHMITT_TRIGGER: u32 = 1 << 1;
const DRIVE_4_MILLIAMPS: u32 = 1 << 4;
const INPUT_ENABLED: u32 = 1 << 6;

/// What a pin is connected to inside the chip.
#[derive(Clone, Copy)]
pub enum Function {
    Spi = 1,
    Pwm = 4,
    Software = 5,
}

#[derive(Clone, Copy)]
pub enum Pull {
    None = 0,
    Down = 1 << 2,
    Up = 1 << 3,
}

pub fn select(pin: u8, function: Function) {
    let bank = registers!(IO_BANK0);
    let control = bank.gpio(pin.into()).gpio_ctrl();
    // SAFETY: every `Function` exists on every pin, and the other fields are zero for normal.
    control.write(|bits| unsafe { bits.bits(function as u32) });
}

#[inline(never)]
pub fn connect(pin: u8, function: Function, pull: Pull) {
    select(pin, function);
    set_pad(
        pin,
        SCHMITT_TRIGGER | DRIVE_4_MILLIAMPS | INPUT_ENABLED | pull as u32,
    );
}

/// Takes the digital input and the pulls off a pin, so that they do not load what it measures.
pub fn make_analog(pin: u8) {
    set_pad(pin, 0);
}

fn set_pad(pin: u8, control: u32) {
    let pads = registers!(PADS_BANK0);
    // SAFETY: `control` is made of the bits named above.
    pads.gpio(pin.into())
        .write(|bits| unsafe { bits.bits(control) });
}

#[inline(never)]
pub fn make_output(pin: u8, high: bool) {
    set(pin, high);
    drive(1 << pin);
    connect(pin, Function::Software, Pull::None);
}

pub fn set(pin: u8, high: bool) {
    let block = registers!(SIO);
    // SAFETY: any mask is valid, and only its pins change.
    unsafe {
        if high {
            block.gpio_out_set().write(|mask| mask.bits(1 << pin));
        } else {
            block.gpio_out_clr().write(|mask| mask.bits(1 << pin));
        }
    }
}

pub fn drive(pins: u32) {
    // SAFETY: any mask is valid, and only its pins change.
    registers!(SIO)
        .gpio_oe_set()
        .write(|mask| unsafe { mask.bits(pins) });
}

pub fn float(pins: u32) {
    // SAFETY: any mask is valid, and only its pins change.
    registers!(SIO)
        .gpio_oe_clr()
        .write(|mask| unsafe { mask.bits(pins) });
}

pub fn levels() -> u32 {
    registers!(SIO).gpio_in().read().bits()
}
