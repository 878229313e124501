//! A script, played on the shipped image on the emulated board.
//!
//! The firmware calls empty marker functions around each part of a frame. The run stops at them
//! to overwrite the seed, the save and each frame's input, and to read the output. Pictures come
//! from the model of the LCD, and so have been over the SPI bus.

use std::time::Duration;
use std::vec;

use anyhow::{Result, bail, ensure};
use n3310_build::Project;
use n3310_core::runtime::bytemuck::{self, Pod};
use n3310_core::runtime::{Input, Output, Status, TraceFrame};
use n3310_emulator::{Chip, Handset, Stop, Supply, Wiring};

use super::{Board, Firmware, Options};
use crate::script::Script;

/// Emulated time, well past the watchdog's.
const LIMIT: Duration = Duration::from_secs(10);
const PLUGGED_IN: Supply = Supply {
    usb: true,
    power_key: false,
    battery_millivolts: 4200,
};

/// The awake cycles from the start of one frame to the start of the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameCycles {
    /// Input, the game's `update` and the sequencer.
    pub update: u64,
    /// Clearing the canvas, and the game's `draw`.
    pub draw: u64,
    /// All else, with every interrupt.
    pub drivers: u64,
}

impl FrameCycles {
    pub fn total(&self) -> u64 {
        self.update + self.draw + self.drivers
    }
}

pub struct Run {
    handset: Handset,
    inputs: vec::IntoIter<Input>,
}

impl Run {
    /// Builds the game, and runs it up to its first frame.
    pub fn compile(project: &Project, board: Board, script: &Script) -> Result<(Firmware, Self)> {
        let wiring = board.emulated_wiring()?;
        n3310_emulator::install()?;
        let firmware = Firmware::compile(project, board, &Options::default())?;
        let run = Self::start(&firmware, wiring, script)?;
        Ok((firmware, run))
    }

    fn start(firmware: &Firmware, wiring: Wiring, script: &Script) -> Result<Self> {
        let mut handset = Handset::new(&firmware.image, wiring)?;
        handset.set_supply(PLUGGED_IN)?;
        handset.power_on()?;
        let mut run = Self {
            handset,
            inputs: script.inputs.clone().into_iter(),
        };
        run.run_to("n3310_before_setup")?;
        run.overwrite_argument(&script.start)?;
        run.run_to("n3310_before_update")?;
        Ok(run)
    }

    pub fn chip(&mut self) -> &mut Chip {
        &mut self.handset.chip
    }

    fn frame(&mut self, input: Input) -> Result<(TraceFrame, FrameCycles)> {
        let start = self.chip().cycles();
        self.overwrite_argument(&input)?;
        let update = self.run_to("n3310_after_update")?;
        self.run_to("n3310_before_draw")?;
        let draw = self.run_to("n3310_after_draw")?;
        self.run_to("n3310_after_frame")?;
        let frame = self.read_frame()?;
        if frame.output.status() == Status::Running {
            self.run_to("n3310_before_update")?;
        } else {
            self.inputs = vec::IntoIter::default();
        }
        let drivers = self.chip().cycles() - start - update - draw;
        Ok((
            frame,
            FrameCycles {
                update,
                draw,
                drivers,
            },
        ))
    }

    fn read_frame(&mut self) -> Result<TraceFrame> {
        let [output, picture] = self.chip().arguments();
        let output: Output = self.read(output)?;
        ensure!(
            self.handset.lcd.is_on() == output.display(),
            "the LCD is not on or off as the game asked"
        );
        // Nothing is sent to a display that is off.
        let picture = if output.display() {
            self.handset.lcd.picture()
        } else {
            self.read(picture)?
        };
        Ok(TraceFrame { output, picture })
    }

    /// Returns the cycles that it took outside interrupts.
    fn run_to(&mut self, marker: &str) -> Result<u64> {
        let outside_interrupts = |chip: &Chip| chip.cycles() - chip.handler_cycles();
        let before = outside_interrupts(self.chip());
        match self.handset.run(&[marker, "n3310_after_crash"], LIMIT)? {
            Stop::Marker(0) => {}
            Stop::Marker(_) => {
                let [text, length] = self.chip().arguments();
                let message = self.chip().read_memory(text, length)?;
                bail!(
                    "the game crashed on the board: {}",
                    String::from_utf8_lossy(&message)
                );
            }
            stop => return Err(self.chip().never_reached(marker, stop).into()),
        }
        if let Some(violation) = self.handset.violations.first() {
            bail!("the firmware broke a rule of the hardware: {violation}");
        }
        Ok(outside_interrupts(self.chip()) - before)
    }

    fn overwrite_argument(&mut self, record: &impl Pod) -> Result<()> {
        let [address, _] = self.chip().arguments();
        Ok(self
            .chip()
            .write_memory(address, bytemuck::bytes_of(record))?)
    }

    fn read<T: Pod>(&mut self, address: u32) -> Result<T> {
        let bytes = self.chip().read_memory(address, size_of::<T>() as u32)?;
        Ok(bytemuck::pod_read_unaligned(&bytes))
    }
}

impl Iterator for Run {
    type Item = Result<(TraceFrame, FrameCycles)>;

    fn next(&mut self) -> Option<Self::Item> {
        let input = self.inputs.next()?;
        Some(self.frame(input))
    }
}
