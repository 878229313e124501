//! Drawing.

use crate::Picture;

/// What most games need of this module.
pub mod prelude {
    pub use super::Canvas;
}

/// The screen that a game draws on.
#[derive(Default)]
pub struct Canvas {}

impl Canvas {
    /// A blank landscape canvas.
    pub const fn new() -> Self {
        Self {}
    }

    /// Clears the pixels, the camera and the clip for a new frame.
    pub fn reset(&mut self, _portrait: bool) {}

    /// Repacks the pixels in the LCD's order.
    pub fn pack(&self, picture: &mut Picture) {
        *picture = Picture::BLANK;
    }
}

/// Replaces the canvas with the screen that tells why a game stopped.
pub fn draw_crash(_canvas: &mut Canvas, _message: &str) {}
