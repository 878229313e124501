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

/// Swaps the rows and columns of a square of pixels, `side` of them or a few more each way.
///
/// If there are several such squares down the words, it transposes each.
pub fn transpose<const WORDS: usize>(words: &mut [u32; WORDS], side: usize) {
    const UPPER_HALVES: [u32; 5] = [0x5555_5555, 0x3333_3333, 0x0f0f_0f0f, 0x00ff_00ff, 0xffff];
    // Swapping the off-diagonal quarters of every 2x2, 4x4, 8x8... block transposes the whole.
    let (side, mut half) = (side.next_power_of_two().min(WORDS), 1);
    for &upper in &UPPER_HALVES {
        if half >= side {
            break;
        }
        let mut right = half;
        while right < side {
            let difference = ((words[right ^ half] >> half) ^ words[right]) & upper;
            words[right] ^= difference;
            words[right ^ half] ^= difference << half;
            right = (right + 1) | half;
        }
        half *= 2;
    }
}

/// Makes each row `scale` rows tall, and then drops the top `hidden` rows, fewer than `scale`.
#[inline]
pub fn stretch(mut word: u32, scale: u32, hidden: u32) -> u32 {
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
