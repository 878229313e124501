//! n3310 on a Raspberry Pi Pico or Pico 2. The target picks the chip, and a [`Wiring`] the pins.
//!
//! ```
//! use n3310_pico::{Pins, Wiring};
//!
//! struct MyWiring;
//!
//! impl Wiring for MyWiring {
//!     const PINS: Pins = Pins { buzzer: Some(22), motor: None, ..Pins::BREADBOARD };
//! }
//! // n3310::main!(MyGame, board = Pico<MyWiring>);
//! ```
#![no_std]

#[cfg(target_os = "none")]
mod board;
mod pins;

#[cfg(target_os = "none")]
pub use board::{Pico, PicoRealtime, hal};
pub use pins::{Breadboard, Lamp, PcbV1, Pins, Scan, Wiring};
