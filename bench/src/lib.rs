//! Drawing scenes, timed in Cortex-M0+ cycles by `cargo xtask bench`.
//!
//! Each scene is written once, for any [`Painter`](painter::Painter): the engine, embedded-graphics,
//! and the per-pixel reference that the engine's picture must match.
#![no_std]

mod assets;
mod engine;
mod model;
pub mod painter;
mod peer;
#[path = "../../crates/n3310-core/tests/graphics/reference/mod.rs"]
mod reference;
mod scenes;

pub use model::Model;
use n3310_core::graphics::{Canvas, Shade};
pub use peer::Lcd;
pub use scenes::SCENES;

/// Something to draw, ready for each painter.
pub struct Scene {
    /// What the command line and the results call it.
    pub name: &'static str,
    /// What it shows.
    pub description: &'static str,
    /// The most cycles that it should take, for the scenes that we have set a target.
    pub target: Option<u64>,
    /// Draws it with n3310.
    pub engine: fn(&mut Canvas),
    /// Draws it with embedded-graphics.
    pub peer: fn(&mut Lcd),
    /// Draws it pixel by pixel.
    pub model: fn(&mut Model),
}

/// What scenes are drawn over: with both colours in it, masks and paper show in the result.
const BACKGROUND: Shade = Shade::new(13);

/// A canvas that is ready for a scene.
pub fn background() -> Canvas {
    let mut canvas = Canvas::new();
    canvas.overlay(BACKGROUND);
    canvas
}
