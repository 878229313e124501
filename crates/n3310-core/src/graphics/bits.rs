//! The bit tricks. A word is 32 stacked pixels, with bit 0 on top.

use super::unroll::unroll;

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

/// Swaps the rows and columns of a square of pixels, `side` of them or a few more each way.
pub fn transpose(words: &mut [u32; 32], side: usize) {
    const UPPER_HALVES: [u32; 5] = [0x5555_5555, 0x3333_3333, 0x0f0f_0f0f, 0x00ff_00ff, 0xffff];
    // Swapping the off-diagonal quarters of every 2x2, 4x4, 8x8... block transposes the whole.
    let side = side.next_power_of_two();
    unroll!(stage in [0, 1, 2, 3, 4] => swap_quarters(words, side, 1 << stage, UPPER_HALVES[stage]));
}

#[inline(always)]
fn swap_quarters(words: &mut [u32; 32], side: usize, half: usize, upper: u32) {
    let mut right = half;
    while right < side {
        let (left_column, right_column) = (words[(right ^ half) % 32], words[right % 32]);
        let difference = (left_column >> half ^ right_column) & upper;
        words[right % 32] = right_column ^ difference;
        words[(right ^ half) % 32] = left_column ^ difference << half;
        right = (right + 1) | half;
    }
}

/// Flips 8x8 pixels as a tile with these flips is. Each byte is a column, four to a word.
pub fn flip_square(mut halves: [u32; 2], [mirrored, upside_down, diagonal]: [bool; 3]) -> [u32; 2] {
    if diagonal {
        let quarters = |half| swap_bits(swap_bits(half, 0x00aa_00aa, 7), 0x0000_cccc, 14);
        let (left, right) = (quarters(halves[0]), quarters(halves[1]));
        let difference = (left >> 4 ^ right) & 0x0f0f_0f0f;
        halves = [left ^ difference << 4, right ^ difference];
    }
    if upside_down {
        halves = [halves[1].reverse_bits(), halves[0].reverse_bits()];
    }
    // Reversing the bits has also mirrored it.
    if mirrored != upside_down {
        halves = [halves[1].swap_bytes(), halves[0].swap_bytes()];
    }
    halves
}

/// Swaps each bit of `mask` with the one that is `distance` above it.
#[inline(always)]
const fn swap_bits(bits: u32, mask: u32, distance: u32) -> u32 {
    let difference = (bits >> distance ^ bits) & mask;
    bits ^ difference ^ difference << distance
}

/// Makes each row `scale` rows tall, and then drops the top `hidden` rows, fewer than `scale`.
#[inline(never)]
pub fn stretch(mut word: u32, scale: u32, hidden: u32) -> u32 {
    if scale == 2 {
        return spread(word) | spread(word >> hidden) << 1;
    }
    let (mut stretched, mut from_here) = (0, u32::MAX);
    let mut from_next = u32::MAX.unbounded_shl(scale - hidden);
    while word != 0 {
        if word & 1 == 1 {
            stretched |= from_here ^ from_next;
        }
        (word, from_here, from_next) = (word >> 1, from_next, from_next.unbounded_shl(scale));
    }
    stretched
}

/// Moves the top 16 rows of a word to its even rows.
#[inline(always)]
const fn spread(word: u32) -> u32 {
    let word = word & 0xffff;
    let word = (word | word << 8) & 0x00ff_00ff;
    let word = (word | word << 4) & 0x0f0f_0f0f;
    let word = (word | word << 2) & 0x3333_3333;
    (word | word << 1) & 0x5555_5555
}
