//! Convex shapes, as one vertical span a column.

use crate::graphics::bands::bands;
use crate::graphics::bits::BAND;
use crate::graphics::canvas::SCRATCH;
use crate::graphics::paint::Place;
use crate::graphics::rect::Edges;
use crate::graphics::unroll::combine;
use crate::graphics::{Canvas, Paint};

/// A column's first row on the canvas, and the row after its last, each plus [`MARGIN`].
#[derive(Clone, Copy)]
#[repr(align(2))]
pub struct Span(pub [u8; 2]);

/// How far above or below the canvas a span may reach, which spares most shapes any clamping.
pub const MARGIN: i32 = 85;

impl Span {
    #[inline(always)]
    pub const fn new(top: i32, bottom: i32) -> Self {
        Self([(top + MARGIN) as u8, (bottom + MARGIN) as u8])
    }

    /// The span that is longer by some rows at each end.
    #[inline(always)]
    pub const fn grown(self, rows: u32) -> Self {
        // Each row takes one from the low byte, and adds one to the high.
        let step = (rows as u16).wrapping_mul(0xff);
        Self(u16::from_le_bytes(self.0).wrapping_add(step).to_le_bytes())
    }
}

/// A span for each column of a canvas.
pub type Spans = [Span; SCRATCH.width as usize];

pub const NO_SPANS: Spans = [Span([0; 2]); SCRATCH.width as usize];

/// The top of the lowest band that a canvas can have.
const LAST_BAND: usize = 2 * BAND as usize;

/// For each end of a span, the pixels of a band that are above it. Any `u8` is a valid index.
type Above = [u32; 256];

/// The [`Above`] of the band at `top` starts at `LAST_BAND - top`.
static ABOVE: [u32; LAST_BAND + 256] = {
    let mut table = [0; LAST_BAND + 256];
    let (first, mut row) = (LAST_BAND + MARGIN as usize, 0);
    while first + row < table.len() {
        table[first + row] = !u32::MAX.unbounded_shl(row as u32);
        row += 1;
    }
    table
};

/// Paints the spans of the columns of `area`, which holds all of them that shows.
pub fn paint_spans(canvas: &mut Canvas, area: &Edges, spans: &mut Spans, paint: &impl Paint) {
    let spans = &mut spans[area.left as usize..area.right as usize];
    // Rows off the canvas do no harm, so most spans need no clipping.
    if canvas.clip.top > 0 || canvas.clip.bottom < canvas.extent.height {
        clip(spans, Span::new(area.top, area.bottom));
    }
    for rows in bands(area.top, area.bottom) {
        let band_top = (rows.top & !(BAND - 1)) as usize;
        let above = ABOVE[LAST_BAND - band_top..].first_chunk().unwrap();
        let (skipped, spans) = reaching(spans, rows.top);
        let left = area.left + skipped as i32;
        let place = canvas.place(left, rows.top);
        let words = canvas.run(left, rows.top, spans.len());
        paint_run(words, spans, above, rows.mask, paint, &place);
    }
}

#[inline(never)]
fn clip(spans: &mut [Span], Span([top, bottom]): Span) {
    for Span([first, end]) in spans {
        (*first, *end) = ((*first).max(top).min(bottom), (*end).max(top).min(bottom));
    }
}

/// Drops the spans at either end that stop above `row`: often only a shape's tip reaches a band.
/// It also tells how many it dropped from the start.
#[inline(always)]
fn reaching(all: &[Span], row: i32) -> (usize, &[Span]) {
    let (mut spans, row) = (all, (row + MARGIN) as u8);
    while let [Span([_, bottom]), rest @ ..] = spans
        && *bottom <= row
    {
        spans = rest;
    }
    let skipped = all.len() - spans.len();
    while let [rest @ .., Span([_, bottom])] = spans
        && *bottom <= row
    {
        spans = rest;
    }
    (skipped, spans)
}

#[inline(never)]
fn paint_run<P: Paint>(
    words: &mut [u32],
    spans: &[Span],
    above: &Above,
    rows: u32,
    paint: &P,
    place: &Place,
) {
    let brush = paint.brush(*place);
    combine(
        P::BATCH,
        words,
        spans,
        #[inline(always)]
        |column, word, span| {
            let between = above[usize::from(span.0[0])] ^ above[usize::from(span.0[1])];
            // The game's own function must not be asked about pixels below the screen.
            brush(
                column,
                word,
                if P::REPEATS { between } else { between & rows },
            )
        },
    );
}
