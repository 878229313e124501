//! The battery's voltage, and noise for a seed.

use super::{gpio, registers};

const FIRST_ANALOG_PIN: u8 = 26;
/// The converter's 3.3 V, behind a divider by two.
const FULL_SCALE_MILLIVOLTS: u32 = 6600;
const CONVERTER_BITS: u32 = 12;

pub fn start_battery(pin: u8) {
    gpio::make_analog(pin);
    let converter = registers!(ADC);
    converter.cs().write(|control| {
        // SAFETY: the pin was checked to be an analog one.
        unsafe { control.ainsel().bits(pin - FIRST_ANALOG_PIN) };
        control.en().set_bit()
    });
    while converter.cs().read().ready().bit_is_clear() {}
}

/// Takes the conversion that the last call began, so as never to wait for one.
pub fn battery_millivolts() -> u16 {
    let converter = registers!(ADC);
    let reading = u32::from(converter.result().read().result().bits());
    converter
        .cs()
        .modify(|_, control| control.start_once().set_bit());
    ((reading * FULL_SCALE_MILLIVOLTS) >> CONVERTER_BITS) as u16
}

/// The ring oscillator's bits are biased and related, so many are stirred into each half.
pub fn noise() -> u64 {
    let oscillator = registers!(ROSC);
    let stir = |pool: u32, _| {
        cortex_m::asm::delay(16);
        (pool.rotate_left(5) ^ oscillator.randombit().read().bits() & 1).wrapping_mul(0x9e37_79b1)
    };
    let low = (0..256).fold(0, stir);
    u64::from((0..256).fold(low, stir)) << 32 | u64::from(low)
}
