//! Which pixels lie between two points. Lines, triangles and polygons all agree on it.
//!
//! Counted from the upper end, step `k` along the longer axis is at `k * shorter / longer` along
//! the other, rounded half up. Distances take all 32 bits, so that any two points will do.

use super::spans::Spans;
use crate::graphics::divide::divide;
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
    #[inline]
    pub fn start(k: u32, rise: u32, bias: u64, run: u32) -> (Self, u32) {
        let travelled = if k == 0 {
            0
        } else {
            u64::from(k) * u64::from(rise)
        };
        let (value, remainder) = divide(travelled + bias, run);
        (
            Self {
                room: run - 1 - remainder,
                rise,
                run,
            },
            value,
        )
    }

    /// Takes a step, and tells whether the value went up.
    #[inline(always)]
    pub fn step(&mut self) -> bool {
        let (room, carried) = self.room.overflowing_sub(self.rise);
        self.room = if carried {
            room.wrapping_add(self.run)
        } else {
            room
        };
        carried
    }
}

impl Slope {
    #[inline]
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
    #[inline]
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
    #[inline]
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
    #[inline]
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
        let (mut ramp, rows) = if across >= down {
            Ramp::start(first, down, (across / 2).into(), across)
        } else {
            // A steep edge has a run of pixels in each column. This finds where the next begins.
            let bias = u64::from(down - down / 2) + u64::from(across - 1);
            let (ramp, rows) = Ramp::start(first + below - 1, down, bias, across);
            (ramp, rows - below)
        };
        let whole_rows;
        (whole_rows, ramp.rise) = divide(down.into(), across);

        let view = canvas.view();
        let (highest, lowest) = (view.top - below as i32, view.bottom - below as i32);
        let to_canvas = below as i32 - canvas.origin.y;
        let mut y = self.top.y.wrapping_add_unsigned(rows);
        let set = |span: &mut [u8; 2]| {
            span[side as usize] = (y.max(highest).min(lowest) + to_canvas) as u8;
            y = y.wrapping_add_unsigned(whole_rows);
            if ramp.step() {
                y = y.wrapping_add(1);
            }
        };
        let (first, last) = (self.column(canvas, first), self.column(canvas, last));
        if self.leftwards {
            spans[last..first + 1].iter_mut().rev().for_each(set);
        } else {
            spans[first..last + 1].iter_mut().for_each(set);
        }
        Some(())
    }
}

/// Which of the positions `start` to `start + length` lie from `first` to `last`.
#[inline]
fn visible_steps(start: i32, length: u32, first: i32, last: i32) -> Option<RangeInclusive<u32>> {
    let skipped = if start < first {
        first.wrapping_sub(start) as u32
    } else {
        0
    };
    let reached = (last.wrapping_sub(start) as u32).min(length);
    (start <= last && skipped <= reached).then_some(skipped..=reached)
}
