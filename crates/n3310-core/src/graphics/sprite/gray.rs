//! Dithering grey sprites as they are drawn.

use super::blit::{Frame, Run};
use super::column::Column;
use crate::graphics::paint::Thresholds;
use crate::graphics::unroll::unroll;
use bytemuck::cast_slice;

/// The seven planes of a column's shades, and its mask.
type GrayColumn = [u32; 8];

/// What all the columns of a grey run share.
struct GrayRun {
    thresholds: Thresholds,
    turn: u32,
    rows: u32,
}

impl GrayRun {
    #[inline(always)]
    fn over(&self, word: u32, [levels @ .., mask]: &GrayColumn, x: usize) -> u32 {
        [self.thresholds.dither(levels, x), *mask].over(word, self.turn, self.rows)
    }

    /// Draws 8 columns that start where the dither does, so that each column's place in
    /// it is known, and dithering takes no branches.
    #[inline(never)]
    fn draw_batch(&self, words: &mut [u32; 8], source: &[GrayColumn; 8]) {
        unroll!(x in [0, 1, 2, 3, 4, 5, 6, 7] => words[x] = self.over(words[x], &source[x], x));
    }

    #[inline(never)]
    fn draw_one(&self, word: &mut u32, column: &GrayColumn, x: usize) {
        *word = self.over(*word, column, x);
    }
}

pub(super) fn draw_gray_run(words: &mut [u32], frame: &Frame, run: &Run) {
    let source: &[GrayColumn] = &cast_slice(frame.words)[run.first..run.first + words.len()];
    let gray = GrayRun {
        thresholds: Thresholds::from_row(run.corner.y),
        turn: run.turn,
        rows: run.rows,
    };
    let mut index = 0;
    while index < words.len() {
        let x = index.wrapping_add(run.corner.x as usize) % 8;
        if frame.mirrored {
            gray.draw_one(&mut words[index], &source[source.len() - 1 - index], x);
            index += 1;
        } else if let (0, Some(words), Some(source)) = (
            x,
            words[index..].first_chunk_mut(),
            source[index..].first_chunk(),
        ) {
            gray.draw_batch(words, source);
            index += 8;
        } else {
            gray.draw_one(&mut words[index], &source[index], x);
            index += 1;
        }
    }
}
