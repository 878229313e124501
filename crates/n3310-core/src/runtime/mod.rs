//! What a platform uses to run a game. Games need none of it.
//!
//! A platform makes a [`Runner`] from a [`Start`]. For each frame it passes in an [`Input`],
//! presents the [`Output`], draws if anyone will see it, and waits for the frame's duration.
//!
//! The records are plain bytes with one layout on every target, so `n3310 verify` can feed them to
//! a native program, a wasm module or the RAM of an emulated chip.

mod frame_timer;
mod key_latch;
mod records;
mod runner;
mod tone_queue;

pub use bytemuck;
pub(crate) use frame_timer::FrameTimer;
pub use key_latch::KeyLatch;
pub(crate) use records::plain_bytes;
pub use records::{Input, Output, Start, Status, TraceFrame};
pub use runner::{Log, Play, Runner};
pub use tone_queue::{ToneQueue, has_come};

pub use crate::save::record::{GameId, MAX_RECORD_BYTES, RecordError, checksum};
pub use crate::save::slot::SaveData;
pub use crate::sound::frame_tones::{FrameTones, ToneChange};
