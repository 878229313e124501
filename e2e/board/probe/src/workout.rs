//! Work for the routines that the board supplies to the compiler, to be compared with a computer's.

use core::hint::black_box;

/// A digest of divisions of every sign and size, and of copying and zeroing at every alignment.
pub fn workout() -> u32 {
    let mut digest = 0_u32;
    let mut note = |value: u32| digest = digest.wrapping_mul(31).wrapping_add(value);

    let numbers = black_box([1, -2, 3, -7, 1000, -65_537, i32::MAX, i32::MIN]);
    for dividend in numbers {
        for divisor in numbers {
            note((dividend / divisor).cast_unsigned());
            note((black_box(dividend) % divisor).cast_unsigned());
            note(dividend.cast_unsigned() / divisor.cast_unsigned());
            note(black_box(dividend).cast_unsigned() % divisor.cast_unsigned());
            note((dividend as f32 / divisor as f32 * 1e-36).to_bits());
        }
    }

    let source: [u8; 48] = core::array::from_fn(|index| index as u8 + 1);
    for length in 0..40 {
        for alignments in 0..16 {
            let (to, from, length) = black_box((alignments % 4, alignments / 4, length));
            let mut bytes = [0xff; 96];
            bytes[to..][..length].copy_from_slice(&source[from..][..length]);
            bytes[48 + to..][..length].fill(0);
            black_box(&bytes).iter().for_each(|&byte| note(byte.into()));
        }
    }
    digest
}
