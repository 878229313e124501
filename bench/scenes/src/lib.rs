//! Drawing scenes, timed in Cortex-M0+ cycles by `cargo xtask bench`.
//!
//! Each scene is written once, for any [`Painter`](painter::Painter): the engine, embedded-graphics,
//! and the per-pixel reference that the engine's picture must match.
#![no_std]

#[allow(missing_docs, reason = "each is named for its size and kind")]
pub mod assets;
mod engine;
mod model;
pub mod painter;
#[allow(missing_docs, reason = "it is the tests' module")]
#[path = "../../../crates/n3310-core/tests/graphics/reference/mod.rs"]
pub mod reference;
mod scenes;

pub use model::Model;
use n3310_core::graphics::{Canvas, Shade};
pub use scenes::scenes;

/// The scenes as the per-pixel reference draws them.
pub const SCENES: &[Scene] = scenes();

/// Something to draw with a painter.
pub struct Scene<Painter = Model> {
    /// What the command line and the results call it.
    pub name: &'static str,
    /// What it shows.
    pub description: &'static str,
    /// The most cycles that it should take, for the scenes that we have set a target.
    pub target: Option<u64>,
    /// Draws it.
    pub draw: fn(&mut Painter),
}

/// What scenes are drawn over: with both colours in it, masks and paper show in the result.
const BACKGROUND: Shade = Shade::new(13);

/// A canvas that is ready for a scene.
pub fn background() -> Canvas {
    let mut canvas = Canvas::new();
    canvas.overlay(BACKGROUND);
    canvas
}
