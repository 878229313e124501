//! The frame step, as a game and a platform see it.

mod frame_step;
mod input;
mod replay;
mod rig;
mod saves;
mod sequencer;
mod tone_queue;
mod tunes;
