use crate::{Chip, Image, Pcd8544, Result, Stop, event::EventKind};
use serde::Serialize;
use serde_json::json;
use std::{collections::BTreeMap, mem, time::Duration};

/// Which GPIO each part of the phone is soldered to.
///
/// This is written from the boards' netlists and not taken from the firmware, so that each checks
/// the other.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Wiring {
    /// The LCD's clock.
    pub lcd_clock: u8,
    /// The LCD's data.
    pub lcd_data: u8,
    /// The LCD's enable.
    pub lcd_enable: u8,
    /// The LCD's D/C.
    pub lcd_mode: u8,
    /// The LCD's reset.
    pub lcd_reset: u8,
    /// Whether the LCD's controller is a clone.
    pub lcd_is_clone: bool,
    /// The keypad's rows, top first.
    pub rows: [u8; 4],
    /// The keypad's columns, left first.
    pub columns: [u8; 4],
    /// Whether each key has a diode from its row to its column.
    pub diodes: bool,
    /// The pin that keeps the board on.
    pub power_latch: Option<u8>,
    /// The pin that senses the battery and the power key.
    pub battery: Option<u8>,
}

impl Wiring {
    /// The breadboard, and version 0 of the 3310_pico PCB.
    pub const PICO: Self = Self {
        lcd_clock: 18,
        lcd_data: 19,
        lcd_enable: 17,
        lcd_mode: 20,
        lcd_reset: 21,
        lcd_is_clone: false,
        rows: [6, 7, 8, 9],
        columns: [3, 4, 5, 2],
        diodes: false,
        power_latch: None,
        battery: None,
    };

    /// Version 1 of the 3310_pico PCB.
    pub const PICO_V1: Self = Self {
        power_latch: Some(16),
        battery: Some(26),
        ..Self::PICO
    };
}

/// What is feeding the board.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Supply {
    /// Whether USB is plugged in.
    pub usb: bool,
    /// Whether the power key is held.
    pub power_key: bool,
    /// The battery's voltage.
    pub battery_millivolts: u16,
}

/// A change of a probed pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// When it changed.
    pub time: Duration,
    /// Whether it rose.
    pub high: bool,
}

/// One write by the firmware to its flash chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlashWrite {
    /// When it began.
    pub time: Duration,
    /// How long it takes.
    pub duration: Duration,
    /// Where it is, from the start of flash.
    pub offset: u32,
    /// Whether it erases a sector, rather than programming a page.
    pub is_erase: bool,
}

/// An emulated phone: a [`Chip`] wired to an LCD, a keypad and a power supply.
pub struct Handset {
    /// The processor, for its cycles and memory. Run it through the handset, which feeds the parts.
    pub chip: Chip,
    /// The LCD.
    pub lcd: Pcd8544,
    /// Every write to flash so far.
    pub flash_writes: Vec<FlashWrite>,
    /// When the watchdog timed out.
    pub watchdog_resets: Vec<Duration>,
    /// What came over USB serial.
    pub serial: Vec<u8>,
    /// What would have misbehaved or done damage on a real board.
    pub violations: Vec<String>,
    /// What the chip's timer reads at power-on.
    pub timer_start_micros: u32,
    /// The seed of the chip's hardware noise.
    pub noise: u32,
    wiring: Wiring,
    edges: BTreeMap<u8, Vec<Edge>>,
}

impl Handset {
    /// A phone with `image` in its flash and USB plugged in, waiting for [`power_on`](Self::power_on).
    pub fn new(image: &Image, wiring: Wiring) -> Result<Self> {
        let mut chip = Chip::unpowered(image)?;
        chip.harness.call::<()>("wire", json!([wiring]))?;
        Ok(Self {
            chip,
            lcd: Pcd8544::new(wiring.lcd_is_clone, Duration::ZERO),
            flash_writes: Vec::new(),
            watchdog_resets: Vec::new(),
            serial: Vec::new(),
            violations: Vec::new(),
            timer_start_micros: 0,
            noise: 0,
            wiring,
            edges: BTreeMap::new(),
        })
    }

    /// Starts the chip from cold. Flash keeps what it held.
    pub fn power_on(&mut self) -> Result<()> {
        self.chip.power_on(self.timer_start_micros, self.noise)
    }

    /// Pulls the plug and the battery, even in the middle of a write to flash.
    pub fn cut_power(&mut self) -> Result<()> {
        self.chip.harness.call("cutPower", json!([]))
    }

    /// Stores another image, leaving the rest of flash as it is.
    pub fn flash(&mut self, image: &Image) -> Result<()> {
        self.chip.flash(image)
    }

    /// Changes what feeds the board.
    pub fn set_supply(&mut self, supply: Supply) -> Result<()> {
        self.chip.harness.call("setSupply", json!([supply]))
    }

    /// Closes or opens the switch between a row and a column, after `delay`.
    pub fn set_contact(
        &mut self,
        [row, column]: [u8; 2],
        closed: bool,
        delay: Duration,
    ) -> Result<()> {
        let arguments = json!([row, column, closed, delay.as_nanos() as u64]);
        self.chip.harness.call("setContact", arguments)
    }

    /// Starts recording a pin's edges.
    pub fn probe(&mut self, pin: u8) -> Result<()> {
        self.chip.harness.call("probe", json!([pin]))
    }

    /// The edges of a probed pin so far. Pins start low.
    pub fn edges(&self, pin: u8) -> &[Edge] {
        self.edges.get(&pin).map_or(&[], Vec::as_slice)
    }

    /// Runs until one of `markers`, for at most `limit`.
    pub fn run(&mut self, markers: &[&str], limit: Duration) -> Result<Stop> {
        let stop = self.chip.run(markers, limit)?;
        for event in mem::take(&mut self.chip.report.events) {
            self.observe(event.kind, Duration::from_nanos(event.nanos));
            self.violations.append(&mut self.lcd.take_violations());
        }
        Ok(stop)
    }

    fn observe(&mut self, event: EventKind, time: Duration) {
        match event {
            EventKind::PowerOn => self.lcd = Pcd8544::new(self.wiring.lcd_is_clone, time),
            EventKind::LcdReset { held } => self.lcd.set_reset(held, time),
            EventKind::LcdByte { byte, data } => self.lcd.receive(byte, data),
            EventKind::Edge { pin, high } => {
                self.edges.entry(pin).or_default().push(Edge { time, high });
            }
            EventKind::FlashWrite {
                erase,
                offset,
                lasts,
            } => self.flash_writes.push(FlashWrite {
                time,
                duration: Duration::from_nanos(lasts),
                offset,
                is_erase: erase,
            }),
            EventKind::Serial { bytes } => self.serial.extend(bytes),
            EventKind::Violation { message } => self.violations.push(message),
            EventKind::Reset { timed_out: true } => self.watchdog_resets.push(time),
            EventKind::Reset { timed_out: false } | EventKind::HardFault { .. } => {}
        }
    }
}
