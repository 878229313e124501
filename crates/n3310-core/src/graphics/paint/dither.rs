//! Shades and patterns: 8x8 pixels, repeated across the screen.

use super::{Brushes, Place};
use crate::graphics::Point;
use crate::graphics::bits::repeat_byte;
use crate::graphics::unroll::unroll;

/// The 8x8 Bayer matrix: a pixel is drawn where its threshold is below the shade.
const fn threshold(x: usize, y: usize) -> u8 {
    let (mut threshold, mut bit) = (0, 0);
    while bit < 3 {
        threshold = threshold << 2 | ((x ^ y) >> bit & 1) << 1 | y >> bit & 1;
        bit += 1;
    }
    threshold as u8
}

/// The thresholds down each of 8 columns, twice over so that any 8 in a row can be read.
pub static THRESHOLD_COLUMNS: [[u8; 16]; 8] = {
    let mut columns = [[0; 16]; 8];
    let mut index = 0;
    while index < 8 * 16 {
        columns[index / 16][index % 16] = threshold(index / 16, index % 16);
        index += 1;
    }
    columns
};

static SHADES: [Pattern; 65] = {
    let mut shades = [Pattern { columns: [0; 16] }; 65];
    let mut index = 0;
    while index < 65 * 128 {
        let (level, x, y) = (index / 128, index / 8 % 16, index % 8);
        shades[level].columns[x] |= (((threshold(x, y) as usize) < level) as u8) << y;
        index += 1;
    }
    shades
};

/// A grey, made by dithering: from 0, which draws nothing, to 64, which is solid ink.
///
/// What is behind shows between its dots, unless it is made [`opaque`](super::Paint::opaque).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shade(u8);

impl Shade {
    /// No ink at all.
    pub const BLANK: Self = Self(0);
    /// Solid ink.
    pub const SOLID: Self = Self(64);

    /// The shade that inks `level` pixels in every 64. Levels outside 0 to 64 are clamped.
    #[inline]
    pub const fn new(level: i32) -> Self {
        match level {
            ..0 => Self::BLANK,
            0..64 => Self(level as u8),
            64.. => Self::SOLID,
        }
    }

    /// How many pixels in every 64 it inks.
    #[inline]
    pub const fn level(self) -> i32 {
        self.0 as i32
    }
}

impl Brushes for Shade {
    const REPEATS: bool = true;

    #[inline(always)]
    fn brush(&self, place: Place) -> impl Fn(usize, u32, u32) -> u32 {
        SHADES[usize::from(self.0.min(64))].brush(place)
    }
}

/// The ink of a shade in the 32 pixels from (`x`, `y`) on the screen down.
#[inline(always)]
pub fn shade_word(shade: Shade, x: i32, y: i32) -> u32 {
    let screen = Point::new(x, y);
    shade.brush(Place {
        world: screen,
        screen,
    })(0, 0, u32::MAX)
}

/// 8x8 pixels of ink, repeated across the screen.
///
/// What is behind shows between them, unless it is made [`opaque`](super::Paint::opaque).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// Twice over, so that any 8 in a row can be read.
    columns: [u8; 16],
}

impl Pattern {
    /// A pattern from its rows, top first. Written in binary, they look like it: 1 is ink.
    pub const fn new(rows: [u8; 8]) -> Self {
        let mut columns = [0; 16];
        let mut index = 0;
        while index < 64 {
            let (x, y) = (index / 8, index % 8);
            columns[x] |= (rows[y] >> (7 - x) & 1) << y;
            columns[x + 8] = columns[x];
            index += 1;
        }
        Self { columns }
    }
}

impl Brushes for Pattern {
    const REPEATS: bool = true;

    #[inline(always)]
    fn brush(&self, place: Place) -> impl Fn(usize, u32, u32) -> u32 {
        let columns = &self.columns[place.screen.x as usize % 8..][..8];
        #[inline(always)]
        move |column, word, rows| {
            let dots = columns[column % 8];
            word | repeat_byte(dots).rotate_right(place.screen.y as u32) & rows
        }
    }
}

/// What the thresholds of 32 stacked pixels have in common in every column: for each bit of the
/// row's number, highest first, the rows in which it is clear.
#[derive(Clone, Copy)]
pub struct Thresholds([u32; 3]);

impl Thresholds {
    /// For the pixels from row `y` of the screen down.
    #[inline(always)]
    pub const fn from_row(y: i32) -> Self {
        Self([
            0x0f0f_0f0f_u32.rotate_right(y as u32),
            0x3333_3333_u32.rotate_right(y as u32),
            0x5555_5555_u32.rotate_right(y as u32),
        ])
    }

    /// Dithers 32 pixels in column `x` of the screen at once, from the bit planes of their shades.
    ///
    /// A shade exceeds a threshold just when adding the threshold's complement to it carries. A
    /// threshold's bits come in pairs: a bit of the row, and then that bit flipped by the column's.
    #[inline(always)]
    pub fn dither(&self, levels: &[u32; 7], x: usize) -> u32 {
        let mut carry = 0;
        unroll!(pair in [0, 1, 2] => {
            let rows = self.0[pair];
            let low = (carry ^ rows) & (levels[2 * pair] ^ rows);
            let high = levels[2 * pair + 1] ^ rows;
            carry = rows ^ if x & 4 >> pair == 0 { low & high } else { low | high };
        });
        carry | levels[6]
    }
}
