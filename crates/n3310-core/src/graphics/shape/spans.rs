//! Convex shapes, as one vertical span a column.

use crate::graphics::bits::BAND;
use crate::graphics::canvas::SCRATCH;
use crate::graphics::rect::Edges;
use crate::graphics::{Canvas, Paint};

/// A column's first row on the canvas, and the row after its last. Both are within the clip.
pub type Span = [u8; 2];

/// A span for each column of a canvas.
pub type Spans = [Span; SCRATCH.width as usize];

pub const NO_SPANS: Spans = [[0; 2]; SCRATCH.width as usize];

/// The top of the lowest band that a canvas can have.
const LAST_BAND: usize = 2 * BAND as usize;

/// From `LAST_BAND - top` on, this holds for each row the pixels above it in the band at `top`.
/// It is long enough for any `u8`, which spares the loop two bounds checks.
static ABOVE: [u32; LAST_BAND + 256] = {
    let mut table = [0; LAST_BAND + 256];
    let mut row = 0;
    while row < 256 {
        table[LAST_BAND + row] = !u32::MAX.unbounded_shl(row as u32);
        row += 1;
    }
    table
};

/// Paints the spans of the columns of `area`, which holds them all.
pub fn paint_spans(canvas: &mut Canvas, area: Edges, spans: &Spans, paint: &impl Paint) {
    let mut top = area.top & !(BAND - 1);
    while top < area.bottom {
        let above: &[u32; 256] = ABOVE[LAST_BAND - top as usize..].first_chunk().unwrap();
        // Often only the tip of a shape reaches into a band.
        let (mut left, mut spans) = (area.left, &spans[area.left as usize..area.right as usize]);
        while let [[_, bottom], rest @ ..] = spans
            && i32::from(*bottom) <= top
        {
            (left, spans) = (left + 1, rest);
        }
        while let [rest @ .., [_, bottom]] = spans
            && i32::from(*bottom) <= top
        {
            spans = rest;
        }
        let brush = paint.brush(canvas.place(left, top));
        let words = canvas.run(left, top, spans.len());
        for (column, (word, &[top, bottom])) in words.iter_mut().zip(spans).enumerate() {
            *word = brush(
                column,
                *word,
                above[usize::from(top)] ^ above[usize::from(bottom)],
            );
        }
        top += BAND;
    }
}
