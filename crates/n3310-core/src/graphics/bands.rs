//! How rectangles of pixels fall on a canvas's words.

use super::bits::{BAND, row_mask};
use super::paint::Place;
use super::rect::Edges;
use super::{Canvas, Point, Rect, Size};
use core::ops::Range;

/// Rows that share a band.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    /// The first of them.
    pub top: i32,
    /// All of them, as bits of the band's words.
    pub mask: u32,
}

/// Splits the rows from `top` to just above `bottom` wherever a canvas's band ends.
#[inline(always)]
pub(super) const fn bands(top: i32, bottom: i32) -> Bands {
    image_bands(top, bottom, None)
}

/// Like [`bands`], but also splits where a band ends in an image whose first row is `image_top`.
#[inline(always)]
pub(super) const fn image_bands(top: i32, bottom: i32, image_top: Option<i32>) -> Bands {
    Bands {
        top,
        bottom,
        image_top,
    }
}

pub(super) struct Bands {
    top: i32,
    bottom: i32,
    image_top: Option<i32>,
}

impl Iterator for Bands {
    type Item = Rows;

    #[inline(always)]
    fn next(&mut self) -> Option<Rows> {
        let top = self.top;
        if top >= self.bottom {
            return None;
        }
        let mut used = top & (BAND - 1);
        if let Some(image_top) = self.image_top {
            used = used.max((top - image_top) & (BAND - 1));
        }
        self.top = self.bottom.min(top + BAND - used);
        let mask = row_mask(top, self.top - top);
        Some(Rows { top, mask })
    }
}

/// The columns or the rows of a box that are in view.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    /// The first of them on the canvas, and the one after the last.
    pub first: i32,
    pub end: i32,
    /// How many of the box's come before `first`.
    pub skipped: i32,
}

impl Stretch {
    /// For a box of `length` whose pixel number `anchor` is `at` a place in the world.
    #[inline(always)]
    fn new(at: i32, anchor: i32, length: i32, origin: i32, clip: Range<i32>) -> Option<Self> {
        if length <= 0 {
            return None;
        }
        let first = at.saturating_sub(anchor).max(clip.start + origin);
        let end = at.saturating_add(length - anchor).min(clip.end + origin);
        if first >= end {
            return None;
        }
        Some(Self {
            first: first - origin,
            end: end - origin,
            skipped: first.wrapping_sub(at).wrapping_add(anchor),
        })
    }

    #[inline]
    pub const fn area(columns: Self, rows: Self) -> Edges {
        Edges {
            left: columns.first,
            top: rows.first,
            right: columns.end,
            bottom: rows.end,
        }
    }

    /// Which of the box's is at a visible `position` on the canvas.
    #[inline]
    pub const fn inner(self, position: i32) -> u32 {
        (self.skipped + (position - self.first)) as u32
    }

    /// The least and the most that a visible one is from the nearer end of its box.
    #[inline]
    pub fn distances_from_ends(self, length: i32) -> (i32, i32) {
        let (first, last, end) = (self.skipped, self.inner(self.end - 1) as i32, length - 1);
        (first.min(end - last), last.min(end - first).min(end >> 1))
    }

    /// The first and the end of what is left of the visible ones, once `inset` are taken from each
    /// end of the box.
    #[inline]
    pub fn inset(self, inset: i32, length: i32) -> (i32, i32) {
        let count = self.end - self.first;
        let place = |inner: i32| self.first + (inner - self.skipped).max(0).min(count);
        (place(inset), place(length - inset))
    }
}

/// The part of the `length` pixels from `start` that lies in `first..end`, counted from `origin`.
#[inline(always)]
fn overlap(start: i32, length: i32, origin: i32, first: i32, end: i32) -> Option<(i32, i32)> {
    let first = start.max(first + origin);
    let (end, skipped) = (end + origin, first.wrapping_sub(start) as u32);
    if first >= end || length <= 0 || length as u32 <= skipped {
        return None;
    }
    let count = (length - skipped as i32).min(end - first);
    Some((first - origin, first - origin + count))
}

impl Canvas {
    /// The visible columns and rows of a box whose `anchor` pixel is `at` a point of the world.
    #[inline(always)]
    pub(super) fn stretches(
        &self,
        at: Point,
        anchor: Point,
        size: Size,
    ) -> Option<(Stretch, Stretch)> {
        let Self { origin, clip, .. } = self;
        Some((
            Stretch::new(at.x, anchor.x, size.width, origin.x, clip.left..clip.right)?,
            Stretch::new(at.y, anchor.y, size.height, origin.y, clip.top..clip.bottom)?,
        ))
    }

    /// The clip, in the world's coordinates.
    #[inline(always)]
    pub(super) const fn view(&self) -> Edges {
        self.clip.moved(self.origin.x, self.origin.y)
    }

    /// Where the visible part of `rect` is, counted from the first word.
    #[inline(always)]
    pub(super) fn locate(&self, rect: Rect) -> Option<Edges> {
        let Self { origin, clip, .. } = self;
        let (left, right) = overlap(rect.x, rect.width, origin.x, clip.left, clip.right)?;
        let (top, bottom) = overlap(rect.y, rect.height, origin.y, clip.top, clip.bottom)?;
        Some(Edges {
            left,
            top,
            right,
            bottom,
        })
    }

    /// Where a pixel of the world is, counted from the first word, if it is visible.
    #[inline(always)]
    pub(super) fn locate_pixel(&self, at: Point) -> Option<Point> {
        let (Point { x, y }, clip) = (at.wrapping_sub(self.origin), &self.clip);
        let within = |value: i32, first: i32, end: i32| {
            (value.wrapping_sub(first) as u32) < (end - first) as u32
        };
        (within(x, clip.left, clip.right) && within(y, clip.top, clip.bottom))
            .then_some(Point::new(x, y))
    }

    /// Which word holds a pixel that is on the canvas.
    #[inline(always)]
    pub(super) const fn word_index(&self, x: i32, y: i32) -> usize {
        (y as usize / BAND as usize) * self.extent.width as usize + x as usize
    }

    /// The words that hold `count` pixels of row `y`, from column `left`.
    #[inline(always)]
    pub(super) fn run(&mut self, left: i32, y: i32, count: usize) -> &mut [u32] {
        let first = self.word_index(left, y);
        &mut self.words[first..first + count]
    }

    /// Where the word that holds pixel (`x`, `y`) starts, as a paint needs to know it.
    #[inline(always)]
    pub(super) const fn place(&self, x: i32, y: i32) -> Place {
        let top = y & !(BAND - 1);
        Place {
            world: Point::new(self.origin.x + x, self.origin.y + top),
            screen: Point::new(self.corner.x + x, self.corner.y + top),
        }
    }
}
