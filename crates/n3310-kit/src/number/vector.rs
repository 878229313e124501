//! Two-dimensional vectors.

use core::ops::{Add, Div, Mul, Neg, Sub};

use n3310_core::graphics::Point;

use super::{Angle, Fixed};

/// A position, a velocity or a direction, finer than a pixel. `y` grows downwards.
///
/// Add and subtract vectors, points and `(x, y)` pairs; multiply and divide by a [`Fixed`] or an
/// `i32`. Each part saturates. Whatever draws at a point also takes a vector, and uses the
/// nearest pixel.
///
/// ```
/// use n3310_kit::number::{Fixed, Vector};
///
/// let to_target = Vector::from_int(40, 50) - (10, 10);
/// assert_eq!(to_target.length(), Fixed::from_int(50));
/// assert_eq!(to_target.with_length(5).round(), (3, 4).into());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vector {
    /// Pixels to the right.
    pub x: Fixed,
    /// Pixels down.
    pub y: Fixed,
}

impl Vector {
    /// The vector of no length.
    pub const ZERO: Self = Self::from_int(0, 0);

    /// The vector with these parts.
    #[inline]
    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    /// A vector of whole pixels.
    #[inline]
    pub const fn from_int(x: i32, y: i32) -> Self {
        Self::new(Fixed::from_int(x), Fixed::from_int(y))
    }

    /// The vector that goes `length` in the direction of `angle`.
    #[inline]
    pub fn polar(angle: Angle, length: impl Into<Fixed>) -> Self {
        Self::new(angle.cos(), angle.sin()) * length.into()
    }

    /// The nearest pixel.
    #[inline]
    pub const fn round(self) -> Point {
        Point::new(self.x.round(), self.y.round())
    }

    /// The pixel at or before this position on both axes.
    #[inline]
    pub const fn floor(self) -> Point {
        Point::new(self.x.floor(), self.y.floor())
    }

    /// The length, rounded down.
    pub const fn length(self) -> Fixed {
        self.x.hypot(self.y)
    }

    /// Whether the length is at most `limit`. It is exact, and much quicker than
    /// [`length`](Self::length).
    pub fn is_within(self, limit: impl Into<Fixed>) -> bool {
        let limit = limit.into();
        let square = |number: Fixed| i64::from(number.to_bits()).pow(2).unsigned_abs();
        self.x.abs().max(self.y.abs()) <= limit && square(self.x) + square(self.y) <= square(limit)
    }

    /// The direction, within 2/65,536 of a turn. That of [`ZERO`](Self::ZERO) is zero.
    #[inline]
    pub fn angle(self) -> Angle {
        Angle::of(self)
    }

    /// The vector of length 1 in this direction. [`ZERO`](Self::ZERO) stays zero.
    pub fn normalized(self) -> Self {
        let (x, y) = (self.x.to_bits(), self.y.to_bits());
        if x == 0 && y == 0 {
            return self;
        }
        // With the longer part scaled to 15 bits, tiny and huge vectors are equally exact, and
        // all the rest is 32-bit arithmetic.
        let spare = (x.unsigned_abs() | y.unsigned_abs()).leading_zeros();
        let scale = |part: i32| ((part.unsigned_abs() << spare) >> 17, part.signum());
        let (x, y) = (scale(x), scale(y));
        let length = (x.0 * x.0 + y.0 * y.0).isqrt();
        let share = |(size, sign): (u32, i32)| {
            Fixed::from_bits(((size << Fixed::FRACTION_BITS) / length) as i32 * sign)
        };
        Self::new(share(x), share(y))
    }

    /// The vector of `length` in this direction. [`ZERO`](Self::ZERO) stays zero.
    #[inline]
    pub fn with_length(self, length: impl Into<Fixed>) -> Self {
        self.normalized() * length.into()
    }

    /// This vector, shortened to `limit` if it is longer.
    #[inline]
    pub fn limited(self, limit: impl Into<Fixed>) -> Self {
        let limit = limit.into().max(Fixed::ZERO);
        if self.is_within(limit) {
            self
        } else {
            self.with_length(limit)
        }
    }

    /// The dot product: how far this vector goes along `other`, if that has length 1.
    #[inline]
    pub fn dot(self, other: Self) -> Fixed {
        Fixed::from_wide(wide_product(self.x, other.x) + wide_product(self.y, other.y))
    }

    /// The cross product: positive if `other` points clockwise of this vector.
    #[inline]
    pub fn cross(self, other: Self) -> Fixed {
        Fixed::from_wide(wide_product(self.x, other.y) - wide_product(self.y, other.x))
    }

    /// This vector after a quarter turn clockwise.
    #[inline]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// This vector turned clockwise by `angle`.
    pub fn rotated(self, angle: Angle) -> Self {
        self * angle.cos() + self.perpendicular() * angle.sin()
    }

    /// The vector that is `share` of the way from this one to `other`.
    #[inline]
    pub const fn lerp(self, other: Self, share: Fixed) -> Self {
        Self::new(self.x.lerp(other.x, share), self.y.lerp(other.y, share))
    }
}

/// A product in 65,536ths that has not saturated, since a sum of two may come back into range.
#[inline]
fn wide_product(left: Fixed, right: Fixed) -> i64 {
    (i64::from(left.to_bits()) * i64::from(right.to_bits())) >> Fixed::FRACTION_BITS
}

impl From<Point> for Vector {
    #[inline]
    fn from(point: Point) -> Self {
        Self::from_int(point.x, point.y)
    }
}

impl<X: Into<Fixed>, Y: Into<Fixed>> From<(X, Y)> for Vector {
    #[inline]
    fn from((x, y): (X, Y)) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<Vector> for Point {
    #[inline]
    fn from(vector: Vector) -> Self {
        vector.round()
    }
}

impl<Step: Into<Vector>> Add<Step> for Vector {
    type Output = Self;

    #[inline]
    fn add(self, step: Step) -> Self {
        let step = step.into();
        Self::new(self.x + step.x, self.y + step.y)
    }
}

impl<Step: Into<Vector>> Sub<Step> for Vector {
    type Output = Self;

    #[inline]
    fn sub(self, step: Step) -> Self {
        let step = step.into();
        Self::new(self.x - step.x, self.y - step.y)
    }
}

impl<Factor: Copy> Mul<Factor> for Vector
where
    Fixed: Mul<Factor, Output = Fixed>,
{
    type Output = Self;

    #[inline]
    fn mul(self, factor: Factor) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl<Divisor: Copy> Div<Divisor> for Vector
where
    Fixed: Div<Divisor, Output = Fixed>,
{
    type Output = Self;

    #[inline]
    fn div(self, divisor: Divisor) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Vector {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}
