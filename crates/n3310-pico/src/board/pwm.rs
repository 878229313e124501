//! The buzzer, and the dimming of a coloured backlight.

use super::{
    chip::SYSTEM_HZ,
    gpio::{self, Function, Pull},
    registers,
};
use crate::pins::pwm_slice_of;
use n3310_firmware::{SquareWave, Tone};

const LAMP_HZ: u32 = 1000;
/// The ticks for each of a lamp's 255 levels: enough for its divider to fit in a byte.
const TICKS_PER_LEVEL: u16 = 4;
const LAMP_PERIOD: u16 = 255 * TICKS_PER_LEVEL;
const LAMP_DIVIDER: u8 = (SYSTEM_HZ / LAMP_HZ / LAMP_PERIOD as u32) as u8;

fn set_period(pin: u8, divider: u8, period: u16) {
    let pwm = registers!(PWM);
    let slice = pwm.ch(pwm_slice_of(pin));
    // SAFETY: any divider and top are valid.
    unsafe {
        slice.div().write(|divide| divide.int().bits(divider));
        slice
            .top()
            .write(|top| top.top().bits(period.wrapping_sub(1)));
    }
}

fn set_high_ticks(pin: u8, ticks: u16) {
    let pwm = registers!(PWM);
    // SAFETY: any level is valid.
    pwm.ch(pwm_slice_of(pin)).cc().modify(|_, levels| unsafe {
        match pin % 2 {
            0 => levels.a().bits(ticks),
            _ => levels.b().bits(ticks),
        }
    });
}

fn set_running(pin: u8, running: bool) {
    let pwm = registers!(PWM);
    pwm.ch(pwm_slice_of(pin))
        .csr()
        .write(|control| control.en().bit(running));
}

#[inline(never)]
pub fn start_lamp(pin: u8) {
    set_period(pin, LAMP_DIVIDER, LAMP_PERIOD);
    set_running(pin, true);
    gpio::connect(pin, Function::Pwm, Pull::None);
}

pub fn set_lamp(pin: u8, level: u8) {
    set_high_ticks(pin, u16::from(level) * TICKS_PER_LEVEL);
}

#[inline(always)]
pub fn set_tone(pin: u8, tone: Tone) {
    let Some(wave) = SquareWave::new(tone, SYSTEM_HZ, |divider| divider) else {
        // A stopped slice holds its last level, and a high one would leave the coil drawing current.
        gpio::select(pin, Function::Software);
        return set_running(pin, false);
    };
    let pwm = registers!(PWM);
    let slice = pwm.ch(pwm_slice_of(pin));
    // One tone takes over from another at the same point in its cycle, or a slide would rasp.
    let count = if slice.csr().read().en().bit() {
        slice.ctr().read().bits() * u32::from(wave.period) / (slice.top().read().bits() + 1)
    } else {
        u32::from(wave.period) - 1
    };
    // A running slice would keep its old settings to the end of the cycle, up to 100 ms away.
    set_running(pin, false);
    set_period(pin, wave.divider as u8, wave.period);
    set_high_ticks(pin, wave.high);
    set_running(pin, true);
    // SAFETY: the count is within the new period.
    slice.ctr().write(|counter| unsafe { counter.bits(count) });
    gpio::select(pin, Function::Pwm);
}
