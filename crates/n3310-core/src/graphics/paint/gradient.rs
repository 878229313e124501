//! Shades that change from place to place.

use super::dither::{THRESHOLD_COLUMNS, shade_word};
use super::{Brushes, Place};
use crate::graphics::divide::divide_product;
use crate::graphics::{Align, Point, Rect, Shade};

/// Shades are worked out in 65,536ths.
const FRACTION: u32 = 16;
/// Distances from a centre are worked out in eighths of a pixel.
const EIGHTHS: i32 = 8;
/// How many pixels a wipe's edge takes to go from blank to solid.
const WIPE_EDGE: i32 = 16;

/// A dithered blend from one shade to another: from solid to blank, unless [`shades`](Self::shades)
/// says otherwise. Its points are in the world, like those of shapes.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// # let mut canvas = Canvas::new();
/// canvas.fill(Rect::new(0, 0, 24, 4), Gradient::linear((0, 0), (23, 0)));
/// assert_picture!(canvas, [
///     "###########.#.#.#.#.#...",
///     "######.#.#.#.#...#......",
///     "#########.#.#.#.#.#.....",
///     "####.#.#.#.#............",
/// ]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gradient {
    origin: Point,
    course: Course,
    start: Shade,
    end: Shade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Course {
    Linear { span: Point },
    Radial { inner: i32, outer: i32 },
}

impl Gradient {
    /// The farthest apart that the ends of a linear gradient can be, on each axis.
    pub const MAX_LENGTH: i32 = 16_384;
    /// The largest radius of a radial gradient.
    pub const MAX_RADIUS: i32 = 2048;

    /// A blend along the line from `start` to `end`. Beyond each, its shade stays.
    #[inline]
    pub fn linear(start: impl Into<Point>, end: impl Into<Point>) -> Self {
        let origin = start.into();
        let (span, most) = (end.into() - origin, Self::MAX_LENGTH);
        let span = Point::new(span.x.clamp(-most, most), span.y.clamp(-most, most));
        Self::along(origin, Course::Linear { span })
    }

    /// A blend outwards from `center`, which starts at the radius `inner` and ends at `outer`.
    #[inline]
    pub fn radial(center: impl Into<Point>, inner: i32, outer: i32) -> Self {
        let outer = outer.clamp(0, Self::MAX_RADIUS);
        let inner = inner.clamp(-Self::MAX_RADIUS, outer);
        Self::along(center.into(), Course::Radial { inner, outer })
    }

    /// A soft edge that sweeps over `area` from one of its sides or corners, or from its centre.
    /// None of the area is inked at a `progress` of 0, and all of it at 64.
    pub fn wipe(area: Rect, from: Align, progress: i32) -> Self {
        let direction = Point::new(1, 1) - from.within((3, 3).into());
        let [width, height] = [area.width, area.height].map(|side| side.clamp(0, Self::MAX_RADIUS));
        let distance = match from {
            Align::Center => (width.max(height) + width.min(height) / 2) / 2 + 1,
            _ => width * direction.x.abs() + height * direction.y.abs(),
        };
        let blank = Shade::new(progress).level() * (distance + WIPE_EDGE) / 64;
        let solid = blank - WIPE_EDGE;
        let (start, span) = match (direction.x, direction.y) {
            (0, 0) => return Self::radial(area.point(from), solid, blank),
            (0, _) | (_, 0) => (direction * solid, direction * WIPE_EDGE),
            (x, _) => (Point::new(x * solid, 0), direction * (WIPE_EDGE / 2)),
        };
        Self::along(area.point(from) + start, Course::Linear { span })
    }

    /// Chooses the shades at its start and its end.
    #[inline]
    #[must_use]
    pub const fn shades(self, start: Shade, end: Shade) -> Self {
        Self { start, end, ..self }
    }

    #[inline]
    const fn along(origin: Point, course: Course) -> Self {
        Self {
            origin,
            course,
            start: Shade::SOLID,
            end: Shade::BLANK,
        }
    }

    fn field(&self, place: Place) -> Field {
        let (from, change) = (self.start.level(), self.end.level() - self.start.level());
        let offset = place.world - self.origin;
        let mut down = [0; 32];
        let measure = match self.course {
            Course::Linear { span } => {
                let length_squared = (span.x * span.x + span.y * span.y).max(1);
                let per_column = fixed_ratio(change * span.x, length_squared);
                let per_row = fixed_ratio(change * span.y, length_squared);
                let travelled = i64::from(offset.x) * i64::from(per_column)
                    + i64::from(offset.y) * i64::from(per_row);
                let first = travelled.clamp(-1 << 30, 1 << 30) as i32 + (from << FRACTION);
                (0..)
                    .zip(&mut down)
                    .for_each(|(row, level)| *level = row * per_row);
                Measure::Level { first, per_column }
            }
            Course::Radial { inner, outer } => {
                let per_level = fixed_ratio(outer - inner, change.abs().max(1)) * change.signum();
                let squares = (0..).map(|row| square_distance(offset.y.saturating_add(row)));
                down.iter_mut()
                    .zip(squares)
                    .for_each(|(place, square)| *place = square);
                // This wraps only for shades outside the gradient's, which are masked off.
                let first = (inner << FRACTION).wrapping_sub(from.wrapping_mul(per_level));
                let first = first.wrapping_add(per_level / 2);
                Measure::Distance {
                    x: offset.x,
                    first,
                    per_level,
                    darkens: change > 0,
                }
            }
        };
        let (lightest, darkest) = (self.start.min(self.end), self.start.max(self.end));
        Field {
            measure,
            down,
            screen: place.screen,
            lightest,
            darkest,
        }
    }
}

