//! n3310 on a Teensy 4.0.
//!
//! | Signal | Pins |
//! |---|---|
//! | LCD clock, data | 13, 11 |
//! | LCD enable, D/C, reset | 10, 14, 15 |
//! | Keypad columns, rows | 2 to 5, 6 to 9 |
//! | Buzzer | 23 |
#![no_std]

#[cfg(target_os = "none")]
mod board;

#[cfg(target_os = "none")]
pub use board::{Teensy40, TeensyRealtime};
#[cfg(target_os = "none")]
pub use teensy4_bsp as bsp;
