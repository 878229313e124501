//! Shades and patterns: 8x8 pixels, repeated across the screen.

use super::{Brushes, Place};
use crate::graphics::Point;
use crate::graphics::bits::repeat_byte;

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
    let mut shades = [Pattern { columns: [0; 8] }; 65];
    let mut index = 0;
    while index < 65 * 64 {
        let (level, x, y) = (index / 64, index / 8 % 8, index % 8);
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
    columns: [u8; 8],
}

impl Pattern {
    /// A pattern from its rows, top first. Written in binary, they look like it: 1 is ink.
    pub const fn new(rows: [u8; 8]) -> Self {
        let mut columns = [0; 8];
        let mut index = 0;
        while index < 64 {
            let (x, y) = (index / 8, index % 8);
            columns[x] |= (rows[y] >> (7 - x) & 1) << y;
            index += 1;
        }
        Self { columns }
    }
}

impl Brushes for Pattern {
    const REPEATS: bool = true;

    #[inline(always)]
    fn brush(&self, place: Place) -> impl Fn(usize, u32, u32) -> u32 {
        move |column, word, rows| {
            let dots = self.columns[column.wrapping_add(place.screen.x as usize) % 8];
            word | repeat_byte(dots).rotate_right(place.screen.y as u32) & rows
        }
    }
}

/// The thresholds of 32 stacked pixels as six bit planes, lowest first, each complemented.
#[derive(Clone, Copy)]
pub struct Thresholds([u32; 6]);

/// By the screen's row and column at which the 32 pixels start.
static THRESHOLDS: [[Thresholds; 8]; 8] = {
    let mut table = [[Thresholds([0; 6]); 8]; 8];
    let mut index = 0;
    while index < 8 * 8 * 6 * 8 {
        let (top, x, plane, y) = (index / 384, index / 48 % 8, index / 8 % 6, index % 8);
        let bit = !threshold(x, (top + y) % 8) >> plane & 1;
        table[top][x].0[plane] |= repeat_byte(bit << y);
        index += 1;
    }
    table
};

impl Thresholds {
    /// The thresholds of each column of a run that starts at (`x`, `y`) on the screen.
    #[inline(always)]
    pub fn along(x: i32, y: i32) -> impl Fn(usize) -> &'static Self {
        let columns = &THRESHOLDS[y as usize % 8];
        move |column| &columns[column.wrapping_add(x as usize) % 8]
    }
}

/// Dithers 32 pixels at once, from the bit planes of their shades.
#[inline(always)]
pub fn dither(levels: &[u32; 7], thresholds: &Thresholds) -> u32 {
    // A level exceeds a threshold just when adding the threshold's complement to it carries.
    let carry = |carry: u32, plane: usize| {
        let level = levels[plane];
        (carry ^ level) & (thresholds.0[plane] ^ level) ^ level
    };
    carry(
        carry(carry(carry(carry(levels[0] & thresholds.0[0], 1), 2), 3), 4),
        5,
    ) | levels[6]
}
