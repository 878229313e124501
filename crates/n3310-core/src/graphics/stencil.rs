//! Painting through a scratch canvas.
//!
//! A shape of any kind first draws itself in ink on a blank canvas. Its pixels are then painted
//! once each, however its parts overlap, and its outline is found from them 32 rows at a time.

use super::bands::image_bands;
use super::bits::BAND;
use super::canvas::SCRATCH;
use super::paint::Place;
use super::unroll::combine;
use super::{Canvas, Paint, Rect};

/// Which pixels of a shape to paint.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    /// How far around a pixel the shape must be known.
    margin: i32,
    /// Replaces the shape with the pixels to paint.
    filter: fn(&mut Canvas),
}

impl Trace {
    /// All of them.
    pub const FILL: Self = Self {
        margin: 0,
        filter: |_| {},
    };
    /// Those with a neighbour outside the shape.
    pub const EDGE: Self = Self {
        margin: 1,
        filter: keep_edge,
    };
    /// Those outside the shape that touch it, if only by a corner.
    pub const HALO: Self = Self {
        margin: 1,
        filter: keep_halo,
    };
}

impl Canvas {
    /// Paints the `trace` of what `cover` draws inside `bounds`.
    #[inline(always)]
    pub(super) fn paint_traced(
        &mut self,
        bounds: Rect,
        trace: Trace,
        cover: &dyn Fn(&mut Canvas),
        paint: &impl Paint,
    ) {
        self.trace(bounds, trace, cover, &|canvas, stencil| {
            canvas.paint_stencil(stencil, paint)
        });
    }

    /// Makes stencils of the visible part of `bounds`, and hands each to `finish`.
    fn trace(
        &mut self,
        bounds: Rect,
        trace: Trace,
        cover: &dyn Fn(&mut Canvas),
        finish: &dyn Fn(&mut Canvas, &Canvas),
    ) {
        let Some(area) = self.locate(bounds) else {
            return;
        };
        let area = area.moved(self.corner.x, self.corner.y);
        let most = Rect::at((0, 0), SCRATCH).grown(-trace.margin);
        let mut top = area.top;
        while top < area.bottom {
            let mut left = area.left;
            while left < area.right {
                let width = most.width.min(area.right - left);
                let height = most.height.min(area.bottom - top);
                let part = Rect::new(left, top, width, height).grown(trace.margin);
                let mut stencil = Canvas::scratch(part, self.screen, self.camera());
                cover(&mut stencil);
                (trace.filter)(&mut stencil);
                stencil.clip = Rect::new(trace.margin, trace.margin, width, height).edges();
                finish(self, &stencil);
                left += width;
            }
            top += most.height;
        }
    }

    /// Paints wherever `stencil` has ink inside its clip.
    fn paint_stencil(&mut self, stencil: &Canvas, paint: &impl Paint) {
        let at = stencil.corner.wrapping_sub(self.corner);
        let area = stencil.clip.moved(at.x, at.y);
        let count = (area.right - area.left) as usize;
        for rows in image_bands(area.top, area.bottom, Some(at.y)) {
            let source = &stencil.words[stencil.word_index(stencil.clip.left, rows.top - at.y)..];
            let place = self.place(area.left, rows.top);
            let words = self.run(area.left, rows.top, count);
            paint_run(
                words,
                source,
                at.y.wrapping_neg() as u32,
                rows.mask,
                paint,
                &place,
            );
        }
    }
}

/// Paints the `rows` of `words` where `stencil`, turned up by `turn`, has ink.
#[inline(never)]
fn paint_run<P: Paint>(
    words: &mut [u32],
    stencil: &[u32],
    turn: u32,
    rows: u32,
    paint: &P,
    place: &Place,
) {
    let brush = paint.brush(*place);
    combine(
        P::BATCH,
        words,
        stencil,
        #[inline(always)]
        |column, word, ink| brush(column, word, ink.rotate_right(turn) & rows),
    );
}

fn keep_edge(stencil: &mut Canvas) {
    filter(stencil, |left, here, right| {
        here & !(left & right & here << 1 & here >> 1)
    });
}

fn keep_halo(stencil: &mut Canvas) {
    filter(stencil, |left, here, right| {
        let beside = left | here | right;
        (beside | beside << 1 | beside >> 1) & !here
    });
}

/// Replaces each inner column, at its full height, with a function of it and its two neighbours.
#[inline(always)]
fn filter(stencil: &mut Canvas, rule: impl Fn(u64, u64, u64) -> u64) {
    let (upper, lower) = stencil.words.split_at_mut(stencil.extent.width as usize);
    let lower = &mut lower[..upper.len()];
    let column = |upper: u32, lower: u32| u64::from(upper) | u64::from(lower) << BAND;
    let (mut left, mut here) = (0, column(upper[0], lower[0]));
    for x in 1..upper.len() {
        let right = column(upper[x], lower[x]);
        let kept = rule(left, here, right);
        (upper[x - 1], lower[x - 1]) = (kept as u32, (kept >> BAND) as u32);
        (left, here) = (here, right);
    }
}
