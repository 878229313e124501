//! Which pixels lie between two points. Lines, triangles and polygons all agree on it.
//!
//! Counted from the upper end, step `k` along the longer axis is at `k * shorter / longer` along
//! the other, rounded half up. Distances take all 32 bits, so that any two points will do.

use super::spans::{MARGIN, Span, Spans};
use crate::graphics::divide::{divide, divide_product};
use crate::graphics::{Canvas, Point};
use core::ops::RangeInclusive;

/// The way from one point to another, seen from the upper of the two.
#[derive(Clone, Copy)]
pub struct Slope {
    pub top: Point,
    pub across: u32,
    pub down: u32,
    pub leftwards: bool,
}

/// Which end of each column's span an edge gives.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Top = 0,
    Bottom = 1,
}

/// Steps through `(k * rise + bias) / run`, rounded down, without dividing.
#[derive(Clone, Copy)]
pub struct Ramp {
    /// How much more the remainder can take before it carries.
    room: u32,
    rise: u32,
    run: u32,
}

impl Ramp {
    /// The ramp at step `k`, and its value there. It may only step if `rise` is at most `run`.
    #[inline(always)]
    pub fn start(k: u32, rise: u32, bias: u32, run: u32) -> (Self, u32) {
        let (value, remainder) = match k {
            0 => divide(bias, run),
            _ => divide_product(k, rise, bias, run),
        };
        let room = run - 1 - remainder;
        (Self { room, rise, run }, value)
    }

    /// Takes a step, and tells whether the value goes up. If it does, call [`carry`](Self::carry):
    /// apart, the two compile to one branch.
    #[inline(always)]
    pub fn step(&mut self) -> bool {
        let carried;
        (self.room, carried) = self.room.overflowing_sub(self.rise);
        carried
    }

    #[inline(always)]
    pub fn carry(&mut self) {
        self.room = self.room.wrapping_add(self.run);
    }
}

impl Slope {
    #[inline(always)]
    pub fn between(first: Point, second: Point) -> Self {
        let (top, bottom) = if first.y <= second.y {
            (first, second)
        } else {
            (second, first)
        };
        let (across, down) = (top.x.abs_diff(bottom.x), top.y.abs_diff(bottom.y));
        Self {
            top,
            across,
            down,
            leftwards: bottom.x < top.x,
        }
    }

    /// The column that is `steps` from the upper end, counted from the canvas's first.
    #[inline(always)]
    pub fn column(&self, canvas: &Canvas, steps: u32) -> usize {
        let steps = if self.leftwards {
            steps.wrapping_neg()
        } else {
            steps
        };
        self.top
            .x
            .wrapping_sub(canvas.origin.x)
            .wrapping_add_unsigned(steps) as usize
    }

    /// Which of its columns are in view, in steps from the upper end.
    #[inline(always)]
    pub fn visible_columns(&self, canvas: &Canvas) -> Option<RangeInclusive<u32>> {
        let view = canvas.view();
        // Complementing mirrors the axis, and unlike negating it cannot overflow.
        let (start, first, last) = match self.leftwards {
            true => (!self.top.x, !(view.right - 1), !view.left),
            false => (self.top.x, view.left, view.right - 1),
        };
        visible_steps(start, self.across, first, last)
    }

    /// Which of its rows are in view, in steps from the upper end.
    #[inline(always)]
    pub fn visible_rows(&self, canvas: &Canvas) -> Option<RangeInclusive<u32>> {
        visible_steps(
            self.top.y,
            self.down,
            canvas.view().top,
            canvas.view().bottom - 1,
        )
    }

    /// Sets one `side` of the spans to this edge, in all its columns but one: that of its end on
    /// that side, where the span simply stops at the end point.
    pub fn trace(&self, canvas: &Canvas, side: Side, spans: &mut Spans) -> Option<()> {
        let Self { across, down, .. } = *self;
        let below = side as u32;
        let (first, last) = self.visible_columns(canvas)?.into_inner();
        let (first, last) = (first.max(1 - below), last.min(across.checked_sub(below)?));
        if first > last {
            return None;
        }
        // A steep edge has a run of pixels in each column, and this finds where the next begins.
        let (k, bias, lift) = match across >= down {
            true => (first, across / 2, below),
            false => (first + below - 1, down - down / 2 - 1, 1),
        };
        let (start, count) = (self.column(canvas, first), (last - first) as usize + 1);
        let left = if self.leftwards {
            start + 1 - count
        } else {
            start
        };
        let spans = &mut spans[left..left + count];

        let top = self
            .top
            .y
            .wrapping_sub(canvas.origin.y)
            .wrapping_add(MARGIN) as u32;
        if let Some(&reciprocal) = RECIPROCALS.get(across as usize)
            && (top | down) < 255
            && top + down < 255
        {
            let mut row = ((top + lift) << FRACTION) + (k * down + bias) * reciprocal;
            let mut step = down * reciprocal;
            if self.leftwards {
                (row, step) = (row + (last - first) * step, step.wrapping_neg());
            }
            trace_near(spans, side, row, step);
        } else {
            self.trace_far(canvas, side, spans, [k, bias, lift]);
        }
        Some(())
    }

    /// Follows an edge of any length, and keeps its rows near the canvas. Its first row is
    /// `(k * down + bias) / across + lift` below its top.
    #[inline(never)]
    fn trace_far(
        &self,
        canvas: &Canvas,
        side: Side,
        spans: &mut [Span],
        [k, bias, lift]: [u32; 3],
    ) {
        let (mut ramp, rows) = Ramp::start(k, self.down, bias, self.across);
        let whole_rows;
        (whole_rows, ramp.rise) = divide(self.down, self.across);
        let (mut y, origin) = (self.top.y.wrapping_add_unsigned(rows), canvas.origin.y);
        for step in 0..spans.len() {
            let column = if self.leftwards {
                spans.len() - 1 - step
            } else {
                step
            };
            let row = y.max(origin - 1).min(origin + canvas.extent.height) - origin;
            spans[column].0[side as usize] = (row + lift as i32 + MARGIN) as u8;
            y = y.wrapping_add_unsigned(whole_rows);
            if ramp.step() {
                ramp.carry();
                y = y.wrapping_add(1);
            }
        }
    }
}

/// The bits below the point of a row in [`trace_near`].
const FRACTION: u32 = 24;

/// One over each number, rounded up. Multiplying by one of them divides exactly, as long as the
/// dividend times the divisor fits [`FRACTION`] bits.
static RECIPROCALS: [u32; 128] = {
    let (mut table, mut divisor) = ([0; 128], 1);
    while divisor < table.len() {
        table[divisor] = (1_u32 << FRACTION).div_ceil(divisor as u32);
        divisor += 1;
    }
    table
};

/// Follows an edge that stays near the canvas, in fixed point.
#[inline(never)]
fn trace_near(spans: &mut [Span], side: Side, mut row: u32, step: u32) {
    for span in spans {
        span.0[side as usize] = (row >> FRACTION) as u8;
        row = row.wrapping_add(step);
    }
}

/// Which of the positions `start` to `start + length` lie from `first` to `last`.
#[inline(always)]
fn visible_steps(start: i32, length: u32, first: i32, last: i32) -> Option<RangeInclusive<u32>> {
    let skipped = if start < first {
        first.wrapping_sub(start) as u32
    } else {
        0
    };
    let reached = (last.wrapping_sub(start) as u32).min(length);
    (start <= last && skipped <= reached).then_some(skipped..=reached)
}
