//! The board, for both chips. Pins are numbers here rather than the HAL's types, so that a wiring
//! is a few lines of data; the HAL sets up the clocks, the watchdog and USB.
#![allow(unsafe_code)]

#[cfg_attr(target_abi = "eabi", path = "board/rp2040.rs")]
#[cfg_attr(target_abi = "eabihf", path = "board/rp2350.rs")]
mod chip;
#[cfg(target_abi = "eabi")]
mod divider;
mod flash;
mod gpio;
mod lcd;
#[cfg(target_abi = "eabi")]
mod memory;
mod pwm;
mod realtime;
mod sensors;

use crate::{Lamp, Pins, Wiring};
pub use chip::hal;
use core::marker::PhantomData;
use hal::{fugit::ExtU32, pac, watchdog::ScratchRegister};
use n3310_firmware::{Backlight, Board, LcdMode, Panel};
pub use realtime::PicoRealtime;

const CRYSTAL_HZ: u32 = 12_000_000;
const WATCHDOG_SECONDS: u32 = 4;
/// The boot loader restarts the chip through the watchdog too, but overwrites this mark.
const WATCHDOG_MARK: u32 = 0x3310_d06e;
/// The green of the phone's own lamps.
const USUAL_COLOUR: [u8; 3] = [80, 255, 0];

/// A Pico or Pico 2 with the wiring `W`.
pub struct Pico<W> {
    watchdog: hal::Watchdog,
    was_reset_by_watchdog: bool,
    wiring: PhantomData<W>,
}

/// One peripheral's registers. Each driver keeps to those of its own pins.
macro_rules! registers {
    ($peripheral:ident) => {
        // SAFETY: the frame loop and the interrupt share only the GPIO block's set and clear
        // registers, whose writes are atomic.
        unsafe { $crate::hal::pac::$peripheral::steal() }
    };
}
use registers;

/// Takes peripherals out of reset, and waits until they are ready.
macro_rules! release {
    ($($peripheral:ident),*) => {
        let resets = registers!(RESETS);
        resets.reset().modify(|_, held| held$(.$peripheral().clear_bit())*);
        $(while resets.reset_done().read().$peripheral().bit_is_clear() {})*
    };
}
use release;

impl<W: Wiring> Pico<W> {
    const PINS: Pins = W::PINS.checked();

    /// The pins that cannot wait for the clocks, or be left floating.
    fn start_outputs() {
        release!(io_bank0, pads_bank0);
        if let Some(latch) = Self::PINS.power_latch {
            gpio::make_output(latch, true);
        }
        gpio::make_output(Self::PINS.lcd_reset, false);
        gpio::make_output(Self::PINS.lcd_enable, true);
        gpio::make_output(Self::PINS.lcd_mode, false);
        if let Some(motor) = Self::PINS.motor {
            gpio::make_output(motor, false);
        }
    }

    fn start_watchdog(mut watchdog: hal::Watchdog) -> Self {
        let was_reset_by_watchdog = registers!(WATCHDOG).reason().read().timer().bit()
            && watchdog.read_scratch(ScratchRegister::Scratch4) == WATCHDOG_MARK;
        watchdog.write_scratch(ScratchRegister::Scratch4, WATCHDOG_MARK);
        watchdog.start(WATCHDOG_SECONDS.secs());
        Self {
            watchdog,
            was_reset_by_watchdog,
            wiring: PhantomData,
        }
    }

    fn stop_watchdog(&mut self) {
        self.watchdog.write_scratch(ScratchRegister::Scratch4, 0);
        self.watchdog.disable();
    }
}

impl<W: Wiring> Board for Pico<W> {
    type Realtime = PicoRealtime<W>;

    const PANEL: Panel = W::PANEL;

    #[inline(never)]
    fn start() -> (Self, Self::Realtime) {
        Self::start_outputs();
        // SAFETY: nothing else has used the chip yet.
        let mut chip = unsafe { pac::Peripherals::steal() };
        let mut watchdog = hal::Watchdog::new(chip.WATCHDOG);
        let Ok(clocks) = hal::clocks::init_clocks_and_plls(
            CRYSTAL_HZ,
            chip.XOSC,
            chip.CLOCKS,
            chip.PLL_SYS,
            chip.PLL_USB,
            &mut chip.RESETS,
            &mut watchdog,
        ) else {
            panic!("no clock")
        };
        release!(adc, dma, pwm, spi0, spi1);
        chip::start_timer();
        lcd::start(&Self::PINS);
        match Self::PINS.backlight {
            Lamp::None => {}
            Lamp::Single(pin) => gpio::make_output(pin, false),
            Lamp::Rgb(pins) => pins.into_iter().for_each(pwm::start_lamp),
        }
        if let Some(pin) = Self::PINS.battery {
            sensors::start_battery(pin);
        }
        (Self::start_watchdog(watchdog), PicoRealtime::start(clocks))
    }

    fn noise(&mut self) -> u64 {
        sensors::noise()
    }

    fn set_lcd_reset(&mut self, held: bool) {
        gpio::set(Self::PINS.lcd_reset, !held);
    }

    fn write_lcd(&mut self, mode: LcdMode, bytes: &[u8], sleep: impl FnOnce(u32)) {
        lcd::write(&Self::PINS, mode, bytes, sleep);
    }

    fn set_backlight(&mut self, backlight: Backlight) {
        let colour = match backlight {
            Backlight::Off => [0; 3],
            Backlight::On => USUAL_COLOUR,
            Backlight::Rgb(red, green, blue) => [red, green, blue],
        };
        match Self::PINS.backlight {
            Lamp::None => {}
            Lamp::Single(pin) => gpio::set(pin, colour != [0; 3]),
            Lamp::Rgb(pins) => (0..3).for_each(|index| pwm::set_lamp(pins[index], colour[index])),
        }
    }

    fn set_motor(&mut self, on: bool) {
        if let Some(motor) = Self::PINS.motor {
            gpio::set(motor, on);
        }
    }

    fn battery_millivolts(&mut self) -> Option<u16> {
        Self::PINS.battery.map(|_| sensors::battery_millivolts())
    }

    fn feed_watchdog(&mut self) {
        self.watchdog.feed();
    }

    fn was_reset_by_watchdog(&self) -> bool {
        self.was_reset_by_watchdog
    }

    fn cut_power(&mut self) {
        if let Some(latch) = Self::PINS.power_latch {
            gpio::set(latch, false);
        }
    }

    fn restart(&mut self) -> ! {
        self.watchdog.write_scratch(ScratchRegister::Scratch4, 0);
        hal::reset()
    }

    fn enter_boot_loader(&mut self) {
        self.stop_watchdog();
        cortex_m::interrupt::disable();
        chip::enter_boot_loader();
    }
}
