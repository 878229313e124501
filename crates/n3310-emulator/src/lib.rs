//! Runs firmware on an emulated Raspberry Pi Pico.
//!
//! A [`Chip`] is a bare RP2040: it runs an [`Image`] to a marker, counts cycles, reads memory and
//! profiles. A [`Handset`] adds the phone around it: LCD, keypad, battery and scope probes.
//!
//! The processor is [rp2040js](https://github.com/wokwi/rp2040js), which runs under Node.js and
//! is fetched with npm into the user's cache folder on first use. Cycles repeat exactly, and are
//! those of a warm flash cache.
//!
//! ```no_run
//! use n3310_emulator::{Chip, Image};
//! use std::time::Duration;
//!
//! let mut chip = Chip::start(&Image::read("bench.elf")?)?;
//! chip.run_to("scene_begins", Duration::from_secs(1))?;
//! let cycles = chip.run_to("scene_ends", Duration::from_secs(1))?;
//! println!("{cycles} cycles drew {:?}", chip.read("PICTURE")?);
//! # Ok::<(), n3310_emulator::Error>(())
//! ```

mod chip;
mod error;
mod event;
mod handset;
mod harness;
mod image;
mod install;
mod pcd8544;

pub use chip::{Chip, FunctionCycles, Stop};
pub use error::{Error, Result};
pub use handset::{Edge, FlashWrite, Handset, Supply, Wiring};
pub use image::{Image, Segment, Symbol};
pub use install::install;
pub use pcd8544::Pcd8544;
