//! Smooth shapes and text at the window's resolution, for extensions.

mod color;
mod geometry;
mod shape;
mod stroke_font;

pub use color::Color;
pub use geometry::{Area, Position, Space};
pub use shape::Shape;

use crate::render::Quad;

/// Draws shapes and text over or behind the LCD. It starts in the window's space, where a unit is
/// one physical pixel.
pub struct Painter<'a> {
    space: Space,
    sink: &'a mut dyn FnMut(&Quad),
}

impl<'a> Painter<'a> {
    pub(crate) fn new(sink: &'a mut dyn FnMut(&Quad)) -> Self {
        let space = Space::WINDOW;
        Self { space, sink }
    }

    /// A painter whose positions and sizes are measured in `space`.
    pub fn within(&mut self, space: Space) -> Painter<'_> {
        let sink = &mut *self.sink;
        Painter { space, sink }
    }

    /// Draws a shape over those drawn before it.
    pub fn shape(&mut self, shape: &Shape) {
        (self.sink)(&shape.quad(self.space));
    }

    /// Draws a straight line with round ends.
    pub fn line(&mut self, from: Position, to: Position, width: f32, color: Color) {
        self.shape(&Shape::line(from, to, width).color(color));
    }

    /// Draws monospaced text from its top left corner. A capital is `height` tall, each character
    /// is as wide as that, and `\n` starts a line twice that far down. Characters outside ASCII
    /// show as `?`.
    pub fn text(&mut self, text: &str, corner: Position, height: f32, color: Color) {
        let unit = height / stroke_font::CAPITAL_HEIGHT;
        let mut cell = corner;
        // Each character has one byte that is not a UTF-8 continuation.
        for byte in text.bytes().filter(|byte| byte & 0xc0 != 0x80) {
            if byte == b'\n' {
                cell = Position::new(corner.x, cell.y + 2.0 * height);
                continue;
            }
            stroke_font::trace(byte, &mut |from, to| {
                let width = stroke_font::PEN_WIDTH * unit;
                self.line(cell + from * unit, cell + to * unit, width, color);
            });
            cell.x += height;
        }
    }
}
