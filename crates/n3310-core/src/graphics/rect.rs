//! Rectangles.

use super::{Align, Point, Size};

/// A rectangle of pixels. It is empty unless both its width and its height are positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// Pixels across.
    pub width: i32,
    /// Pixels down.
    pub height: i32,
}

impl Rect {
    /// The rectangle whose top left pixel is (`x`, `y`).
    #[inline]
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The rectangle of `size` whose top left pixel is `top_left`.
    #[inline]
    pub fn at(top_left: impl Into<Point>, size: impl Into<Size>) -> Self {
        let (top_left, size) = (top_left.into(), size.into());
        Self::new(top_left.x, top_left.y, size.width, size.height)
    }

    /// The rectangle of `size` whose `align` pixel is on `point`.
    #[inline]
    pub fn aligned(align: Align, point: impl Into<Point>, size: impl Into<Size>) -> Self {
        let size = size.into();
        Self::at(point.into() - align.within(size), size)
    }

    /// Its top left pixel.
    #[inline]
    pub const fn top_left(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// Its width and height.
    #[inline]
    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// One of its corners, the middle of a side, or its centre.
    #[inline]
    pub fn point(self, align: Align) -> Point {
        self.top_left() + align.within(self.size())
    }

    /// The first column to the right of it.
    #[inline]
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below it.
    #[inline]
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// Whether it has no pixels.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether `point` is one of its pixels.
    #[inline]
    pub fn contains(self, point: impl Into<Point>) -> bool {
        let point = point.into();
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Whether the two have a pixel in common.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.intersection(other).is_some()
    }

    /// The pixels that the two have in common, if there are any.
    #[inline]
    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = self.edges().intersection(other.edges());
        (!shared.is_empty()).then(|| shared.rect())
    }

    /// The same rectangle, moved by `step`.
    #[inline]
    #[must_use]
    pub fn moved(self, step: impl Into<Point>) -> Self {
        Self::at(self.top_left() + step, self.size())
    }

    /// The rectangle with `margin` more pixels on each side, or fewer if that is negative.
    #[inline]
    #[must_use]
    pub const fn grown(self, margin: i32) -> Self {
        Self::new(
            self.x.saturating_sub(margin),
            self.y.saturating_sub(margin),
            self.width.saturating_add(margin).saturating_add(margin),
            self.height.saturating_add(margin).saturating_add(margin),
        )
    }

    #[inline]
    pub(super) const fn edges(self) -> Edges {
        Edges {
            left: self.x,
            top: self.y,
            right: self.right(),
            bottom: self.bottom(),
        }
    }
}

/// A rectangle in the form that clipping wants. `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edges {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Edges {
    #[inline]
    pub const fn of(size: Size) -> Self {
        Self {
            left: 0,
            top: 0,
            right: size.width,
            bottom: size.height,
        }
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// Moves edges that are on or near the screen, where nothing can overflow.
    #[inline]
    pub const fn moved(self, x: i32, y: i32) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    #[inline]
    pub const fn rect(self) -> Rect {
        Rect::new(
            self.left,
            self.top,
            self.right - self.left,
            self.bottom - self.top,
        )
    }
}
