//! Division and long multiplication, which a Cortex-M0+ has no instructions for.

/// The quotient and remainder. It costs next to nothing where the quotient is zero.
#[inline(always)]
pub fn divide(dividend: u32, divisor: u32) -> (u32, u32) {
    if dividend < divisor {
        return (0, dividend);
    }
    let quotient = dividend / divisor;
    (quotient, dividend - quotient * divisor)
}

/// The quotient, which must fit 32 bits, and remainder of `(a * b + bias) / divisor`.
#[inline(always)]
pub fn divide_product(a: u32, b: u32, bias: u32, divisor: u32) -> (u32, u32) {
    if (a | b | bias) < 1 << 16 {
        divide(a * b + bias, divisor)
    } else {
        divide_long(a, b, bias, divisor)
    }
}

/// `a * b`, in one instruction if both are small.
#[inline(always)]
pub fn product(a: u32, b: u32) -> u64 {
    if (a | b) < 1 << 16 {
        (a * b).into()
    } else {
        multiply_long(a, b)
    }
}

#[cold]
#[inline(never)]
fn multiply_long(a: u32, b: u32) -> u64 {
    u64::from(a) * u64::from(b)
}

#[cold]
#[inline(never)]
fn divide_long(a: u32, b: u32, bias: u32, divisor: u32) -> (u32, u32) {
    let (dividend, divisor) = (multiply_long(a, b) + u64::from(bias), u64::from(divisor));
    ((dividend / divisor) as u32, (dividend % divisor) as u32)
}
