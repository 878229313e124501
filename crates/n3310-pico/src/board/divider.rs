//! Sends the compiler's 32-bit divisions to the RP2040's hardware divider.
//!
//! The HAL's own switch for this also sends floats to the boot ROM, where they are not fully IEEE.

use super::{hal::Sio, registers};

/// Defines the run-time ABI's functions, which give the quotient in r0 and the remainder in r1.
macro_rules! divisions {
    ($($name:ident: $method:ident($integer:ty);)*) => {$(
        #[unsafe(no_mangle)]
        extern "aapcs" fn $name(dividend: $integer, divisor: $integer) -> u64 {
            let result = Sio::new(registers!(SIO)).hwdivider.$method(dividend, divisor);
            u64::from(result.remainder as u32) << 32 | u64::from(result.quotient as u32)
        }
    )*};
}

divisions! {
    __aeabi_uidiv: unsigned(u32);
    __aeabi_uidivmod: unsigned(u32);
    __aeabi_idiv: signed(i32);
    __aeabi_idivmod: signed(i32);
}
