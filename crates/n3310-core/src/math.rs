//! Float functions that give the same bits on every platform.
//!
//! Methods such as `f32::sin` exist only where `std` is linked, and their results differ between
//! systems. These are software versions under their C names.

pub use libm::{
    acosf, asinf, atan2f, atanf, ceilf, cosf, expf, floorf, hypotf, logf, powf, roundf, sinf,
    sqrtf, tanf, truncf,
};
