//! Pictures, drawn straight from ROM.

mod blit;
mod cell;
mod column;
mod effects;
mod gray;
mod layout;
mod options;
mod sample;
mod tag;

use super::{Canvas, Point, Shade, Size};
use blit::{Blit, Frame};
pub(super) use column::{Column, draw_columns};
use core::borrow::Borrow;
pub use layout::{Format, Layout};
use options::{Options, Route};
pub use tag::{Tag, TagOrder};

/// A picture, or a strip of frames, and how to draw it.
///
/// Make one with [`sprite!`](crate::sprite) or `include_sprite!`. Its options chain and all
/// combine; each returns a copy that shares the pixels, and costs a game nothing until it is used.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// static BIRD: Sprite = sprite![
///     "#  |   ",
///     "###|###",
///     "   |#  ",
/// ];
///
/// let mut canvas = Canvas::new();
/// canvas.sprite(BIRD, (0, 0));
/// canvas.sprite(BIRD.frame(1).flip_x(), (4, 0));
/// assert_picture!(canvas, [
///     "#......",
///     "###.###",
///     "......#",
/// ]);
/// ```
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Sprite<'a> {
    frame: Frame<'a>,
    blit: Blit,
    route: Option<Route>,
    options: Options,
    layout: Layout,
    words: &'a [u32],
    frame_times: &'a [u16],
    tags: &'a [Tag<'a>],
}

impl<'a> Sprite<'a> {
    /// The sprite that [`Layout::set`] packed into `words`.
    ///
    /// # Panics
    ///
    /// If there are not [`Layout::words`] of them.
    pub const fn from_packed(layout: Layout, words: &'a [u32]) -> Self {
        assert!(
            words.len() == layout.words(),
            "the words do not fit the layout"
        );
        let first = words.split_at(layout.frame_words()).0;
        Self {
            frame: Frame::new(layout, first),
            blit: blit::choose(layout),
            route: None,
            options: Options::plain(layout.size),
            layout,
            words,
            frame_times: &[],
            tags: &[],
        }
    }

    /// The same sprite, knowing how many milliseconds each frame lasts.
    #[must_use]
    pub const fn with_frame_times(self, frame_times: &'a [u16]) -> Self {
        Self {
            frame_times,
            ..self
        }
    }

    /// The same sprite, with names for runs of its frames.
    #[must_use]
    pub const fn with_tags(self, tags: &'a [Tag<'a>]) -> Self {
        Self { tags, ..self }
    }

    /// How it is packed.
    #[inline]
    pub const fn layout(&self) -> Layout {
        self.layout
    }

    /// How many frames it has.
    #[inline]
    pub const fn frames(&self) -> u32 {
        self.layout.frames() as u32
    }

    /// How many milliseconds each frame lasts. It is empty if the sprite's file did not say.
    #[inline]
    pub const fn frame_times(&self) -> &'a [u16] {
        self.frame_times
    }

    /// Its named runs of frames.
    #[inline]
    pub const fn tags(&self) -> &'a [Tag<'a>] {
        self.tags
    }

    /// A pixel of the chosen frame as it is stored, before any other option. It is `None` where
    /// the frame is transparent, and outside it.
    pub const fn pixel(&self, x: i32, y: i32) -> Option<Shade> {
        let Size { width, height } = self.frame.size;
        if x < 0 || x >= width || y < 0 || y >= height {
            return None;
        }
        self.layout.get(self.frame.words, 0, x as u32, y as u32)
    }

    /// Whether it has no options but its frame.
    #[inline]
    pub(super) const fn is_plain(&self) -> bool {
        self.route.is_none() && !self.frame.mirrored
    }

    /// The packed pixels of all its frames.
    #[inline]
    pub(super) const fn words(&self) -> &'a [u32] {
        self.words
    }

    /// Draws one of its frames without options, sparing a loop over many a copy of the sprite.
    #[inline(always)]
    pub(super) fn blit_frame(&self, canvas: &mut Canvas, index: u32, mirrored: bool, at: Point) {
        let mut frame = self.frame;
        (frame.words, frame.mirrored) = (self.frame_words(index), mirrored);
        (self.blit)(canvas, &frame, at.x, at.y);
    }

    /// The packed pixels of a frame that it has.
    #[inline(always)]
    const fn frame_words(&self, index: u32) -> &'a [u32] {
        let length = self.frame.words.len();
        self.words
            .split_at(index as usize * length)
            .1
            .split_at(length)
            .0
    }
}

impl Canvas {
    /// Draws a sprite with its top left pixel, or its anchor, on `at`.
    #[inline(always)]
    pub fn sprite<'a>(&mut self, sprite: impl Borrow<Sprite<'a>>, at: impl Into<Point>) {
        let (sprite, at) = (sprite.borrow(), at.into());
        match sprite.route {
            None => (sprite.blit)(self, &sprite.frame, at.x, at.y),
            Some(route) => route(self, sprite, at),
        }
    }
}
