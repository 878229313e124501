//! How rectangles of pixels fall on a canvas's words.

use super::bits::{BAND, row_mask};
use super::paint::Place;
use super::rect::Edges;
use super::{Canvas, Point, Rect};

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

impl Canvas {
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
