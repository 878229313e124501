//! The options of a sprite.

use super::{Sprite, effects};
use crate::graphics::{Align, Canvas, Color, Point, Rect, Shade, Size};

/// Draws a sprite that the direct route cannot. Each option that needs one names it, so that a
/// game links only the routes that it uses.
pub(in crate::graphics) type Route = fn(&mut Canvas, &Sprite, Point);

/// All the options but the frame and the horizontal flip, in the order in which they apply.
#[derive(Clone, Copy)]
pub(super) struct Options {
    pub window: Rect,
    pub transposed: bool,
    pub upside_down: bool,
    pub scale: u8,
    pub repeat: Option<Size>,
    pub anchor: Align,
    pub inverted: bool,
    pub color: Option<Color>,
    pub outline: Color,
    pub opacity: Shade,
    pub dither_offset: [u8; 2],
}

impl Options {
    pub const fn plain(size: Size) -> Self {
        Self {
            window: Rect::new(0, 0, size.width, size.height),
            transposed: false,
            upside_down: false,
            scale: 1,
            repeat: None,
            anchor: Align::TopLeft,
            inverted: false,
            color: None,
            outline: Color::Transparent,
            opacity: Shade::SOLID,
            dither_offset: [0; 2],
        }
    }

    /// The window's size, once it is turned.
    #[inline]
    pub const fn turned_size(&self) -> Size {
        let Rect { width, height, .. } = self.window;
        if self.transposed {
            Size::new(height, width)
        } else {
            Size::new(width, height)
        }
    }

    /// The size of one copy, before it is repeated.
    #[inline]
    pub const fn scaled_size(&self) -> Size {
        let Size { width, height } = self.turned_size();
        Size::new(width * self.scale as i32, height * self.scale as i32)
    }
}

impl Sprite<'_> {
    /// The size at which it is drawn, without its outline.
    #[inline]
    pub const fn size(&self) -> Size {
        match self.options.repeat {
            Some(size) => size,
            None => self.options.scaled_size(),
        }
    }

    /// Chooses a frame. Past the last one it starts again, so any counter will do.
    #[inline(always)]
    #[must_use]
    pub const fn frame(mut self, index: u32) -> Self {
        // Dividing is slow on the phone, and rarely needed.
        let index = if index < self.frames() {
            index
        } else {
            index % self.frames()
        };
        self.frame.words = self.frame_words(index);
        self
    }

    /// Swaps left and right. Flips and turns happen in the order in which they are called.
    #[inline(always)]
    #[must_use]
    pub const fn flip_x(mut self) -> Self {
        self.frame.mirrored = !self.frame.mirrored;
        self
    }

    /// Swaps top and bottom.
    #[inline(always)]
    #[must_use]
    pub const fn flip_y(mut self) -> Self {
        self.options.upside_down = !self.options.upside_down;
        self.with_effects()
    }

    /// Turns it clockwise by some quarters, or anticlockwise if they are negative.
    #[inline(always)]
    #[must_use]
    pub const fn turn(self, quarters: i32) -> Self {
        match quarters & 3 {
            0 => self,
            1 => self.flip_diagonal().flip_x(),
            2 => self.flip_x().flip_y(),
            _ => self.flip_diagonal().flip_y(),
        }
    }

    #[inline(always)]
    pub(in crate::graphics) const fn flip_diagonal(mut self) -> Self {
        self.options.transposed = !self.options.transposed;
        core::mem::swap(&mut self.frame.mirrored, &mut self.options.upside_down);
        self.with_effects()
    }

    /// Draws each pixel as a square of `factor` pixels a side, up to 255. Below 1, it is not drawn.
    #[inline(always)]
    #[must_use]
    pub const fn scale(mut self, factor: i32) -> Self {
        self.options.scale = clamp(factor, 0, 255) as u8;
        self.with_effects()
    }

    /// Draws only a part of the frame, as if that were all of it. The window is in the frame's own
    /// pixels, before flips, turns and scale, and is cut to the frame.
    #[inline(always)]
    #[must_use]
    pub const fn window(mut self, window: Rect) -> Self {
        let Size { width, height } = self.frame.size;
        let (left, top) = (clamp(window.x, 0, width), clamp(window.y, 0, height));
        let (right, bottom) = (
            clamp(window.right(), left, width),
            clamp(window.bottom(), top, height),
        );
        self.options.window = Rect::new(left, top, right - left, bottom - top);
        self.with_effects()
    }

    /// Covers `width` by `height` pixels with copies of it, from their top left.
    #[inline(always)]
    #[must_use]
    pub const fn repeat(mut self, width: i32, height: i32) -> Self {
        self.options.repeat = Some(Size::new(width, height));
        self.with_effects()
    }

    /// Chooses which of its pixels goes on the point where it is drawn.
    #[inline(always)]
    #[must_use]
    pub const fn anchor(mut self, anchor: Align) -> Self {
        self.options.anchor = anchor;
        if self.route.is_none() {
            self.route = Some(draw_anchored);
        }
        self
    }

    /// Swaps its ink and its paper.
    #[inline(always)]
    #[must_use]
    pub const fn invert(mut self) -> Self {
        self.options.inverted = !self.options.inverted;
        self.with_effects()
    }

    /// Draws only its ink, and in this colour. `Ink` makes its paper transparent, and with `Invert`
    /// it shows on any background.
    #[inline(always)]
    #[must_use]
    pub const fn color(mut self, color: Color) -> Self {
        self.options.color = Some(color);
        self.with_effects()
    }

    /// Surrounds all of it that is not transparent with one pixel of `color`.
    #[inline(always)]
    #[must_use]
    pub const fn outline(mut self, color: Color) -> Self {
        self.options.outline = color;
        self.route = Some(effects::draw_outlined);
        self
    }

    /// Draws that [`outline`](Self::outline) and nothing else.
    #[inline(always)]
    #[must_use]
    pub const fn outline_only(self, color: Color) -> Self {
        self.color(Color::Transparent).outline(color)
    }

    /// Draws only those of its pixels that `opacity` would ink.
    #[inline(always)]
    #[must_use]
    pub const fn opacity(mut self, opacity: Shade) -> Self {
        self.options.opacity = opacity;
        self.with_effects()
    }

    /// Moves the dither of its greys and its opacity, which is otherwise fixed to the screen. Give
    /// it the sprite's place on the screen, and it travels with the sprite.
    #[inline(always)]
    #[must_use]
    pub const fn dither_offset(mut self, by: Point) -> Self {
        self.options.dither_offset = [by.x as u8, by.y as u8];
        self.with_effects()
    }

    #[inline(always)]
    const fn with_effects(mut self) -> Self {
        if matches!(self.options.outline, Color::Transparent) {
            self.route = Some(effects::draw);
        }
        self
    }
}

fn draw_anchored(canvas: &mut Canvas, sprite: &Sprite, at: Point) {
    let Point { x, y } = at - sprite.options.anchor.within(sprite.frame.size);
    (sprite.blit)(canvas, &sprite.frame, x, y);
}

/// `i32::clamp` is not yet a `const fn`.
#[inline(always)]
const fn clamp(value: i32, least: i32, most: i32) -> i32 {
    match value {
        _ if value < least => least,
        _ if value > most => most,
        _ => value,
    }
}
