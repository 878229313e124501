//! Putting a sprite's columns on a canvas's words.

use crate::graphics::unroll::combine;
use bytemuck::Pod;

/// The planes of one column in one band.
pub(in crate::graphics) trait Column: Pod {
    /// How many of them to draw each time round a loop: many for large sprites, and one for small
    /// ones, where the code would outweigh the gain.
    const BATCH: usize;
    /// Whether it leaves alone the rows that are not its own.
    const HAS_MASK: bool;

    /// Draws the column, turned up by `turn` rows, on the `rows` of a word.
    fn over(&self, word: u32, turn: u32, rows: u32) -> u32;
}

impl<Bits: Pod + Into<u32>> Column for [Bits; 1] {
    const BATCH: usize = if size_of::<Bits>() == 4 { 16 } else { 1 };
    const HAS_MASK: bool = false;

    #[inline(always)]
    fn over(&self, word: u32, turn: u32, rows: u32) -> u32 {
        word ^ (word ^ self[0].into().rotate_right(turn)) & rows
    }
}

/// Clears the pixels of its second plane, and flips those of its first.
impl<Bits: Pod + Into<u32>> Column for [Bits; 2] {
    const BATCH: usize = if size_of::<Bits>() == 1 { 1 } else { 8 };
    const HAS_MASK: bool = true;

    #[inline(always)]
    fn over(&self, word: u32, turn: u32, rows: u32) -> u32 {
        let (ink, mask): (u32, u32) = (self[0].into(), self[1].into());
        word & !(mask.rotate_right(turn) & rows) ^ ink.rotate_right(turn) & rows
    }
}

/// Draws a column, turned up by `turn` rows, on the `rows` of each word.
#[inline(always)]
pub(in crate::graphics) fn draw_columns<C: Column>(
    words: &mut [u32],
    source: &[C],
    turn: u32,
    rows: u32,
) {
    combine(
        C::BATCH,
        words,
        source,
        #[inline(always)]
        |_, word, column| column.over(word, turn, rows),
    );
}
