//! Angles and trigonometry.

use core::ops::{Add, Mul, Neg, Sub};

use super::{Fixed, Vector, tables};

const TURN: i32 = 1 << 16;
const QUARTER: u16 = 1 << 14;

/// A direction or a rotation, in steps of 1/65,536 of a turn. Its arithmetic wraps round.
///
/// Zero points right. Because `y` grows downwards, angles grow clockwise on the screen.
///
/// ```
/// use n3310_kit::number::{Angle, Fixed};
///
/// let heading = Angle::degrees(350) + Angle::degrees(100);
/// assert_eq!(heading.to_degrees(), 90);
/// assert_eq!(Angle::DOWN.sin(), Fixed::ONE);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Angle(u16);

impl Angle {
    /// 0 degrees.
    pub const RIGHT: Self = Self(0);
    /// 90 degrees.
    pub const DOWN: Self = Self(QUARTER);
    /// 180 degrees.
    pub const LEFT: Self = Self(2 * QUARTER);
    /// 270 degrees, or -90.
    pub const UP: Self = Self(3 * QUARTER);

    /// The angle nearest to a number of degrees.
    #[inline]
    pub const fn degrees(degrees: i32) -> Self {
        Self(((degrees.rem_euclid(360) * TURN + 180) / 360) as u16)
    }

    /// A number of whole turns and parts of one: `Angle::turns(Fixed::ratio(spoke, 12))`.
    #[inline]
    pub const fn turns(turns: Fixed) -> Self {
        Self(turns.to_bits() as u16)
    }

    /// The nearest whole degree, from 0 to 359.
    #[inline]
    pub const fn to_degrees(self) -> i32 {
        (self.0 as i32 * 360 + TURN / 2) / TURN % 360
    }

    /// The shorter way from zero to this angle, in turns: from -0.5 to just under 0.5.
    #[inline]
    pub const fn to_turns(self) -> Fixed {
        Fixed::from_bits(self.0 as i16 as i32)
    }

    /// The sine, within 3/65,536, and exact at right angles.
    pub fn sin(self) -> Fixed {
        let into_half = self.0 % (2 * QUARTER);
        let from_level = into_half.min(2 * QUARTER - into_half);
        let size = tables::sine(u32::from(from_level) * (tables::FULL / u32::from(QUARTER))) as i32;
        Fixed::from_bits(if self.0 < 2 * QUARTER { size } else { -size })
    }

    /// The cosine, as exact as [`sin`](Self::sin).
    #[inline]
    pub fn cos(self) -> Fixed {
        (self + Self::DOWN).sin()
    }

    pub(super) fn of(vector: Vector) -> Self {
        let (x, y) = (vector.x.to_bits(), vector.y.to_bits());
        let (across, down) = (x.unsigned_abs(), y.unsigned_abs());
        let angle = if down <= across {
            Self::of_slope(down, across)
        } else {
            Self::DOWN - Self::of_slope(across, down)
        };
        let angle = if x < 0 { Self::LEFT - angle } else { angle };
        if y < 0 { -angle } else { angle }
    }

    /// The angle of a slope that rises no more than it runs.
    fn of_slope(rise: u32, run: u32) -> Self {
        // Dropping low bits keeps the division to 32 bits, which the Pico does in hardware.
        let excess = 16_u32.saturating_sub(run.leading_zeros());
        let slope = ((rise >> excess) * tables::FULL).checked_div(run >> excess);
        Self(tables::arc_tangent(slope.unwrap_or(0)) as u16)
    }
}

impl Add for Angle {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Mul<i32> for Angle {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        Self(self.0.wrapping_mul(times as u16))
    }
}

impl Neg for Angle {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}
