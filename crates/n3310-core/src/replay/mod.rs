//! Replay files: the inputs of a run, as text that a person can write.
//!
//! ```
//! # use n3310_core::{input::Key, replay::Replay};
//! let replay = Replay::parse("n3310-replay 1\nseed 7\n30 5\n32 -\nend 600\n")?;
//! assert_eq!((replay.start().seed, replay.frames()), (7, 600));
//! assert_eq!(replay.inputs().nth(31).unwrap().keys, Key::Five.into());
//! # Ok::<(), n3310_core::replay::ReplayError>(())
//! ```

mod error;
mod line;
mod read;
mod write;

pub use error::{Problem, ReplayError};
pub use read::Replay;
pub use write::write_replay;

const HEADER: &str = "n3310-replay";
const FORMAT: u64 = 1;

/// The longest replay: 19 days at 60 frames a second.
pub const MAX_FRAMES: u32 = 100_000_000;
