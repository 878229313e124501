//! Where a text's lines go, and what they are painted with.

use super::Font;
use super::lines::split_line;
use crate::graphics::stencil::Trace;
use crate::graphics::{Align, Canvas, Color, Paint, Point, Rect, Shade, Size, fonts};

/// The options of a [`Text`](super::Text).
#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub(super) font: &'a Font<'a>,
    pub(super) wrap: i32,
    pub(super) align: Align,
    pub(super) color: Color,
    pub(super) outline: Color,
    pub(super) opacity: Shade,
    /// Each option names the routine that it needs, so that a game links only those that it uses.
    pub(super) draw: fn(&Style, &mut Canvas, &str, Point),
}

impl Style<'_> {
    // A constant would be copied whole, and link the default font into games that replace it.
    #[inline(always)]
    pub(super) const fn plain() -> Self {
        Self {
            font: &fonts::MEDIUM,
            wrap: i32::MAX,
            align: Align::TopLeft,
            color: Color::Ink,
            outline: Color::Transparent,
            opacity: Shade::SOLID,
            draw: |style, canvas, text, at| style.draw_flush(canvas, text, at),
        }
    }

    /// Makes it heed `wrap` and `align`.
    #[inline(always)]
    pub(super) const fn lay_out(&mut self) {
        if let (Color::Ink, Color::Transparent, Shade::SOLID) =
            (self.color, self.outline, self.opacity)
        {
            self.draw = |style, canvas, text, at| style.draw_in_ink(canvas, text, at);
        }
    }

    /// Makes it heed every option.
    #[inline(always)]
    pub(super) const fn paint(&mut self) {
        self.draw = |style, canvas, text, at| style.draw_painted(canvas, text, at);
    }

    pub(super) fn size(&self, text: &str) -> Size {
        self.measure(text, &|line| self.font.width(line))
    }

    /// The largest `width` of any line, and the height of them all.
    fn measure(&self, text: &str, width: &dyn Fn(&str) -> i32) -> Size {
        let last_line = self.font.strip_top() + self.font.layout.size.height;
        let mut size = Size::new(0, last_line);
        for (index, line) in self.font.lines(text, self.wrap).enumerate() {
            size.width = size.width.max(width(line));
            if index > 0 {
                size.height = size.height.saturating_add(self.line_height());
            }
        }
        size
    }

    fn line_height(&self) -> i32 {
        self.font.metrics().line_height.into()
    }

    /// The row of the first line's strip, measuring the text only if the alignment calls for it.
    fn top(&self, text: &str, at: Point) -> i32 {
        let above = match self.align {
            Align::TopLeft | Align::Top | Align::TopRight => 0,
            align => align.within(self.measure(text, &|_| 0)).y,
        };
        at.y.saturating_sub(above)
            .saturating_add(self.font.strip_top())
    }

    /// A rectangle that holds all its ink.
    pub(super) fn bounds(&self, text: &str, at: Point) -> Rect {
        let (font, rect) = (self.font, Rect::aligned(self.align, at, self.size(text)));
        // An overhang can both add to the ink and shorten the width that a line is aligned by.
        let margin = 2 * font.overhang;
        Rect::new(
            rect.x.saturating_sub(margin),
            rect.y.saturating_add(font.strip_top()),
            rect.width.saturating_add(2 * margin),
            rect.height.saturating_sub(font.strip_top()),
        )
    }

    /// Draws lines from their top left, which takes no measuring.
    #[inline(always)]
    fn draw_flush(&self, canvas: &mut Canvas, mut text: &str, mut at: Point) {
        let font = self.font;
        at.y = at.y.saturating_add(font.strip_top());
        loop {
            let done = (font.set_line)(canvas, font, text, at);
            if done == text.len() || at.y >= canvas.view().bottom {
                return;
            }
            (text, at.y) = (split_line(text, done).1, at.y + self.line_height());
        }
    }

    pub(super) fn draw_in_ink(&self, canvas: &mut Canvas, text: &str, at: Point) {
        let font = self.font;
        let mut y = self.top(text, at);
        for line in font.lines(text, self.wrap) {
            if y >= canvas.view().bottom {
                break;
            }
            let before = match self.align {
                Align::TopLeft | Align::Left | Align::BottomLeft => 0,
                align => align.within(Size::new(font.width(line), 0)).x,
            };
            (font.set_line)(
                canvas,
                font,
                line,
                Point::new(at.x.saturating_sub(before), y),
            );
            y += self.line_height();
        }
    }

    fn draw_painted(&self, canvas: &mut Canvas, text: &str, at: Point) {
        let bounds = self.bounds(text, at).grown(1);
        if canvas.locate(bounds).is_none() {
            return;
        }
        let cover = |canvas: &mut Canvas| self.draw_in_ink(canvas, text, at);
        for (is_letters, color) in [(false, self.outline), (true, self.color)] {
            let trace = if is_letters { Trace::FILL } else { Trace::HALO };
            match (color, self.opacity, is_letters) {
                (Color::Transparent, ..) => {}
                (Color::Ink, Shade::SOLID, true) => cover(canvas),
                (Color::Paper, Shade::SOLID, true) => {
                    // Paper is ink on the negative.
                    canvas.fill(bounds, Color::Invert);
                    cover(canvas);
                    canvas.fill(bounds, Color::Invert);
                }
                (_, Shade::SOLID, _) => canvas.paint_traced(bounds, trace, &cover, &color),
                _ => canvas.paint_traced(bounds, trace, &cover, &self.opacity.of(color)),
            }
        }
    }
}
