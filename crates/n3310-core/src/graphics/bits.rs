//! The bit tricks. A word is 32 stacked pixels, with bit 0 on top.

/// The rows in a word.
pub const BAND: i32 = 32;

/// Repeats 8 rows down a word.
#[inline(always)]
pub const fn repeat_byte(byte: u8) -> u32 {
    byte as u32 * 0x0101_0101
}

/// The word with `count` rows set, from row `top` of its band. `count` is 1 to 32.
#[inline(always)]
pub const fn row_mask(top: i32, count: i32) -> u32 {
    (u32::MAX >> (BAND - count)).wrapping_shl(top as u32)
}

/// Swaps the rows and columns of a square of pixels, whose side is a power of two up to 32.
pub fn transpose(square: &mut [u32]) {
    const UPPER_HALVES: [u32; 5] = [0x5555_5555, 0x3333_3333, 0x0f0f_0f0f, 0x00ff_00ff, 0xffff];
    // Swapping the off-diagonal quarters of every 2x2, 4x4, 8x8... block transposes the whole.
    let mut half = 1;
    for upper in UPPER_HALVES {
        let mut blocks = &mut *square;
        while let Some((block, rest)) = blocks.split_at_mut_checked(2 * half) {
            let (lefts, rights) = block.split_at_mut(half);
            for (left, right) in lefts.iter_mut().zip(rights) {
                let difference = ((*left >> half) ^ *right) & upper;
                *right ^= difference;
                *left ^= difference << half;
            }
            blocks = rest;
        }
        half *= 2;
    }
}
