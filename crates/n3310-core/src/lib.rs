//! The part of n3310 that knows no platform: the frame step, drawing, sound, input and replays.
#![no_std]

pub mod graphics;
pub mod map;
mod picture;

pub use picture::{HEIGHT, Picture, WIDTH};
