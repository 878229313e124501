//! Lines, alone and joined.

use super::slope::{Ramp, Slope};
use super::{bounds_of, fill_parts};
use crate::graphics::bits::BAND;
use crate::graphics::divide::divide;
use crate::graphics::{Canvas, Color, Paint, Point, Rect, Shape};

/// A line one pixel thick. It includes both its ends, and is the same from either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    ends: [Point; 2],
}

impl Line {
    /// The line between two pixels.
    #[inline]
    pub fn new(from: impl Into<Point>, to: impl Into<Point>) -> Self {
        Self {
            ends: [from.into(), to.into()],
        }
    }
}

impl Shape for Line {
    fn bounds(&self) -> Rect {
        bounds_of(&self.ends)
    }

    fn cover(&self, canvas: &mut Canvas) {
        canvas.fill(self, Color::Ink);
    }

    #[inline]
    fn fill_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        if let Some(walk) = Walk::plan(Slope::between(self.ends[0], self.ends[1]), canvas) {
            walk.paint(canvas, paint);
        }
    }

    #[inline]
    fn stroke_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        self.fill_on(canvas, paint);
    }
}

/// Lines from each point to the next. Pixels where they meet or cross are painted once, and its
/// outline is all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Polyline<'a, P = Point> {
    points: &'a [P],
}

impl<'a, P: Into<Point> + Copy> Polyline<'a, P> {
    /// The path through `points`, which may be `(x, y)` pairs.
    #[inline]
    pub const fn new(points: &'a [P]) -> Self {
        Self { points }
    }

    fn lines(&self) -> impl Iterator<Item = Line> {
        // A lone point is a line to itself.
        let ends = self.points.iter().skip(usize::from(self.points.len() > 1));
        self.points
            .iter()
            .zip(ends)
            .map(|(&from, &to)| Line::new(from, to))
    }
}

impl<P: Into<Point> + Copy> Shape for Polyline<'_, P> {
    fn bounds(&self) -> Rect {
        bounds_of(self.points)
    }

    fn cover(&self, canvas: &mut Canvas) {
        self.lines().for_each(|line| line.cover(canvas));
    }

    #[inline]
    fn fill_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        fill_parts(self, self.lines(), canvas, paint);
    }

    #[inline]
    fn stroke_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        self.fill_on(canvas, paint);
    }
}

/// The visible part of a line, from its upper end.
struct Walk {
    x: usize,
    y: i32,
    /// 1 or -1.
    direction: isize,
    /// How many pixels follow the first.
    steps: u32,
    steep: bool,
    ramp: Ramp,
}

impl Walk {
    #[inline(always)]
    fn plan(slope: Slope, canvas: &Canvas) -> Option<Self> {
        let (columns, rows) = (slope.visible_columns(canvas)?, slope.visible_rows(canvas)?);
        let steep = slope.down > slope.across;
        let (long, along, short, aside) = match steep {
            true => (slope.down, rows, slope.across, columns),
            false => (slope.across.max(1), columns, slope.down, rows),
        };
        let (mut first, mut last) = along.into_inner();
        if *aside.start() > 0 {
            first = first.max(last_step_before(*aside.start(), short, long) + 1);
        }
        if *aside.end() < short {
            last = last.min(last_step_before(aside.end() + 1, short, long));
        }
        let steps = last.checked_sub(first)?;
        let (ramp, sideways) = Ramp::start(first, short, (long / 2).into(), long);
        let (across, down) = if steep {
            (sideways, first)
        } else {
            (first, sideways)
        };
        Some(Self {
            x: slope.column(canvas, across),
            y: slope
                .top
                .y
                .wrapping_sub(canvas.origin.y)
                .wrapping_add_unsigned(down),
            direction: if slope.leftwards { -1 } else { 1 },
            steps,
            steep,
            ramp,
        })
    }

    #[inline(always)]
    fn paint(mut self, canvas: &mut Canvas, paint: &impl Paint) {
        loop {
            let brush = paint.brush(canvas.place(0, self.y));
            let words = canvas.run(0, self.y, canvas.extent.width as usize);
            let finished = if self.steep {
                self.steep(words, brush)
            } else {
                self.shallow(words, brush)
            };
            if finished {
                return;
            }
            self.y = (self.y | (BAND - 1)) + 1;
        }
    }

    /// Paints to the end of the line or of the band, and tells whether it was the line's.
    #[inline(always)]
    fn shallow(&mut self, words: &mut [u32], brush: impl Fn(usize, u32, u32) -> u32) -> bool {
        let mut row = 1_u32.rotate_left(self.y as u32);
        while let Some(word) = words.get_mut(self.x) {
            *word = brush(self.x, *word, row);
            let Some(steps) = self.steps.checked_sub(1) else {
                break;
            };
            (self.steps, self.x) = (steps, self.x.wrapping_add_signed(self.direction));
            if self.ramp.step() {
                row <<= 1;
                if row == 0 {
                    return false;
                }
            }
        }
        true
    }

    #[inline(always)]
    fn steep(&mut self, words: &mut [u32], brush: impl Fn(usize, u32, u32) -> u32) -> bool {
        let mut row = 1_u32.rotate_left(self.y as u32);
        while let Some(word) = words.get_mut(self.x) {
            *word = brush(self.x, *word, row);
            let Some(steps) = self.steps.checked_sub(1) else {
                break;
            };
            (self.steps, row) = (steps, row << 1);
            if self.ramp.step() {
                self.x = self.x.wrapping_add_signed(self.direction);
            }
            if row == 0 {
                return false;
            }
        }
        true
    }
}

/// The last step along a line before it is `sideways` from its start, which is 1 to `short`.
#[inline(never)]
fn last_step_before(sideways: u32, short: u32, long: u32) -> u32 {
    divide(
        u64::from(sideways) * u64::from(long) - u64::from(long / 2) - 1,
        short,
    )
    .0
}
