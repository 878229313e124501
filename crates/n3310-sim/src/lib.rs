//! The simulated phone that n3310's desktop and web hosts share.
//!
//! A game reaches [`extension`] through the `n3310` crate. [`host`] is for the code that owns a
//! window, a page or a terminal: it supplies time, input and a GPU, and holds no other logic.
#![no_std]

#[cfg(test)]
extern crate std;

mod camera;
mod clock;
mod controls;
mod debug_overlay;
pub mod extension;
mod layout;
mod machine;
mod paint;
mod phone_frame;
mod render;
mod saves;
mod session;
mod simulator;

/// What a host uses to run a game.
pub mod host {
    pub use crate::camera::Camera;
    pub use crate::controls::{Controls, Gamepad};
    pub use crate::machine::{Guard, Machine, Unstarted};
    pub use crate::render::{Gpu, Pass, Quad};
    pub use crate::saves::{Saves, Storage};
    pub use crate::session::{Platform, Session};
    pub use crate::simulator::{Simulator, VIEW_KEYS_HINT, Viewport, Window};
}
