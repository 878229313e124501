//! Lines, alone and joined.

use super::slope::{Ramp, Slope};
use super::{bounds_of, fill_parts};
use crate::graphics::bits::{BAND, row_mask};
use crate::graphics::divide::divide_product;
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
        if let Some(walk) = &mut Walk::plan(self, canvas) {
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
    pixels: u32,
    leftwards: bool,
    steep: bool,
    ramp: Ramp,
}

impl Walk {
    #[inline(never)]
    fn plan(line: &Line, canvas: &Canvas) -> Option<Self> {
        let [from, to] = line.ends;
        if canvas.locate_pixel(from).is_some() && canvas.locate_pixel(to).is_some() {
            Self::from_steps(from, to, canvas, |_, long| Some((0, long)))
        } else {
            Self::plan_clipped(line, canvas)
        }
    }

    #[inline(never)]
    fn plan_clipped(line: &Line, canvas: &Canvas) -> Option<Self> {
        Self::from_steps(line.ends[0], line.ends[1], canvas, |slope, _| {
            visible_steps(slope, canvas)
        })
    }

    /// `steps` gives the first and the last to paint, of so many along the longer axis.
    #[inline(always)]
    fn from_steps(
        from: Point,
        to: Point,
        canvas: &Canvas,
        steps: impl Fn(&Slope, u32) -> Option<(u32, u32)>,
    ) -> Option<Self> {
        let slope = Slope::between(from, to);
        let steep = slope.down > slope.across;
        let (long, short) = match steep {
            true => (slope.down, slope.across),
            false => (slope.across, slope.down),
        };
        let (first, last) = steps(&slope, long)?;
        let (ramp, sideways) = Ramp::start(first, short, long / 2, long.max(1));
        let (across, down) = if steep {
            (sideways, first)
        } else {
            (first, sideways)
        };
        Some(Self {
            x: slope.column(canvas, across),
            y: slope.top.y.wrapping_add_unsigned(down) - canvas.origin.y,
            pixels: last - first + 1,
            leftwards: slope.leftwards,
            steep,
            ramp,
        })
    }

    #[inline(always)]
    fn paint(&mut self, canvas: &mut Canvas, paint: &impl Paint) {
        while self.pixels > 0 {
            let brush = paint.brush(canvas.place(0, self.y));
            let words = canvas.run(0, self.y, canvas.extent.width as usize);
            let x = self.x;
            self.x = if self.leftwards {
                self.paint_band::<true>(&mut words[..x + 1], brush)
                    .wrapping_sub(1)
            } else {
                let width = words.len();
                let brush =
                    move |left_over: usize, word, rows| brush(width - 1 - left_over, word, rows);
                width - self.paint_band::<false>(&mut words[x..], brush)
            };
            self.y = (self.y | (BAND - 1)) + 1;
        }
    }

    /// Paints to the end of the line or of the band, and tells how many words it has not finished
    /// with. The brush is told how many words come after its own.
    #[inline(always)]
    fn paint_band<const LEFTWARDS: bool>(
        &mut self,
        words: &mut [u32],
        brush: impl Fn(usize, u32, u32) -> u32,
    ) -> usize {
        if self.steep {
            let count = (self.pixels as i32).min(BAND - (self.y & (BAND - 1)));
            self.pixels -= count as u32;
            return steep::<LEFTWARDS>(words, row_mask(self.y, count), &mut self.ramp, brush);
        }
        let (count, beyond) = (self.pixels as usize, words.len() - self.pixels as usize);
        let words = if LEFTWARDS {
            &mut words[beyond..]
        } else {
            &mut words[..count]
        };
        let brush = move |left_over: usize, word, rows| brush(beyond + left_over, word, rows);
        let row = 1_u32.rotate_left(self.y as u32);
        self.pixels = shallow::<LEFTWARDS>(words, row, &mut self.ramp, brush) as u32;
        beyond + self.pixels as usize
    }
}

#[inline(always)]
fn next_word<'w, const LEFTWARDS: bool>(words: &mut &'w mut [u32]) -> Option<&'w mut u32> {
    match LEFTWARDS {
        true => words.split_off_last_mut(),
        false => words.split_off_first_mut(),
    }
}

/// Paints a pixel in each word until `row` leaves the band, and tells how many words are left.
#[inline(never)]
fn shallow<const LEFTWARDS: bool>(
    mut words: &mut [u32],
    mut row: u32,
    ramp: &mut Ramp,
    brush: impl Fn(usize, u32, u32) -> u32,
) -> usize {
    let mut here = *ramp;
    while let Some(word) = next_word::<LEFTWARDS>(&mut words) {
        *word = brush(words.len(), *word, row);
        if here.step() {
            here.carry();
            row <<= 1;
            if row == 0 {
                break;
            }
        }
    }
    *ramp = here;
    words.len()
}

/// Shares `rows` out among the words, and tells how many of them it has not finished with.
#[inline(never)]
fn steep<const LEFTWARDS: bool>(
    mut words: &mut [u32],
    mut rows: u32,
    ramp: &mut Ramp,
    brush: impl Fn(usize, u32, u32) -> u32,
) -> usize {
    let mut here = *ramp;
    'columns: while let Some(word) = next_word::<LEFTWARDS>(&mut words) {
        let before = rows;
        while rows != 0 {
            rows &= rows - 1;
            if here.step() {
                here.carry();
                *word = brush(words.len(), *word, before ^ rows);
                continue 'columns;
            }
        }
        *word = brush(words.len(), *word, before);
        *ramp = here;
        return words.len() + 1;
    }
    0
}

/// The first and the last step along a line's longer axis that are in view.
#[inline(always)]
fn visible_steps(slope: &Slope, canvas: &Canvas) -> Option<(u32, u32)> {
    let (columns, rows) = (slope.visible_columns(canvas)?, slope.visible_rows(canvas)?);
    let (long, along, short, aside) = match slope.down > slope.across {
        true => (slope.down, rows, slope.across, columns),
        false => (slope.across, columns, slope.down, rows),
    };
    let last_step_at = |sideways: u32| divide_product(sideways, long, long - long / 2 - 1, short).0;
    let (mut first, mut last) = along.into_inner();
    if *aside.start() > 0 {
        first = first.max(last_step_at(aside.start() - 1) + 1);
    }
    if *aside.end() < short {
        last = last.min(last_step_at(*aside.end()));
    }
    (first <= last).then_some((first, last))
}
