//! Division, which a Cortex-M0+ has no instruction for.

/// The quotient and remainder of a division whose quotient fits 32 bits, by the cheapest route.
#[inline]
pub fn divide(dividend: u64, divisor: u32) -> (u32, u32) {
    match u32::try_from(dividend) {
        Ok(small) => divide_small(small, divisor),
        Err(_) => divide_large(dividend, divisor),
    }
}

/// The quotient and remainder. Shifting is twenty times as fast as dividing, where it will do.
#[inline]
pub fn divide_small(dividend: u32, divisor: u32) -> (u32, u32) {
    let quotient = match divisor {
        _ if dividend < divisor => 0,
        1 | 2 => dividend >> (divisor - 1),
        4 => dividend >> 2,
        8 => dividend >> 3,
        16 => dividend >> 4,
        _ => dividend / divisor,
    };
    (quotient, dividend - quotient * divisor)
}

#[cold]
fn divide_large(dividend: u64, divisor: u32) -> (u32, u32) {
    let quotient = (dividend / u64::from(divisor)) as u32;
    (
        quotient,
        (dividend as u32).wrapping_sub(quotient.wrapping_mul(divisor)),
    )
}
