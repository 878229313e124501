//! What most games write by hand: screens, menus, dialogue, animation, collision and physics.
//!
//! Games reach it as `n3310::kit`, with the `kit` feature of `n3310`. It has no heap, gives the
//! same results on every platform, and adds nothing to a game but the pieces that it uses.
//!
//! A piece is a plain value in your game's state, with an `update` to call from yours and a `draw`
//! to call from yours.
#![no_std]

mod animation;
mod camera;
mod collision;
mod dialogue;
mod keys;
mod menu;
mod mover;
pub mod number;
mod particles;
mod pause;
pub mod physics;
mod saved_game;
mod screens;
mod settings;
mod timer;
mod tween;

pub use animation::Animation;
pub use camera::Camera;
pub use collision::{Touches, pixels_touch};
pub use dialogue::Dialogue;
pub use menu::Menu;
pub use mover::{Contacts, Mover, Solidity};
pub use particles::{Burst, Particles};
pub use pause::{Pause, PauseMenu};
pub use saved_game::SavedGame;
pub use screens::{Screens, Transition};
pub use settings::SettingsMenu;
pub use timer::Timer;
pub use tween::{Blend, Ease, Tween};

/// All of the kit: `use n3310::kit::prelude::*;`.
pub mod prelude {
    pub use crate::number::*;
    pub use crate::physics::*;
    pub use crate::{
        Animation, Burst, Camera, Contacts, Dialogue, Ease, Menu, Mover, Particles, Pause,
        PauseMenu, SavedGame, Screens, SettingsMenu, Solidity, Timer, Touches, Transition, Tween,
        pixels_touch,
    };
}

use n3310_core::Phone;
use n3310_core::graphics::{Canvas, Point};

/// Rounded up, so that what should last a whole number of frames does not last one more.
fn frame_micros(phone: &Phone) -> u32 {
    1_000_000_u32.div_ceil(phone.fps())
}

/// Draws in the screen's own coordinates, wherever the camera is.
fn on_screen(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    let camera = canvas.camera();
    canvas.set_camera(Point::ZERO);
    draw(canvas);
    canvas.set_camera(camera);
}
