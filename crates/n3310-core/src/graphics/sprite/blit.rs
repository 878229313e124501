//! The direct route from ROM to the canvas, for sprites without effects.

use super::{Format, Layout};
use crate::graphics::bands::{bands, image_bands};
use crate::graphics::bits::BAND;
use crate::graphics::paint::Thresholds;
use crate::graphics::unroll::{combine, unroll};
use crate::graphics::{Canvas, Point, Size};
use bytemuck::{Pod, cast_slice};
use core::hint::cold_path;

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
struct Run {
    /// The first of the columns in ROM, counted over all the frame's bands.
    first: usize,
    /// How many rows they are turned up by, and the rows that they are then drawn on.
    turn: u32,
    rows: u32,
    /// Where on the screen their top left is.
    corner: Point,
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
fn blit(canvas: &mut Canvas, frame: &Frame, x: i32, y: i32) {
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

/// Draws a frame of 8x8 pixels. Games draw many of these, and [`blit`] would take longer to set up
/// for one than to draw it.
fn blit_cell<C: Column>(canvas: &mut Canvas, frame: &Frame, x: i32, y: i32) {
    let (false, Some(columns)) = (
        frame.mirrored,
        cast_slice::<u32, C>(frame.words).first_chunk::<8>(),
    ) else {
        cold_path();
        return blit(canvas, frame, x, y);
    };
    let (Point { x, y }, clip) = (Point::new(x, y).wrapping_sub(canvas.origin), &canvas.clip);
    if x < clip.left || x > clip.right - 8 || y < clip.top || y & (BAND - 1) > BAND - 8 {
        cold_path();
        return blit_cut_cell(canvas, columns, x, y);
    }
    if y > clip.bottom - 8 {
        cold_path();
        // Rows below the canvas mean nothing, so only a clip can cut a cell off there.
        if y >= clip.bottom || clip.bottom < canvas.extent.height {
            return blit_cut_cell(canvas, columns, x, y);
        }
    }
    let turn = y.wrapping_neg() as u32;
    let rows = match C::HAS_MASK {
        true => u32::MAX,
        false => 0xff_u32.rotate_right(turn),
    };
    let first = canvas.word_index(x, y);
    if first <= canvas.words.len() - 8 {
        draw_cell(&mut canvas.words[first..first + 8], columns, turn, rows);
    }
}

/// Draws one that the clip or the end of a band cuts across.
#[inline(never)]
fn blit_cut_cell<C: Column>(canvas: &mut Canvas, columns: &[C; 8], x: i32, y: i32) {
    let (left, right) = (
        x.max(canvas.clip.left),
        x.wrapping_add(8).min(canvas.clip.right),
    );
    if left >= right {
        return;
    }
    let columns = &columns[(left - x) as usize..(right - x) as usize];
    for rows in bands(
        y.max(canvas.clip.top),
        y.wrapping_add(8).min(canvas.clip.bottom),
    ) {
        draw_cell(
            canvas.run(left, rows.top, columns.len()),
            columns,
            -y as u32,
            rows.mask,
        );
    }
}

#[inline(always)]
fn draw_cell<C: Column>(words: &mut [u32], columns: &[C], turn: u32, rows: u32) {
    let words = &mut words[..columns.len()];
    unroll!(x in [7, 6, 5, 4, 3, 2, 1, 0] => if x < columns.len() {
        words[x] = columns[x].over(words[x], turn, rows);
    });
}

/// The planes of one column in one band.
pub(in crate::graphics) trait Column: Pod {
    /// How many of them to draw each time round a loop.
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

fn draw_gray_run(words: &mut [u32], frame: &Frame, run: &Run) {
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
