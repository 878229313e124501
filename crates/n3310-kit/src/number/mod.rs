//! Fractions, vectors and angles without floats, which the Pico has to work out in software.
//!
//! Every result is the same in debug and release builds and on every target. Numbers and vectors
//! saturate instead of overflowing, as a `Point` does, and angles wrap round.
//!
//! ```
//! use n3310_kit::number::{Angle, Fixed, Vector};
//!
//! const GRAVITY: Vector = Vector::new(Fixed::ZERO, Fixed::ratio(1, 8));
//!
//! let mut position = Vector::from_int(10, 40);
//! let mut velocity = Vector::polar(Angle::degrees(-60), 3);
//! for _ in 0..20 {
//!     velocity += GRAVITY;
//!     position += velocity;
//! }
//! assert_eq!(position.round(), (40, 14).into());
//! ```

mod angle;
mod scalar;
mod tables;
mod vector;

pub use angle::Angle;
pub use scalar::Fixed;
pub use vector::Vector;

/// Implements an assigning operator through its plain one, for every right-hand type of that.
macro_rules! assign_through {
    ($type:ty: $($assign:ident::$assign_method:ident => $plain:ident::$plain_method:ident),+) => {$(
        impl<Other> core::ops::$assign<Other> for $type
        where
            Self: core::ops::$plain<Other, Output = Self>,
        {
            #[inline]
            fn $assign_method(&mut self, other: Other) {
                *self = core::ops::$plain::$plain_method(*self, other);
            }
        }
    )+};
}

assign_through!(Fixed:
    AddAssign::add_assign => Add::add, SubAssign::sub_assign => Sub::sub,
    MulAssign::mul_assign => Mul::mul, DivAssign::div_assign => Div::div);
assign_through!(Vector:
    AddAssign::add_assign => Add::add, SubAssign::sub_assign => Sub::sub,
    MulAssign::mul_assign => Mul::mul, DivAssign::div_assign => Div::div);
assign_through!(Angle: AddAssign::add_assign => Add::add, SubAssign::sub_assign => Sub::sub);
