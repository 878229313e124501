#![allow(unsafe_code)]

mod buzzer;
mod flash;
mod lcd;
mod realtime;
mod watchdog;

use buzzer::Buzzer;
use core::task::Poll;
use imxrt_rt as _;
use lcd::LcdBus;
use n3310_firmware::{Board, LcdMode};
pub use realtime::TeensyRealtime;
use teensy4_bsp::{
    board,
    hal::{
        gpio::{Input, Output, Port},
        iomuxc::{self, Config, DriveStrength, Hysteresis, OpenDrain, PullKeeper},
        trng::Trng,
    },
};

const LCD_HZ: u32 = 3_900_000;

/// A Teensy 4.0 on a breadboard.
pub struct Teensy40 {
    lcd: LcdBus,
    lcd_reset: Output,
    noise: Trng,
}

impl Board for Teensy40 {
    type Realtime = TeensyRealtime;

    fn start() -> (Self, TeensyRealtime) {
        let mut chip = board::t40(board::instances());
        let pins = chip.pins;
        let lcd_reset = output(&mut chip.gpio1, pins.p15);
        lcd_reset.clear();
        let spi_pins = board::LpspiPins {
            sdo: pins.p11,
            sdi: pins.p12,
            sck: pins.p13,
        };
        let lcd = LcdBus::new(
            board::lpspi(chip.lpspi4, spi_pins, LCD_HZ),
            chip.dma[lcd::DMA_CHANNEL]
                .take()
                .expect("the chip has 32 channels"),
            output(&mut chip.gpio2, pins.p10),
            output(&mut chip.gpio1, pins.p14),
        );
        let (row_port, column_port) = (&mut chip.gpio2, &mut chip.gpio4);
        let realtime = TeensyRealtime::start(
            chip.gpt1,
            [
                row(row_port, pins.p6),
                row(row_port, pins.p7),
                row(row_port, pins.p8),
                row(row_port, pins.p9),
            ],
            [
                column(column_port, pins.p2),
                column(column_port, pins.p3),
                column(column_port, pins.p4),
                column(column_port, pins.p5),
            ],
            Buzzer::new(chip.flexpwm4, pins.p23),
            chip.usb,
        );
        watchdog::start(&mut chip.ccm);
        let board = Self {
            lcd,
            lcd_reset,
            noise: chip.trng,
        };
        (board, realtime)
    }

    fn noise(&mut self) -> u64 {
        let mut word = || loop {
            if let Poll::Ready(word) = self.noise.next_u32() {
                // A generator that fails its self-test only makes the game less random.
                break u64::from(word.unwrap_or_default());
            }
        };
        word() << 32 | word()
    }

    fn set_lcd_reset(&mut self, held: bool) {
        set(&self.lcd_reset, !held);
    }

    fn write_lcd(&mut self, mode: LcdMode, bytes: &[u8], sleep: impl FnOnce(u32)) {
        self.lcd.write(mode, bytes, sleep);
    }

    fn feed_watchdog(&mut self) {
        watchdog::feed();
    }

    fn was_reset_by_watchdog(&self) -> bool {
        watchdog::caused_reset()
    }

    fn restart(&mut self) -> ! {
        cortex_m::peripheral::SCB::sys_reset()
    }

    fn enter_boot_loader(&mut self) {
        // SAFETY: the board's second chip watches for this breakpoint, and takes over.
        unsafe { core::arch::asm!("bkpt #251") };
    }
}

fn set(pin: &Output, high: bool) {
    if high { pin.set() } else { pin.clear() }
}

fn output<const PORT: u8>(port: &mut Port, pin: impl iomuxc::gpio::Pin<PORT>) -> Output {
    port.output(pin).expect("the pin is on this port")
}

/// Open drain: with no diodes, an idle row that was driven high would short against the active one.
fn row<const PORT: u8>(port: &mut Port, mut pin: impl iomuxc::gpio::Pin<PORT>) -> Output {
    const PAD: Config = Config::zero()
        .set_open_drain(OpenDrain::Enabled)
        .set_drive_strength(DriveStrength::R0);
    iomuxc::configure(&mut pin, PAD);
    let row = output(port, pin);
    row.set();
    row
}

fn column<const PORT: u8>(port: &mut Port, mut pin: impl iomuxc::gpio::Pin<PORT>) -> Input {
    const PAD: Config = Config::zero()
        .set_pull_keeper(Some(PullKeeper::Pullup22k))
        .set_hysteresis(Hysteresis::Enabled);
    iomuxc::configure(&mut pin, PAD);
    port.input(pin).expect("the pin is on this port")
}
