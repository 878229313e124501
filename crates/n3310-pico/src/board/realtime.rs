//! The timer, the key matrix and the buzzer.

use super::{
    Pico,
    chip::{self, hal},
    gpio::{self, Function, Pull},
    pwm,
};
use crate::{Pins, Scan, Wiring};
use core::marker::PhantomData;
use n3310_firmware::{Realtime, Tone};

/// The parts of a [`Pico`] that its timer interrupt drives.
pub struct PicoRealtime<W> {
    #[cfg(feature = "usb-log")]
    usb: n3310_firmware::UsbLog<hal::usb::UsbBus>,
    wiring: PhantomData<W>,
}

impl<W: Wiring> PicoRealtime<W> {
    const PINS: Pins = Pico::<W>::PINS;
    const ROW_MASKS: [u32; 4] = {
        let [first, second, third, fourth] = Self::PINS.rows;
        [1 << first, 1 << second, 1 << third, 1 << fourth]
    };

    #[cfg_attr(not(feature = "usb-log"), expect(unused_variables))]
    pub(super) fn start(clocks: hal::clocks::ClocksManager) -> Self {
        let pull = match Self::PINS.scan {
            Scan::Low => Pull::Up,
            Scan::High => Pull::Down,
        };
        for (row, column) in Self::PINS.rows.into_iter().zip(Self::PINS.columns) {
            gpio::set(row, Self::PINS.scan == Scan::High);
            gpio::connect(row, Function::Software, Pull::None);
            gpio::connect(column, Function::Software, pull);
        }
        if let Some(buzzer) = Self::PINS.buzzer {
            gpio::make_output(buzzer, false);
        }
        chip::timer()
            .inte()
            .write(|enabled| enabled.alarm_0().set_bit());
        // SAFETY: interrupts stay masked until the firmware is ready for them.
        unsafe { cortex_m::peripheral::NVIC::unmask(chip::ALARM_INTERRUPT) };
        Self {
            #[cfg(feature = "usb-log")]
            usb: start_usb(clocks.usb_clock),
            wiring: PhantomData,
        }
    }
}

#[cfg(feature = "usb-log")]
fn start_usb(clock: hal::clocks::UsbClock) -> n3310_firmware::UsbLog<hal::usb::UsbBus> {
    use usb_device::bus::UsbBusAllocator;
    let (control, memory) = chip::usb_registers();
    let bus = hal::usb::UsbBus::new(control, memory, clock, true, &mut super::registers!(RESETS));
    let bus = cortex_m::singleton!(: UsbBusAllocator<hal::usb::UsbBus> = UsbBusAllocator::new(bus));
    n3310_firmware::UsbLog::new(bus.expect("a board starts once"))
}

impl<W: Wiring> Realtime for PicoRealtime<W> {
    fn now() -> u32 {
        chip::timer().timerawl().read().bits()
    }

    fn set_alarm(&mut self, time: u32) {
        let timer = chip::timer();
        timer
            .intr()
            .write(|raised| raised.alarm_0().clear_bit_by_one());
        // SAFETY: any time is valid.
        timer.alarm0().write(|alarm| unsafe { alarm.bits(time) });
    }

    fn drive_row(&mut self, row: usize) {
        // With no diodes, a driven idle row would short against the active one.
        let [first, second, third, fourth] = Self::ROW_MASKS;
        gpio::float(first | second | third | fourth);
        gpio::drive(Self::ROW_MASKS[row % 4]);
    }

    fn read_columns(&mut self) -> u8 {
        let joined = match Self::PINS.scan {
            Scan::Low => !gpio::levels(),
            Scan::High => gpio::levels(),
        };
        let [first, second, third, fourth] = Self::PINS.columns;
        if joined & (1 << first | 1 << second | 1 << third | 1 << fourth) == 0 {
            return 0;
        }
        let column = |pin: u8| (joined >> pin) as u8 & 1;
        column(first) | column(second) << 1 | column(third) << 2 | column(fourth) << 3
    }

    fn set_tone(&mut self, tone: Tone) {
        if let Some(buzzer) = Self::PINS.buzzer {
            pwm::set_tone(buzzer, tone);
        }
    }

    #[cfg(feature = "usb-log")]
    #[inline(never)]
    fn tick(&mut self) {
        self.usb.poll();
    }
}
