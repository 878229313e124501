//! The direct route from ROM to the canvas, for sprites without effects.

use super::{Format, Layout};
use crate::graphics::bands::image_bands;
use crate::graphics::bits::BAND;
use crate::graphics::paint::{Thresholds, dither};
use crate::graphics::{Canvas, Size};
use bytemuck::Pod;

/// One frame's packed pixels.
#[derive(Clone, Copy)]
pub(in crate::graphics) struct Frame<'a> {
    pub words: &'a [u32],
    pub size: Size,
    pub mirrored: bool,
}

/// Draws a frame with its top left at an `x` and `y` of the world.
pub(super) type Blit = fn(&mut Canvas, &Frame, i32, i32);

/// Picks the loop for a layout. Done at compile time, this links only the loops that a game needs.
pub(super) const fn choose(layout: Layout) -> Blit {
    match (layout.format(), layout.column_bits()) {
        (Format::Mono, 8) => blit::<[u8; 1]>,
        (Format::Mono, 16) => blit::<[u16; 1]>,
        (Format::Mono, _) => blit::<[u32; 1]>,
        (Format::Masked, 8) => blit::<[u8; 2]>,
        (Format::Masked, 16) => blit::<[u16; 2]>,
        (Format::Masked, _) => blit::<[u32; 2]>,
        (Format::Gray, _) => blit::<[u32; 8]>,
    }
}

/// The planes of one column in one band.
trait Column: Pod {
    /// Whether images of these can be more than one band tall.
    const TALL: bool;

    /// Draws the column, turned up by `turn` rows, on the `rows` of a word.
    fn over(&self, word: u32, turn: u32, rows: u32, thresholds: &Thresholds) -> u32;
}

impl<Bits: Pod + Into<u32>> Column for [Bits; 1] {
    const TALL: bool = size_of::<Bits>() == 4;

    #[inline(always)]
    fn over(&self, word: u32, turn: u32, rows: u32, _: &Thresholds) -> u32 {
        word ^ (word ^ self[0].into().rotate_right(turn)) & rows
    }
}

impl<Bits: Pod + Into<u32>> Column for [Bits; 2] {
    const TALL: bool = size_of::<Bits>() == 4;

    #[inline(always)]
    fn over(&self, word: u32, turn: u32, rows: u32, _: &Thresholds) -> u32 {
        let [ink, mask] = *self;
        masked_over(word, ink.into(), mask.into(), turn, rows)
    }
}

/// Clears the pixels of `mask` and flips those of `ink`, both turned up by `turn`, within `rows`.
#[inline(always)]
pub(super) fn masked_over(word: u32, ink: u32, mask: u32, turn: u32, rows: u32) -> u32 {
    word & !(mask.rotate_right(turn) & rows) ^ ink.rotate_right(turn) & rows
}

impl Column for [u32; 8] {
    const TALL: bool = true;

    #[inline(always)]
    fn over(&self, word: u32, turn: u32, rows: u32, thresholds: &Thresholds) -> u32 {
        let [levels @ .., mask] = self;
        [dither(levels, thresholds), *mask].over(word, turn, rows, thresholds)
    }
}

fn blit<C: Column>(canvas: &mut Canvas, frame: &Frame, x: i32, y: i32) {
    let (x, y) = (
        x.wrapping_sub(canvas.origin.x),
        y.wrapping_sub(canvas.origin.y),
    );
    let left = x.max(canvas.clip.left);
    let right = x.wrapping_add(frame.size.width).min(canvas.clip.right);
    if left >= right {
        return;
    }
    let top = y.max(canvas.clip.top);
    let bottom = y.wrapping_add(frame.size.height).min(canvas.clip.bottom);
    let count = (right - left) as usize;
    let skipped = if frame.mirrored {
        x + frame.size.width - right
    } else {
        left - x
    };
    let columns: &[C] = bytemuck::cast_slice(frame.words);
    let turn = y.wrapping_neg() as u32;
    for rows in image_bands(top, bottom, C::TALL.then_some(y)) {
        let band = if C::TALL {
            (rows.top - y) as usize / BAND as usize
        } else {
            0
        };
        let source = &columns[band * frame.size.width as usize + skipped as usize..][..count];
        let thresholds = Thresholds::along(canvas.corner.x + left, canvas.corner.y + y);
        let words = canvas.run(left, rows.top, count);
        let draw = |(index, (word, column)): (usize, (&mut u32, &C))| {
            *word = column.over(*word, turn, rows.mask, thresholds(index));
        };
        if frame.mirrored {
            words
                .iter_mut()
                .zip(source.iter().rev())
                .enumerate()
                .for_each(draw);
        } else {
            words.iter_mut().zip(source).enumerate().for_each(draw);
        }
    }
}
