//! Comparing pictures in tests. Only [`assert_picture!`](crate::assert_picture) calls this.

use super::{Canvas, Point, Size};
use crate::{HEIGHT, Picture, WIDTH};
use core::fmt::{self, Display, Formatter, Write};

/// Asserts that a [`Canvas`](crate::graphics::Canvas) or a [`Picture`](crate::Picture) shows some
/// ASCII art: `#` for ink, `.` for paper and `?` for either.
///
/// The art starts at the screen's top left, and everything outside it must be paper. With
/// `at (x, y)` it starts there instead, and the rest of the screen may hold anything. A failure
/// prints both pictures side by side, and marks where they differ. Called with braces, it keeps its
/// rows as you wrote them under rustfmt.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// let mut canvas = Canvas::new();
/// canvas.stroke(Rect::new(1, 0, 4, 3), Ink);
/// assert_picture!(canvas, [
///     ".####.",
///     ".#..#.",
///     ".####.",
/// ]);
/// assert_picture!(canvas, at (3, 1), [".#"]);
/// ```
#[macro_export]
macro_rules! assert_picture {
    ($picture:expr, [$($row:expr),* $(,)?] $(,)?) => {
        $crate::graphics::testing::assert_picture(&$picture, None, &[$($row),*])
    };
    ($picture:expr, at $at:expr, [$($row:expr),+ $(,)?] $(,)?) => {
        $crate::graphics::testing::assert_picture(&$picture, Some($at.into()), &[$($row),+])
    };
}

/// A screen that can be read.
pub trait Pixels {
    fn size(&self) -> Size;
    fn is_ink(&self, at: Point) -> bool;
}

impl Pixels for Canvas {
    fn size(&self) -> Size {
        self.size()
    }

    fn is_ink(&self, at: Point) -> bool {
        self.is_ink(at + self.camera())
    }
}

impl Pixels for Picture {
    fn size(&self) -> Size {
        Size::new(WIDTH, HEIGHT)
    }

    fn is_ink(&self, at: Point) -> bool {
        self.is_ink(at.x, at.y)
    }
}

impl<P: Pixels> Pixels for &P {
    fn size(&self) -> Size {
        P::size(self)
    }

    fn is_ink(&self, at: Point) -> bool {
        P::is_ink(self, at)
    }
}

#[track_caller]
pub fn assert_picture(actual: &dyn Pixels, at: Option<Point>, expected: &[&str]) {
    let known = |row: &&str| row.bytes().all(|pixel| b"#.?".contains(&pixel));
    assert!(
        expected.iter().all(known),
        "an expected picture is made of `#`, `.` and `?`"
    );
    let width = expected.iter().map(|row| row.len()).max().unwrap_or(0);
    let mut comparison = Comparison {
        actual,
        expected,
        at: at.unwrap_or_default(),
        size: Size::new(width as i32, expected.len() as i32),
    };
    if at.is_none() {
        for ink in points(actual.size()).filter(|&point| actual.is_ink(point)) {
            comparison.size.width = comparison.size.width.max(ink.x + 1);
            comparison.size.height = comparison.size.height.max(ink.y + 1);
        }
    }
    let same = points(comparison.size).all(|point| comparison.difference(point) == '.');
    assert!(same, "the picture is not as expected:\n{comparison}");
}

fn points(size: Size) -> impl Iterator<Item = Point> {
    (0..size.height).flat_map(move |y| (0..size.width).map(move |x| Point::new(x, y)))
}

struct Comparison<'a> {
    actual: &'a dyn Pixels,
    expected: &'a [&'a str],
    at: Point,
    size: Size,
}

impl Comparison<'_> {
    fn expected(&self, point: Point) -> char {
        let row = self
            .expected
            .get(point.y as usize)
            .copied()
            .unwrap_or_default();
        row.as_bytes()
            .get(point.x as usize)
            .map_or('.', |&pixel| pixel.into())
    }

    fn actual(&self, point: Point) -> char {
        if self.actual.is_ink(self.at + point) {
            '#'
        } else {
            '.'
        }
    }

    fn difference(&self, point: Point) -> char {
        match (self.expected(point), self.actual(point)) {
            ('.', '#') => '+',
            ('#', '.') => '-',
            _ => '.',
        }
    }
}

impl Display for Comparison<'_> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            formatter,
            "expected, actual, and the ink that is extra (+) or missing (-)"
        )?;
        for y in 0..self.size.height {
            for panel in [Self::expected, Self::actual, Self::difference] {
                formatter.write_str("  ")?;
                for x in 0..self.size.width {
                    formatter.write_char(panel(self, Point::new(x, y)))?;
                }
            }
            formatter.write_char('\n')?;
        }
        Ok(())
    }
}
