//! Drawing: a [`Canvas`], the [`Shape`]s and [`Paint`]s to fill it with, [`Sprite`]s and [`Text`].
//!
//! ```
//! use n3310_core::graphics::prelude::*;
//!
//! let mut canvas = Canvas::new();
//! canvas.fill(Rect::new(0, 0, 4, 3), Shade::new(32));
//! canvas.text(text!("{}", 7).font(&fonts::SMALL), (5, 0));
//! assert_picture!(canvas, [
//!     "#.#..###",
//!     ".#.#...#",
//!     "#.#....#",
//!     "......#.",
//!     "......#.",
//! ]);
//! ```
//!
//! Drawing cannot fail: any coordinate or size is clipped, in time bounded by what is on screen.

#[doc(hidden)]
pub mod art;
mod bands;
mod bits;
mod canvas;
mod crash;
mod divide;
#[cfg(feature = "embedded-graphics")]
mod embedded;
pub mod fonts;
mod geometry;
mod pack;
mod paint;
mod rect;
mod shape;
mod sprite;
mod stencil;
mod surface;
#[doc(hidden)]
pub mod testing;
mod text;
mod tiles;
mod unroll;

pub use canvas::Canvas;
pub use crash::draw_crash;
pub use geometry::{Align, Point, Size};
pub use paint::{Color, Gradient, Paint, Pattern, Shade};
pub use rect::Rect;
pub use shape::{
    Circle, Ellipse, Line, Polygon, Polyline, RoundedRect, Shape, Triangle, TriangleFan,
    TriangleStrip,
};
pub use sprite::{Format, Layout, Sprite, Tag, TagOrder};
pub use surface::Surface;
#[doc(hidden)]
pub use text::Content as TextContent;
pub use text::{Font, FontCells, FontMetrics, Glyph, Text};
pub use tiles::{Tile, TileLayer};

/// What most games need of this module.
pub mod prelude {
    pub use super::Color::{Ink, Invert, Paper};
    pub use super::{
        Align, Canvas, Circle, Color, Ellipse, Font, Gradient, Line, Paint, Pattern, Point,
        Polygon, Polyline, Rect, Shade, Shape, Size, Sprite, Surface, Text, Tile, TileLayer,
        Triangle, TriangleFan, TriangleStrip, fonts,
    };
    pub use crate::{assert_picture, font, sprite, text};
}
