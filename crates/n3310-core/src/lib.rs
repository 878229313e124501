//! The part of n3310 that knows no platform: the frame step, drawing, sound, input, saves and
//! replays. Games use it through the `n3310` crate; platforms drive it through [`runtime`].
#![no_std]

#[cfg(test)]
extern crate std;

pub mod config;
mod error;
mod game;
pub mod graphics;
pub mod input;
pub mod map;
pub mod math;
pub mod phone;
mod picture;
mod random;
pub mod replay;
pub mod runtime;
pub mod save;
pub mod sound;
mod truncating;

/// Lets the asset macros write ROM data as byte strings, which compile much faster than lists.
#[doc(hidden)]
pub use bytemuck::must_cast as __cast_rom;
pub use config::Config;
pub use error::{Error, Result};
pub use game::Game;
pub use phone::Phone;
pub use picture::{HEIGHT, Picture, WIDTH};
pub use random::{Random, RandomRange};
