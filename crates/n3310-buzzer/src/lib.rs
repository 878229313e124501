//! The sound of the 3310's buzzer, for n3310 on the desktop and the web.
//!
//! A [`Voice`] turns tones into samples. A [`Synth`] times a live game's frames for it, a
//! [`Recorder`] does so for a file, and with the `device` feature a `Speaker` plays a synth on
//! the system's sound device.
#![no_std]

#[cfg(feature = "device")]
extern crate std;

mod filter;
mod recorder;
#[cfg(feature = "device")]
mod speaker;
mod synth;
mod tone_renderer;
mod voice;

pub use recorder::Recorder;
#[cfg(feature = "device")]
pub use speaker::{NoSound, Speaker};
pub use synth::Synth;
pub use voice::{Voice, to_i16};
