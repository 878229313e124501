//! The shortest route of all, for sprites of 8x8 pixels.

use super::blit::{Frame, blit};
use super::column::Column;
use crate::graphics::bands::bands;
use crate::graphics::bits::BAND;
use crate::graphics::unroll::unroll;
use crate::graphics::{Canvas, Point};
use bytemuck::cast_slice;
use core::hint::cold_path;

/// Draws a frame of 8x8 pixels. Games draw many of these, and [`blit`] would take longer to set up
/// for one than to draw it.
pub(super) fn blit_cell<C: Column>(canvas: &mut Canvas, frame: &Frame, x: i32, y: i32) {
    let (false, Some(columns)) = (
        frame.mirrored,
        cast_slice::<u32, C>(frame.words).first_chunk::<8>(),
    ) else {
        cold_path();
        return blit(canvas, frame, x, y);
    };
    let (Point { x, y }, clip) = (Point::new(x, y).wrapping_sub(canvas.origin), &canvas.clip);
    let turn = y.wrapping_neg() as u32;
    // One test of the signs stands for six. With `x` and `y` among them, wrapping does no harm.
    let room_across = x | x.wrapping_sub(clip.left) | (clip.right - 8).wrapping_sub(x);
    let room_down = y | y.wrapping_sub(clip.top) | (BAND - 8 - (y & (BAND - 1)));
    if room_across | room_down < 0 {
        cold_path();
        return blit_cut_cell(canvas, columns, x, turn);
    }
    if y > clip.bottom - 8 {
        cold_path();
        // Rows below the canvas mean nothing, so only a clip can cut a cell off there.
        if y >= clip.bottom || clip.bottom < canvas.extent.height {
            return blit_cut_cell(canvas, columns, x, turn);
        }
    }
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
fn blit_cut_cell<C: Column>(canvas: &mut Canvas, columns: &[C; 8], x: i32, turn: u32) {
    let y = turn.wrapping_neg() as i32;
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
            turn,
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
