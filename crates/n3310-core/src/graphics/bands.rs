//! How rectangles of pixels fall on a canvas's words.

use super::bits::{BAND, row_mask};
use super::paint::Place;
use super::rect::Edges;
use super::{Canvas, Point, Rect, Size};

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
pub(super) fn bands(top: i32, bottom: i32) -> impl Iterator<Item = Rows> {
    image_bands(top, bottom, None)
}

/// Like [`bands`], but also splits where a band ends in an image whose first row is `image_top`.
#[inline(always)]
pub(super) fn image_bands(
    mut top: i32,
    bottom: i32,
    image_top: Option<i32>,
) -> impl Iterator<Item = Rows> {
    core::iter::from_fn(move || {
        if top >= bottom {
            return None;
        }
        let in_image = image_top.map_or(0, |image_top| (top - image_top) & (BAND - 1));
        let count = (bottom - top).min(BAND - (top & (BAND - 1)).max(in_image));
        let rows = Rows {
            top,
            mask: row_mask(top, count),
        };
        top += count;
        Some(rows)
    })
}

/// The columns or the rows of a box that are in view.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    /// The first of them on the canvas, and the one after the last.
    pub first: i32,
    pub end: i32,
    /// How many of the box's come before `first`.
    skipped: i32,
}

impl Stretch {
    /// For a box of `length` whose pixel number `anchor` is `at` a place on the canvas.
    #[inline(always)]
    fn new(at: i64, anchor: i32, length: i32, first: i32, end: i32) -> Option<Self> {
        let start = at - i64::from(anchor);
        let (first, end) = (
            start.max(first.into()),
            (start + i64::from(length)).min(end.into()),
        );
        let skipped = (first - start) as i32;
        (first < end).then_some(Self {
            first: first as i32,
            end: end as i32,
            skipped,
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
        (first.min(end - last), last.min(end - first).min(end / 2))
    }

    /// Where on the canvas the two are that lie `distance` from the ends of the box. Those that are
    /// far out of view are brought nearer, though not so near that a screen's steps reach it.
    #[inline]
    pub fn mirrored(self, distance: i32, length: i32) -> (i32, i32) {
        let place = |inner: i32| self.first + (inner - self.skipped).clamp(-256, 256);
        (place(distance), place(length - 1 - distance))
    }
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
        let x = i64::from(at.x) - i64::from(self.origin.x);
        let columns = Stretch::new(x, anchor.x, size.width, self.clip.left, self.clip.right)?;
        let y = i64::from(at.y) - i64::from(self.origin.y);
        Some((
            columns,
            Stretch::new(y, anchor.y, size.height, self.clip.top, self.clip.bottom)?,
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
        let visible = rect.edges().intersection(self.view());
        (!visible.is_empty()).then(|| visible.moved(-self.origin.x, -self.origin.y))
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
        &mut self.words[first..][..count]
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
