//! Float functions that give the same bits on every platform.
//!
//! Methods such as `f32::sin` come from `std`, and their results differ between systems. These are
//! software versions under their C names.

pub use libm::{
    acosf, asinf, atan2f, atanf, ceilf, cosf, expf, floorf, hypotf, logf, powf, roundf, sinf,
    sqrtf, tanf, truncf,
};

macro_rules! refused {
    ($($method:ident($($argument:ty)?)),*) => {$(
        #[doc(hidden)]
        fn $method(self $(, _: $argument)?) -> f32
        where
            Self: SameEverywhere,
        {
            unreachable!()
        }
    )*};
}

/// Stands in for `std`'s methods of `f32` on the web and on a board.
///
/// The desktop links `std`, so there even a `no_std` game can call `x.sqrt()` and `x.sin()`. The
/// methods that have one exact result work everywhere through this trait. The others would let the
/// platforms differ, so each is a compile error that names the function to call instead.
///
/// ```
/// # use n3310_core::math::FloatMethods;
/// for x in [0.5_f32, 2.0, 2.5, 1e9] {
///     assert_eq!(FloatMethods::sqrt(x), x.sqrt());
///     assert_eq!(FloatMethods::round(-x), (-x).round());
///     assert_eq!(FloatMethods::fract(-x), (-x).fract());
/// }
/// ```
///
/// ```compile_fail,E0277
/// n3310_core::math::FloatMethods::sin(1.0_f32);
/// ```
#[expect(missing_docs, reason = "the methods are those of `f32`")]
pub trait FloatMethods: Into<f32> {
    fn sqrt(self) -> f32 {
        sqrtf(self.into())
    }

    fn floor(self) -> f32 {
        floorf(self.into())
    }

    fn ceil(self) -> f32 {
        ceilf(self.into())
    }

    fn round(self) -> f32 {
        roundf(self.into())
    }

    fn trunc(self) -> f32 {
        truncf(self.into())
    }

    fn fract(self) -> f32 {
        let number = self.into();
        number - truncf(number)
    }

    refused!(sin(), cos(), tan(), asin(), acos(), atan(), exp(), ln());
    refused!(atan2(f32), hypot(f32), powf(f32), powi(i32));
}

impl FloatMethods for f32 {}

/// No type has this, so a method that asks for it cannot be called.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "this method of `f32` exists only on the desktop, and its result differs between systems",
    label = "not on the web or on a board",
    note = "call the prelude's function, as in `sinf(x)`, `atan2f(y, x)`, `powf(x, 2.0)` or `logf(x)`"
)]
pub trait SameEverywhere {}
