//! What scenes are made of.
//!
//! The engine's painter is inlined whole, so a scene compiles to the calls that a game would make.
//! Positions, sizes and assets come through `black_box`, so that none is known while compiling.

use crate::assets::{Art, Level};
use crate::reference::Look;
use n3310_core::graphics::prelude::*;

/// A shape.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "each is the engine's shape of that name")]
pub enum Figure<'a> {
    Pixel(Point),
    Rect(Rect),
    Rounded(Rect, i32),
    Circle(Point, i32),
    Ellipse(Rect),
    Line(Point, Point),
    Polyline(&'a [Point]),
    Triangle(Point, Point, Point),
    Strip(&'a [Point]),
    Fan(&'a [Point]),
    Polygon(&'a [Point]),
}

/// A paint.
#[derive(Clone, Copy)]
pub enum Coat {
    /// One colour.
    Solid(Color),
    /// A shade of ink.
    Shade(Shade),
    /// A shade of paper.
    Fade(Shade),
    /// An opaque pattern.
    Pattern([u8; 8]),
    /// A gradient from solid to blank between two points.
    Linear(Point, Point),
    /// A gradient from solid at a point to blank at a radius.
    Radial(Point, i32),
    /// The function [`plaid`].
    Function,
}

/// A game's own paint.
#[inline(always)]
pub fn plaid(at: Point) -> Color {
    if (at.x ^ at.y) & 6 == 0 { Ink } else { Paper }
}

/// How text is drawn, in the 5x7 font.
#[derive(Clone, Copy)]
pub enum Lettering {
    /// In ink.
    Plain,
    /// In paper.
    Paper,
    /// In ink, with an outline of paper.
    Outlined,
    /// Centred under its point, and wrapped to a width at which it breaks into these lines.
    Wrapped(i32, &'static [&'static str]),
}

/// Something that can draw a scene.
pub trait Painter {
    /// Turns the screen to paper.
    fn clear(&mut self);
    /// Fills a shape.
    fn fill(&mut self, figure: Figure, coat: Coat);
    /// Outlines a shape in ink.
    fn stroke(&mut self, figure: Figure);
    /// Draws a sprite, perhaps with options.
    fn sprite(&mut self, art: &'static Art, look: Option<Look>, at: Point);
    /// Draws text.
    fn text(&mut self, text: &str, lettering: Lettering, at: Point);
    /// Draws "Score " and a number.
    fn score(&mut self, score: u32, at: Point);
    /// Draws a layer of tiles.
    fn tiles(&mut self, level: &'static Level, at: Point);
    /// Runs `draw` with the camera at a point, and clipped to a window in the world.
    fn viewed(&mut self, camera: Point, window: Rect, draw: impl FnOnce(&mut Self));
    /// Draws a disc of ink with a hole of paper on a new 32x32 surface, and that surface on `at`.
    fn surface(&mut self, disc: Circle, hole: Rect, at: Point);
}
