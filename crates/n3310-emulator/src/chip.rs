use crate::{
    Error, Image, Result,
    event::{EventKind, Halt, Report},
    harness::Harness,
};
use serde_json::json;
use std::{cmp::Reverse, collections::BTreeMap, ops::Range, time::Duration};

const FLASH: Range<u32> = 0x1000_0000..0x1020_0000;

/// An emulated RP2040 with 2 MB of flash and nothing on its pins.
///
/// A *marker* is any function in flash that is never inlined; a run stops before its first
/// instruction. All durations are emulated time.
pub struct Chip {
    pub(crate) harness: Harness,
    /// The latest run's report, with the events that nobody has taken yet.
    pub(crate) report: Report,
    image: Image,
    hard_fault: Option<String>,
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It reached the marker with this index.
    Marker(usize),
    /// Its time was up.
    Elapsed,
    /// The board has no power.
    Off,
    /// The firmware entered the USB boot loader.
    BootLoader,
    /// The processor faulted in a way that it cannot recover from.
    Lockup,
}

/// One line of a profile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FunctionCycles {
    /// The function's Rust path.
    pub name: String,
    /// The cycles spent in its own code, with whatever was inlined into it.
    pub cycles: u64,
}

impl Chip {
    /// Flashes `image` and powers the chip, ready to run its first instruction.
    pub fn start(image: &Image) -> Result<Self> {
        let mut chip = Self::unpowered(image)?;
        chip.power_on(0, 0)?;
        Ok(chip)
    }

    pub(crate) fn unpowered(image: &Image) -> Result<Self> {
        let mut chip = Self {
            harness: Harness::start()?,
            report: Report::default(),
            image: image.clone(),
            hard_fault: None,
        };
        chip.flash(image)?;
        Ok(chip)
    }

    pub(crate) fn flash(&mut self, image: &Image) -> Result<()> {
        self.image = image.clone();
        // The linker may also list the ELF file's own headers, which belong nowhere on the chip.
        (image.segments().iter())
            .filter(|segment| FLASH.contains(&segment.address))
            .try_for_each(|segment| {
                let offset = segment.address - FLASH.start;
                self.harness.call("program", json!([offset, segment.bytes]))
            })
    }

    pub(crate) fn power_on(&mut self, timer_micros: u32, noise: u32) -> Result<()> {
        self.hard_fault = None;
        let boot = json!({
            "vectorTable": self.image.section(".vector_table").map(|table| table.start),
            "secondStage": self.image.section(".boot2").is_some(),
            "timerMicros": timer_micros,
            "noise": noise,
        });
        self.harness.call("powerOn", json!([boot]))
    }

    /// Runs until one of `markers`, for at most `limit`.
    pub fn run(&mut self, markers: &[&str], limit: Duration) -> Result<Stop> {
        let addresses = (markers.iter())
            .map(|marker| Ok(self.image.symbol(marker)?.address))
            .collect::<Result<Vec<u32>>>()?;
        let arguments = json!([addresses, limit.as_nanos() as u64]);
        self.report = self.harness.call("run", arguments)?;
        for event in &self.report.events {
            if let EventKind::HardFault { address, cause } = &event.kind {
                let first = format!("{cause}, in {}", self.function_name(*address));
                self.hard_fault.get_or_insert(first);
            }
        }
        let marker = addresses.iter().position(|&at| at == self.report.address);
        Ok(match (self.report.halted, marker) {
            (Some(Halt::Off), _) => Stop::Off,
            (Some(Halt::BootLoader), _) => Stop::BootLoader,
            (Some(Halt::Lockup), _) => Stop::Lockup,
            (None, Some(index)) if self.report.reached => Stop::Marker(index),
            (None, _) => Stop::Elapsed,
        })
    }

    /// Runs to `marker` and returns the cycles that this took; not getting there is an error.
    pub fn run_to(&mut self, marker: &str, limit: Duration) -> Result<u64> {
        let before = self.cycles();
        match self.run(&[marker], limit)? {
            Stop::Marker(_) => Ok(self.cycles() - before),
            stop => Err(self.never_reached(marker, stop)),
        }
    }

    /// Explains why a run that should have reached `marker` ended in `stop`.
    pub fn never_reached(&self, marker: &str, stop: Stop) -> Error {
        let place = self.function_name(self.report.address);
        let instead = match (&self.hard_fault, stop) {
            (Some(fault), _) => format!("it had a hard fault ({fault})"),
            (None, Stop::Off) => "the board switched off".into(),
            (None, Stop::BootLoader) => "it entered the boot loader".into(),
            (None, Stop::Lockup) => format!("the processor locked up in {place}"),
            (None, _) => format!("after {:?} it was in {place}", self.time()),
        };
        Error::NeverReached {
            marker: marker.to_owned(),
            instead,
        }
    }

    /// The cycles spent awake so far. Sleep and waits for the flash chip do not count.
    pub fn cycles(&self) -> u64 {
        self.report.cycles
    }

    /// Those of [`cycles`](Self::cycles) that were spent in interrupt handlers.
    pub fn handler_cycles(&self) -> u64 {
        self.report.handler_cycles
    }

    /// The first two arguments of the `extern "C"` marker that the last run stopped at.
    pub fn arguments(&self) -> [u32; 2] {
        self.report.arguments
    }

    /// The emulated time so far.
    pub fn time(&self) -> Duration {
        Duration::from_nanos(self.report.nanos)
    }

    /// The most stack, in bytes, that was in use at once since the last reset.
    pub fn deepest_stack(&self) -> Result<u32> {
        let top = self.image.symbol("_stack_start")?.address;
        Ok(top.saturating_sub(self.report.lowest_stack))
    }

    /// The bytes of a static.
    pub fn read(&mut self, symbol: &str) -> Result<Vec<u8>> {
        let symbol = self.image.symbol(symbol)?;
        self.read_memory(symbol.address, symbol.size)
    }

    /// Bytes of RAM or flash.
    pub fn read_memory(&mut self, address: u32, length: u32) -> Result<Vec<u8>> {
        self.harness.call("read", json!([address, length]))
    }

    /// Overwrites the start of a static.
    pub fn write(&mut self, symbol: &str, bytes: &[u8]) -> Result<()> {
        self.write_memory(self.image.symbol(symbol)?.address, bytes)
    }

    /// Overwrites RAM or flash.
    pub fn write_memory(&mut self, address: u32, bytes: &[u8]) -> Result<()> {
        self.harness.call("write", json!([address, bytes]))
    }

    /// Starts counting cycles by function.
    pub fn start_profile(&mut self) -> Result<()> {
        self.harness.call("startProfile", json!([]))
    }

    /// Ends the count, and returns it with the costliest function first.
    pub fn take_profile(&mut self) -> Result<Vec<FunctionCycles>> {
        let samples: Vec<(u32, f64)> = self.harness.call("takeProfile", json!([]))?;
        let mut totals = BTreeMap::<&str, u64>::new();
        for (address, cycles) in samples {
            *totals.entry(self.function_name(address)).or_default() += cycles as u64;
        }
        let mut profile: Vec<FunctionCycles> = (totals.into_iter())
            .map(|(name, cycles)| FunctionCycles {
                name: name.to_owned(),
                cycles,
            })
            .collect();
        profile.sort_by_key(|function| Reverse(function.cycles));
        Ok(profile)
    }

    fn function_name(&self, address: u32) -> &str {
        let function = self.image.function_at(address);
        function.map_or("(unnamed code)", |symbol| &symbol.name)
    }
}
