//! Text, and how it is laid out.

mod cells;
mod font;
mod lines;
mod setter;
mod style;

use super::{Align, Canvas, Color, Point, Rect, Shade, Shape, Size};
use crate::truncating::Truncating;
pub use cells::Cells as FontCells;
use core::fmt::{Arguments, Write};
pub use font::{Font, FontMetrics, Glyph};
use heapless::string::StringView;
use style::Style;

/// [`Text`](crate::graphics::Text) that is formatted as by `format!`, but without a heap.
///
/// It may come to [`Text::FORMAT_LIMIT`](crate::graphics::Text::FORMAT_LIMIT) bytes. Like
/// `format_args!`, it borrows its arguments, so to keep one in a variable, add its options after:
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// # let (mut canvas, lives) = (Canvas::new(), 3);
/// let label = text!("Lives {}", lives - 1);
/// let label = label.font(&fonts::SMALL);
/// canvas.stroke(Rect::at((2, 2), label.size()).grown(2), Ink);
/// canvas.text(label, (2, 2));
/// ```
#[macro_export]
macro_rules! text {
    ($($format:tt)+) => {
        // Unlike a call, a struct expression keeps the arguments alive in `let label = text!(..)`.
        $crate::graphics::Text {
            content: $crate::graphics::TextContent::Formatted(::core::format_args!($($format)+)),
            ..$crate::graphics::Text::new("")
        }
    };
}

/// Words, and how to draw them. [`Canvas::text`] takes a plain `&str` too.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// # let mut canvas = Canvas::new();
/// let score = 17;
/// canvas.text(text!("{score:03}").font(&fonts::SMALL).align(Align::TopRight), (11, 0));
/// assert_picture!(canvas, [
///     ".###..#..###",
///     ".#.#.##....#",
///     ".#.#..#....#",
///     ".#.#..#...#.",
///     ".###.###..#.",
/// ]);
/// ```
#[derive(Clone, Copy)]
pub struct Text<'a> {
    #[doc(hidden)]
    pub content: Content<'a>,
    #[doc(hidden)]
    pub style: Style<'a>,
}

/// Only [`text!`](crate::text) names this.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Content<'a> {
    Plain(&'a str),
    Formatted(Arguments<'a>),
}

impl<'a> Text<'a> {
    /// The most bytes that [`text!`](crate::text) can format: six full screens. Longer text is cut
    /// to fit, and ends in `...`. [`Text::new`] has no limit.
    pub const FORMAT_LIMIT: usize = 1024;

    /// Text in ink, in [`fonts::MEDIUM`](super::fonts::MEDIUM), placed by its top left.
    #[inline(always)]
    pub const fn new(text: &'a str) -> Self {
        Self {
            content: Content::Plain(text),
            style: Style::plain(),
        }
    }

    /// Sets it in another font.
    #[inline(always)]
    #[must_use]
    pub const fn font(mut self, font: &'a Font<'a>) -> Self {
        self.style.font = font;
        self
    }

    /// Chooses which of its pixels goes on the point where it is drawn. Its lines are set flush
    /// left, centred or flush right to match.
    #[inline(always)]
    #[must_use]
    pub const fn align(mut self, align: Align) -> Self {
        self.style.align = align;
        self.style.lay_out();
        self
    }

    /// Breaks it into [lines](Font::lines) of at most `width` pixels.
    #[inline(always)]
    #[must_use]
    pub const fn wrap(mut self, width: i32) -> Self {
        self.style.wrap = width;
        self.style.lay_out();
        self
    }

    /// Draws it in another colour than ink.
    #[inline(always)]
    #[must_use]
    pub const fn color(mut self, color: Color) -> Self {
        self.style.color = color;
        self.style.paint();
        self
    }

    /// Surrounds its letters with one pixel of `color`, which keeps them legible on any background.
    #[inline(always)]
    #[must_use]
    pub const fn outline(mut self, color: Color) -> Self {
        self.style.outline = color;
        self.style.paint();
        self
    }

    /// Draws only those of its pixels that `opacity` would ink.
    #[inline(always)]
    #[must_use]
    pub const fn opacity(mut self, opacity: Shade) -> Self {
        self.style.opacity = opacity;
        self.style.paint();
        self
    }

    /// The width of its widest line, and its height down to the last line's descenders.
    #[inline]
    pub fn size(&self) -> Size {
        self.content.read(|text| self.style.size(text))
    }

    /// Its letters as a shape, placed on `at`, to be filled with any paint.
    #[inline]
    pub fn at(self, at: impl Into<Point>) -> impl Shape {
        Letters {
            text: self,
            at: at.into(),
        }
    }
}

impl<'a, S: AsRef<str> + ?Sized> From<&'a S> for Text<'a> {
    #[inline(always)]
    fn from(text: &'a S) -> Self {
        Self::new(text.as_ref())
    }
}

impl<'a> From<Arguments<'a>> for Text<'a> {
    #[inline(always)]
    fn from(arguments: Arguments<'a>) -> Self {
        Self {
            content: Content::Formatted(arguments),
            ..Self::new("")
        }
    }
}

impl Canvas {
    /// Draws text with its top left pixel, or the one that it is aligned by, on `at`.
    #[inline(always)]
    pub fn text<'a>(&mut self, text: impl Into<Text<'a>>, at: impl Into<Point>) {
        let (Text { content, style }, at) = (text.into(), at.into());
        content.read(
            #[inline(always)]
            |text| (style.draw)(&style, self, text, at),
        );
    }
}

impl Content<'_> {
    #[inline(always)]
    fn read<R>(self, reader: impl FnOnce(&str) -> R) -> R {
        let mut buffer;
        reader(match self {
            Self::Plain(text) => text,
            Self::Formatted(arguments) => {
                buffer = heapless::String::<{ Text::FORMAT_LIMIT }>::new();
                format(&mut buffer, arguments)
            }
        })
    }
}

#[inline(never)]
fn format<'b>(buffer: &'b mut StringView, arguments: Arguments) -> &'b str {
    if Truncating(buffer).write_fmt(arguments).is_err() {
        while buffer.push_str("...").is_err() {
            buffer.pop();
        }
    }
    buffer
}

struct Letters<'a> {
    text: Text<'a>,
    at: Point,
}

impl Shape for Letters<'_> {
    fn bounds(&self) -> Rect {
        let Text { content, style } = self.text;
        content.read(|text| style.bounds(text, self.at))
    }

    fn cover(&self, canvas: &mut Canvas) {
        self.text
            .content
            .read(|text| self.text.style.draw_in_ink(canvas, text, self.at));
    }
}