/// `dividend / divisor` in 65,536ths, for a positive divisor.
fn fixed_ratio(dividend: i32, divisor: i32) -> i32 {
    let (size, _) = divide_product(dividend.unsigned_abs(), 1 << FRACTION, 0, divisor as u32);
    size as i32 * dividend.signum()
}

#[inline(always)]
fn square_distance(pixels: i32) -> i32 {
    let beyond = Gradient::MAX_RADIUS + 1;
    (pixels.clamp(-beyond, beyond) * EIGHTHS).pow(2)
}

/// A gradient over one band. Each pixel's measure is the sum of a part for its column and a part
/// for its row, and it is compared with a limit that its dither threshold sets.
struct Field {
    measure: Measure,
    down: [i32; 32],
    screen: Point,
    lightest: Shade,
    darkest: Shade,
}

enum Measure {
    /// The shade itself.
    Level { first: i32, per_column: i32 },
    /// The square of the distance from the centre. `first` is the radius for threshold 0.
    Distance {
        x: i32,
        first: i32,
        per_level: i32,
        darkens: bool,
    },
}

impl Field {
    /// The ink of a column, which is only right in `rows`.
    #[inline(always)]
    fn ink(&self, column: usize, rows: u32) -> u32 {
        let x = self.screen.x.wrapping_add(column as i32);
        if self.down[1] == 0
            && let Measure::Level { first, per_column } = self.measure
        {
            // Where the gradient runs straight across, all of a column is one shade.
            let level = (first + column as i32 * per_column + (1 << (FRACTION - 1))) >> FRACTION;
            let level = level.max(self.lightest.level()).min(self.darkest.level());
            return shade_word(Shade::new(level), x, self.screen.y);
        }
        self.blended_ink(column, x, rows)
    }

    #[inline(never)]
    fn blended_ink(&self, column: usize, x: i32, rows: u32) -> u32 {
        let ink = match self.measure {
            Measure::Level { first, per_column } => {
                let level = first + column as i32 * per_column - (1 << (FRACTION - 1));
                !self.below(x, rows, |threshold| (threshold << FRACTION) - level)
            }
            Measure::Distance {
                x: left,
                first,
                per_level,
                darkens,
            } => {
                let across = square_distance(left.saturating_add(column as i32));
                let inside = self.below(x, rows, |threshold| {
                    let radius = first.wrapping_add(threshold.wrapping_mul(per_level));
                    let radius = radius.max(0) / ((1 << FRACTION) / EIGHTHS);
                    radius.wrapping_mul(radius).wrapping_sub(across)
                });
                if darkens { !inside } else { inside }
            }
        };
        ink & shade_word(self.darkest, x, self.screen.y)
            | shade_word(self.lightest, x, self.screen.y)
    }

    /// The rows whose part of the measure is below the limit for their threshold.
    #[inline(always)]
    fn below(&self, x: i32, rows: u32, limit: impl Fn(i32) -> i32) -> u32 {
        let thresholds = &THRESHOLD_COLUMNS[x as usize % 8][self.screen.y as usize % 8..][..8];
        let mut word = 0;
        // Rows 8 apart share a threshold. Each step moves the word up by one, and adds four rows.
        for (row, &threshold) in thresholds.iter().enumerate().rev() {
            let limit = limit(threshold.into());
            let test =
                |down: usize| (self.down[row + down].wrapping_sub(limit) as u32 >> 31) << down;
            word = word << 1 | test(0) | test(8);
            if rows >> 16 != 0 {
                word |= test(16) | test(24);
            }
        }
        word
    }
}

impl Brushes for Gradient {
    const REPEATS: bool = false;

    #[inline(always)]
    fn brush(&self, place: Place) -> impl Fn(usize, u32, u32) -> u32 {
        let field = self.field(place);
        // A gradient that runs straight down repeats every 8 columns.
        let repeated: Option<[u32; 8]> =
            matches!(field.measure, Measure::Level { per_column: 0, .. })
                .then(|| core::array::from_fn(|column| field.ink(column, u32::MAX)));
        move |column, word, rows| {
            word | rows
                & repeated
                    .as_ref()
                    .map_or_else(|| field.ink(column, rows), |ink| ink[column % 8])
        }
    }
}
