//! The screen that a stopped game leaves behind.

use super::{Canvas, Color, Rect, Text, fonts};
use crate::WIDTH;

/// Replaces the canvas with the screen that tells why a game stopped. It keeps its orientation.
pub fn draw_crash(canvas: &mut Canvas, message: &str) {
    canvas.reset(canvas.size().width != WIDTH);
    let width = canvas.size().width;
    canvas.text(Text::new("STOPPED").font(&fonts::SMALL), (1, 1));
    canvas.fill(Rect::new(0, 0, width, 7), Color::Invert);
    canvas.text(Text::new(message).font(&fonts::SMALL).wrap(width), (0, 8));
}
