//! The buzzer's one voice: notes, tunes, and the player that sequences them on game time.

mod clip;
pub(crate) mod frame_tones;
#[doc(hidden)]
pub mod notation;
mod note;
mod pitch;
mod playback;
mod player;
mod slide;
mod tune;

pub use clip::{Clip, Playable, Sound};
pub use note::{Note, Tone};
pub use pitch::Pitch;
pub use playback::Playback;
pub use player::{Player, Ticket};
pub use slide::Slide;
pub use tune::Tune;
