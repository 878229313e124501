//! Text, and how it is laid out.

mod font;
mod lines;
mod setter;

use super::stencil::Trace;
use super::{Align, Canvas, Color, Paint, Point, Rect, Shade, Shape, Size, fonts};
use core::fmt::{Arguments, Write};
pub use font::{Font, FontMetrics, Glyph};

/// [`Text`](crate::graphics::Text) that is formatted as by `format!`, but without a heap.
///
/// It may come to [`Text::FORMAT_LIMIT`](crate::graphics::Text::FORMAT_LIMIT) bytes.
#[macro_export]
macro_rules! text {
    ($($format:tt)+) => {
        $crate::graphics::Text::from(::core::format_args!($($format)+))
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
    content: Content<'a>,
    style: Style<'a>,
    /// Set by the options that need more than ink, so that only their users link that code.
    draw: fn(&Style, &mut Canvas, &str, Point),
}

#[derive(Clone, Copy)]
enum Content<'a> {
    Plain(&'a str),
    Formatted(Arguments<'a>),
}

#[derive(Clone, Copy)]
struct Style<'a> {
    font: &'a Font<'a>,
    wrap: i32,
    align: Align,
    color: Color,
    outline: Color,
    opacity: Shade,
}

impl<'a> Text<'a> {
    /// The most bytes that [`text!`](crate::text) can format: six full screens. Longer text is cut
    /// there, and ends in `...`. [`Text::new`] has no limit.
    pub const FORMAT_LIMIT: usize = 1024;

    /// Text in ink, in [`fonts::MEDIUM`], placed by its top left.
    #[inline(always)]
    pub const fn new(text: &'a str) -> Self {
        Self {
            content: Content::Plain(text),
            style: Style {
                font: &fonts::MEDIUM,
                wrap: i32::MAX,
                align: Align::TopLeft,
                color: Color::Ink,
                outline: Color::Transparent,
                opacity: Shade::SOLID,
            },
            draw: draw_in_ink,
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
        self
    }

    /// Breaks it into [lines](Font::lines) of at most `width` pixels.
    #[inline(always)]
    #[must_use]
    pub const fn wrap(mut self, width: i32) -> Self {
        self.style.wrap = width;
        self
    }

    /// Draws it in another colour than ink.
    #[inline(always)]
    #[must_use]
    pub const fn color(mut self, color: Color) -> Self {
        self.style.color = color;
        self.draw = draw_styled;
        self
    }

    /// Surrounds its letters with one pixel of `color`, which keeps them legible on any background.
    #[inline(always)]
    #[must_use]
    pub const fn outline(mut self, color: Color) -> Self {
        self.style.outline = color;
        self.draw = draw_styled;
        self
    }

    /// Draws only those of its pixels that `opacity` would ink.
    #[inline(always)]
    #[must_use]
    pub const fn opacity(mut self, opacity: Shade) -> Self {
        self.style.opacity = opacity;
        self.draw = draw_styled;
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
        let content = arguments
            .as_str()
            .map_or(Content::Formatted(arguments), Content::Plain);
        Self {
            content,
            ..Self::new("")
        }
    }
}

impl Canvas {
    /// Draws text with its top left pixel, or the one that it is aligned by, on `at`.
    #[inline(always)]
    pub fn text<'a>(&mut self, text: impl Into<Text<'a>>, at: impl Into<Point>) {
        let (
            Text {
                content,
                style,
                draw,
            },
            at,
        ) = (text.into(), at.into());
        content.read(|text| draw(&style, self, text, at));
    }
}

impl Content<'_> {
    #[inline(always)]
    fn read<R>(self, reader: impl FnOnce(&str) -> R) -> R {
        let mut buffer = Buffer(heapless::String::new());
        reader(match self {
            Self::Plain(text) => text,
            Self::Formatted(arguments) => buffer.format(arguments),
        })
    }
}

const ELLIPSIS: &str = "...";

struct Buffer(heapless::String<{ Text::FORMAT_LIMIT + ELLIPSIS.len() }>);

impl Buffer {
    fn format(&mut self, arguments: Arguments) -> &str {
        if self.write_fmt(arguments).is_err() {
            // `write_str` left room for it.
            let _ = self.0.push_str(ELLIPSIS);
        }
        &self.0
    }
}

impl Write for Buffer {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        let end = text.floor_char_boundary(Text::FORMAT_LIMIT - self.0.len());
        self.0.write_str(text.get(..end).unwrap_or_default())?;
        if end == text.len() {
            Ok(())
        } else {
            Err(core::fmt::Error)
        }
    }
}

impl Style<'_> {
    fn size(&self, text: &str) -> Size {
        let widths = self
            .font
            .lines(text, self.wrap)
            .map(|line| self.font.width(line));
        Size::new(widths.max().unwrap_or(0), self.height(text))
    }

    fn height(&self, text: &str) -> i32 {
        let further_lines = self.font.lines(text, self.wrap).skip(1);
        let last_line = self.font.strip_top() + self.font.layout.size.height;
        further_lines.fold(last_line, |height, _| {
            height.saturating_add(self.line_height())
        })
    }

    fn line_height(&self) -> i32 {
        self.font.metrics().line_height.into()
    }

    /// The row of the first line's strip, measuring the text only if the alignment calls for it.
    fn top(&self, text: &str, at: Point) -> i32 {
        let from_top = matches!(self.align, Align::TopLeft | Align::Top | Align::TopRight);
        let above = if from_top {
            0
        } else {
            self.align.within(Size::new(0, self.height(text))).y
        };
        at.y.saturating_sub(above)
            .saturating_add(self.font.strip_top())
    }

    /// The rows that the text is on, at any width: glyphs may overhang their line.
    fn rows(&self, text: &str, at: Point) -> Rect {
        let height = self.height(text).saturating_sub(self.font.strip_top());
        Rect::new(0, self.top(text, at), 0, height)
    }
}

fn draw_in_ink(style: &Style, canvas: &mut Canvas, text: &str, at: Point) {
    let font = style.font;
    let flush_left = matches!(
        style.align,
        Align::TopLeft | Align::Left | Align::BottomLeft
    );
    let mut y = style.top(text, at);
    for line in font.lines(text, style.wrap) {
        if y >= canvas.view().bottom {
            break;
        }
        let before = if flush_left {
            0
        } else {
            style.align.within((font.width(line), 0).into()).x
        };
        (font.set_line)(
            canvas,
            font,
            line,
            Point::new(at.x.saturating_sub(before), y),
        );
        y = y.saturating_add(style.line_height());
    }
}

fn draw_styled(style: &Style, canvas: &mut Canvas, text: &str, at: Point) {
    let (view, rows) = (canvas.visible(), style.rows(text, at).grown(1));
    let bounds = Rect::new(view.x, rows.y, view.width, rows.height);
    let cover = |stencil: &mut Canvas| draw_in_ink(style, stencil, text, at);
    for (trace, color) in [(Trace::HALO, style.outline), (Trace::FILL, style.color)] {
        if color != Color::Transparent {
            canvas.paint_traced(bounds, trace, &cover, &style.opacity.of(color));
        }
    }
}

struct Letters<'a> {
    text: Text<'a>,
    at: Point,
}

impl Shape for Letters<'_> {
    fn bounds(&self) -> Rect {
        let rows = self
            .text
            .content
            .read(|text| self.text.style.rows(text, self.at));
        Rect::new(i32::MIN / 2, rows.y, i32::MAX, rows.height)
    }

    fn cover(&self, canvas: &mut Canvas) {
        self.text
            .content
            .read(|text| draw_in_ink(&self.text.style, canvas, text, self.at));
    }
}
