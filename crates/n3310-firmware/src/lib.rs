//! The firmware that every board shares: the frame loop, the LCD and keypad drivers, saves in
//! flash, power, and the screen that tells of a crash.
//!
//! A board supplies only its chip's registers, by implementing [`Board`], [`Realtime`] and
//! [`Flash`]. Any Cortex-M chip will do.
#![no_std]
// On a host the drivers have no caller but their tests.
#![cfg_attr(not(target_os = "none"), allow(dead_code))]

#[cfg(test)]
extern crate std;

mod battery;
mod board;
mod extension;
mod flash;
mod keypad;
mod lcd;
mod panel;
mod save_timer;
mod square_wave;
mod store;
#[cfg(target_os = "none")]
#[doc(hidden)]
pub mod system;

pub use board::{Board, Realtime};
pub use extension::Extension;
pub use flash::{Flash, PAGE_BYTES, SECTOR_BYTES};
pub use lcd::LcdMode;
pub use n3310_core::{
    phone::Backlight,
    runtime::{Input, Output},
    sound::Tone,
};
pub use panel::Panel;
pub use square_wave::SquareWave;
#[cfg(target_os = "none")]
pub use system::on_alarm;
#[cfg(all(target_os = "none", feature = "usb-log"))]
pub use system::usb_log::UsbLog;
