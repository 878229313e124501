//! The direct route from ROM to the canvas, for sprites without effects.

use super::cell::blit_cell;
use super::column::{Column, draw_columns};
use super::gray::draw_gray_run;
use super::{Format, Layout};
use crate::graphics::bands::image_bands;
use crate::graphics::bits::BAND;
use crate::graphics::{Canvas, Point, Size};
use bytemuck::cast_slice;

/// One frame's packed pixels.
#[derive(Clone, Copy)]
#[repr(C)]
pub(in crate::graphics) struct Frame<'a> {
    pub mirrored: bool,
    pub words: &'a [u32],
    pub size: Size,
    draw_run: DrawRun,
}

/// Draws a frame with its top left at an `x` and `y` of the world.
pub(super) type Blit = fn(&mut Canvas, &Frame, i32, i32);

/// Draws some of a frame's columns, one on each word.
type DrawRun = fn(&mut [u32], &Frame, &Run);

/// Where a run of columns comes from, and how it falls on the canvas.
pub(super) struct Run {
    /// The first of the columns in ROM, counted over all the frame's bands.
    pub first: usize,
    /// How many rows they are turned up by, and the rows that they are then drawn on.
    pub turn: u32,
    pub rows: u32,
    /// Where on the screen their top left is.
    pub corner: Point,
}

impl<'a> Frame<'a> {
    /// Picks the loop for a layout. Done at compile time, this links only those that a game needs.
    pub(super) const fn new(layout: Layout, words: &'a [u32]) -> Self {
        let draw_run = match (layout.format(), layout.column_bits()) {
            (Format::Mono, 8) => draw_run::<[u8; 1]>,
            (Format::Mono, 16) => draw_run::<[u16; 1]>,
            (Format::Mono, _) => draw_run::<[u32; 1]>,
            (Format::Masked, 8) => draw_run::<[u8; 2]>,
            (Format::Masked, 16) => draw_run::<[u16; 2]>,
            (Format::Masked, _) => draw_run::<[u32; 2]>,
            (Format::Gray, _) => draw_gray_run,
        };
        Self {
            mirrored: false,
            words,
            size: layout.size,
            draw_run,
        }
    }
}

/// Picks the routine for a layout, at compile time too.
pub(super) const fn choose(layout: Layout) -> Blit {
    match layout.format() {
        Format::Mono if layout.is_cell() => blit_cell::<[u8; 1]>,
        Format::Masked if layout.is_cell() => blit_cell::<[u8; 2]>,
        _ => blit,
    }
}

#[inline(never)]
pub(super) fn blit(canvas: &mut Canvas, frame: &Frame, x: i32, y: i32) {
    // A place that wraps is still far out of view, since the camera keeps away from the ends.
    let Point { x, y } = Point::new(x, y).wrapping_sub(canvas.origin);
    let left = x.max(canvas.clip.left);
    let right = x.wrapping_add(frame.size.width).min(canvas.clip.right);
    if left >= right {
        return;
    }
    let skipped = match frame.mirrored {
        true => x + frame.size.width - right,
        false => left - x,
    };
    let mut run = Run {
        first: 0,
        turn: y.wrapping_neg() as u32,
        rows: 0,
        corner: Point::new(canvas.corner.x + left, canvas.corner.y.wrapping_add(y)),
    };
    let bottom = y.wrapping_add(frame.size.height).min(canvas.clip.bottom);
    for rows in image_bands(y.max(canvas.clip.top), bottom, Some(y)) {
        let band = (rows.top - y) as usize / BAND as usize;
        run.first = band * frame.size.width as usize + skipped as usize;
        run.rows = rows.mask;
        (frame.draw_run)(
            canvas.run(left, rows.top, (right - left) as usize),
            frame,
            &run,
        );
    }
}

fn draw_run<C: Column>(words: &mut [u32], frame: &Frame, run: &Run) {
    let source: &[C] = &cast_slice(frame.words)[run.first..run.first + words.len()];
    if frame.mirrored {
        for (word, column) in words.iter_mut().zip(source.iter().rev()) {
            *word = column.over(*word, run.turn, run.rows);
        }
    } else {
        draw_columns(words, source, run.turn, run.rows);
    }
}
