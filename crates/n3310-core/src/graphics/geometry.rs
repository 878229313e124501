//! Positions, sizes and alignment.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A pixel's position, or a step between two: `x` grows to the right and `y` downwards.
///
/// Its arithmetic saturates, so it never panics or wraps, in any build. Anything that takes a
/// point also takes an `(x, y)` pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Pixels from the left.
    pub x: i32,
    /// Pixels from the top.
    pub y: i32,
}

impl Point {
    /// The top left pixel.
    pub const ZERO: Self = Self::new(0, 0);

    /// The point `x` pixels from the left and `y` from the top.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub(super) const fn wrapping_sub(self, other: Self) -> Self {
        Self::new(self.x.wrapping_sub(other.x), self.y.wrapping_sub(other.y))
    }
}

impl From<(i32, i32)> for Point {
    #[inline]
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl<Step: Into<Point>> Add<Step> for Point {
    type Output = Self;

    #[inline]
    fn add(self, step: Step) -> Self {
        let step = step.into();
        Self::new(self.x.saturating_add(step.x), self.y.saturating_add(step.y))
    }
}

impl<Step: Into<Point>> Sub<Step> for Point {
    type Output = Self;

    #[inline]
    fn sub(self, step: Step) -> Self {
        let step = step.into();
        Self::new(self.x.saturating_sub(step.x), self.y.saturating_sub(step.y))
    }
}

impl<Step: Into<Point>> AddAssign<Step> for Point {
    #[inline]
    fn add_assign(&mut self, step: Step) {
        *self = *self + step;
    }
}

impl<Step: Into<Point>> SubAssign<Step> for Point {
    #[inline]
    fn sub_assign(&mut self, step: Step) {
        *self = *self - step;
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x.saturating_mul(factor), self.y.saturating_mul(factor))
    }
}

/// Rounds down, so that the cells of a grid are all the same size, on both sides of zero.
///
/// # Panics
///
/// If the divisor is zero.
impl Div<i32> for Point {
    type Output = Self;

    #[inline]
    fn div(self, divisor: i32) -> Self {
        let divide = |value: i32| {
            let rounded_up = value.wrapping_rem(divisor) != 0 && (value < 0) != (divisor < 0);
            value.saturating_div(divisor) - i32::from(rounded_up)
        };
        Self::new(divide(self.x), divide(self.y))
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

/// A width and a height in pixels. Anything that takes a size also takes a `(width, height)` pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// Pixels across.
    pub width: i32,
    /// Pixels down.
    pub height: i32,
}

impl Size {
    /// A size of `width` by `height` pixels.
    #[inline]
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }
}

impl From<(i32, i32)> for Size {
    #[inline]
    fn from((width, height): (i32, i32)) -> Self {
        Self::new(width, height)
    }
}

/// One of nine pixels of a box: the one that is put on the point where the box is drawn.
///
/// The middle of an even width or height is the later of its two middle pixels, so a box of even
/// size drawn with `Center` at (42, 24) is exactly in the middle of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Align {
    /// The top left corner.
    #[default]
    TopLeft,
    /// The middle of the top row.
    Top,
    /// The top right corner.
    TopRight,
    /// The middle of the left column.
    Left,
    /// The middle.
    Center,
    /// The middle of the right column.
    Right,
    /// The bottom left corner.
    BottomLeft,
    /// The middle of the bottom row.
    Bottom,
    /// The bottom right corner.
    BottomRight,
}

impl Align {
    /// Where this pixel is in a box of `size`, from the box's top left.
    #[inline]
    pub const fn within(self, size: Size) -> Point {
        let last = Point::new(size.width.saturating_sub(1), size.height.saturating_sub(1));
        let x = match self {
            Self::TopLeft | Self::Left | Self::BottomLeft => 0,
            Self::Top | Self::Center | Self::Bottom => size.width / 2,
            Self::TopRight | Self::Right | Self::BottomRight => last.x,
        };
        let y = match self {
            Self::TopLeft | Self::Top | Self::TopRight => 0,
            Self::Left | Self::Center | Self::Right => size.height / 2,
            Self::BottomLeft | Self::Bottom | Self::BottomRight => last.y,
        };
        Point::new(x, y)
    }
}
