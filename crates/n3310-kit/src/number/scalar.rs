//! The fixed-point number.

use core::fmt;
use core::ops::{Add, Div, Mul, Neg, Sub};

use fixed::types::I16F16;

/// A number from -32,768 to just under 32,768, in steps of 1/65,536.
///
/// The right-hand side of `+`, `-`, `*` and `/` is another `Fixed` or an `i32`. A result that does
/// not fit becomes [`MIN`](Self::MIN) or [`MAX`](Self::MAX). Between steps, products round down
/// and quotients towards zero. Dividing by zero panics.
///
/// ```
/// use n3310_kit::number::Fixed;
///
/// let speed = Fixed::ratio(3, 4) * 5 + 1;
/// assert_eq!(speed, Fixed::from_f32(4.75));
/// assert_eq!((speed.floor(), speed.round()), (4, 5));
/// assert_eq!(speed * 10_000, Fixed::MAX);
/// ```
// The plain operators of `I16F16` panic on overflow under debug assertions and wrap without them,
// so only its saturating methods are used.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed(I16F16);

impl Fixed {
    /// 0.
    pub const ZERO: Self = Self(I16F16::ZERO);
    /// 0.5.
    pub const HALF: Self = Self::ratio(1, 2);
    /// 1.
    pub const ONE: Self = Self(I16F16::ONE);
    /// The least number, -32,768.
    pub const MIN: Self = Self(I16F16::MIN);
    /// The greatest number, one step under 32,768.
    pub const MAX: Self = Self(I16F16::MAX);

    pub(crate) const FRACTION_BITS: u32 = I16F16::FRAC_NBITS;

    /// A whole number.
    #[inline]
    pub const fn from_int(whole: i32) -> Self {
        if whole > i16::MAX as i32 {
            Self::MAX
        } else if whole < i16::MIN as i32 {
            Self::MIN
        } else {
            Self::from_bits(whole << Self::FRACTION_BITS)
        }
    }

    /// `numerator / denominator`.
    ///
    /// # Panics
    ///
    /// If `denominator` is zero.
    #[inline]
    pub const fn ratio(numerator: i32, denominator: i32) -> Self {
        Self(I16F16::from_bits(numerator).saturating_div(I16F16::from_bits(denominator)))
    }

    /// The number nearest to `value`; NaN gives zero. In a `const` it costs nothing.
    #[inline]
    pub const fn from_f32(value: f32) -> Self {
        let steps = value as f64 * Self::ONE.to_bits() as f64;
        Self::from_bits((steps + 0.5_f64.copysign(steps)) as i32)
    }

    /// The number that is `bits` 65,536ths.
    #[inline]
    pub const fn from_bits(bits: i32) -> Self {
        Self(I16F16::from_bits(bits))
    }

    /// This number in 65,536ths, which is the form to save.
    #[inline]
    pub const fn to_bits(self) -> i32 {
        self.0.to_bits()
    }

    /// The nearest float.
    #[inline]
    pub const fn to_f32(self) -> f32 {
        self.to_bits() as f32 / Self::ONE.to_bits() as f32
    }

    /// The whole number at or below this one.
    #[inline]
    pub const fn floor(self) -> i32 {
        self.to_bits() >> Self::FRACTION_BITS
    }

    /// The whole number at or above this one.
    #[inline]
    pub const fn ceil(self) -> i32 {
        self.floor() + (self.fraction().to_bits() != 0) as i32
    }

    /// The nearest whole number. Halves go up on both sides of zero, so that a steady motion does
    /// not stutter as it crosses an edge of the screen.
    #[inline]
    pub const fn round(self) -> i32 {
        self.floor() + (self.fraction().to_bits() >= Self::HALF.to_bits()) as i32
    }

    /// How far this number is above its [`floor`](Self::floor).
    #[inline]
    pub const fn fraction(self) -> Self {
        Self(self.0.frac())
    }

    /// This number without its sign.
    #[inline]
    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// -1, 0 or 1.
    #[inline]
    pub const fn signum(self) -> i32 {
        self.to_bits().signum()
    }

    /// The square root, rounded down. That of a negative number is zero.
    pub const fn sqrt(self) -> Self {
        match self.0.checked_sqrt() {
            Some(root) => Self(root),
            None => Self::ZERO,
        }
    }

    /// The number that is `share` of the way from this one to `other`.
    #[inline]
    pub const fn lerp(self, other: Self, share: Self) -> Self {
        Self(share.0.saturating_lerp(self.0, other.0))
    }

    /// This number moved by up to `step` towards `target`, and never past it.
    #[inline]
    pub fn approach(self, target: impl Into<Self>, step: impl Into<Self>) -> Self {
        let step = step.into().abs();
        target.into().clamp(self - step, self + step)
    }

    #[inline]
    pub(super) const fn hypot(self, other: Self) -> Self {
        Self(self.0.saturating_hypot(other.0))
    }
}

impl From<i32> for Fixed {
    #[inline]
    fn from(whole: i32) -> Self {
        Self::from_int(whole)
    }
}

macro_rules! saturating_operators {
    ($($trait:ident::$method:ident($other:ident: $type:ty) => $saturating:ident($value:expr);)+) => {$(
        impl $trait<$type> for Fixed {
            type Output = Self;

            #[inline]
            fn $method(self, $other: $type) -> Self {
                Self(self.0.$saturating($value))
            }
        }
    )+};
}

saturating_operators! {
    Add::add(other: Fixed) => saturating_add(other.0);
    Sub::sub(other: Fixed) => saturating_sub(other.0);
    Mul::mul(other: Fixed) => saturating_mul(other.0);
    Div::div(other: Fixed) => saturating_div(other.0);
    Mul::mul(whole: i32) => saturating_mul_int(whole);
    Div::div(whole: i32) => saturating_div_int(whole);
}

impl Add<i32> for Fixed {
    type Output = Self;

    #[inline]
    fn add(self, whole: i32) -> Self {
        Self::from_wide(i64::from(self.to_bits()) + (i64::from(whole) << Self::FRACTION_BITS))
    }
}

impl Sub<i32> for Fixed {
    type Output = Self;

    #[inline]
    fn sub(self, whole: i32) -> Self {
        Self::from_wide(i64::from(self.to_bits()) - (i64::from(whole) << Self::FRACTION_BITS))
    }
}

impl Fixed {
    /// The number nearest to `bits` 65,536ths.
    #[inline]
    pub(crate) fn from_wide(bits: i64) -> Self {
        Self::from_bits(bits.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    }
}

impl Neg for Fixed {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

/// Writes decimals, and takes a precision: `{:.1}`.
impl fmt::Display for Fixed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

impl fmt::Debug for Fixed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
