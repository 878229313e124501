//! Triangles, alone and in strips and fans.

use super::slope::{Side, Slope};
use super::spans::{MARGIN, NO_SPANS, Span, Spans, paint_spans};
use super::{bounds_of, fill_parts};
use crate::graphics::divide::product;
use crate::graphics::{Canvas, Color, Paint, Point, Rect, Shape};

/// A triangle: the [`Line`](super::Line)s between three corners, and all that they enclose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Triangle {
    corners: [Point; 3],
}

impl Triangle {
    /// The triangle with these corners, in any order.
    #[inline]
    pub fn new(first: impl Into<Point>, second: impl Into<Point>, third: impl Into<Point>) -> Self {
        Self {
            corners: [first.into(), second.into(), third.into()],
        }
    }

    fn trace(&self, canvas: &Canvas, spans: &mut Spans) {
        let ordered = |a: Point, b: Point| {
            if (a.x, a.y) <= (b.x, b.y) {
                (a, b)
            } else {
                (b, a)
            }
        };
        let [left, middle, right] = self.corners;
        let (left, middle) = ordered(left, middle);
        let (middle, right) = ordered(middle, right);
        let (left, middle) = ordered(left, middle);

        // Corners that share a column are in order from the top.
        let mut top = left.y;
        mark(canvas, left, top, spans);
        if middle.x != left.x {
            top = middle.y;
        }
        mark(canvas, middle, top, spans);
        if right.x != middle.x {
            top = right.y;
        }
        mark(canvas, right, top, spans);
        let (bent, straight) = match is_above(middle, left, right) {
            true => (Side::Top, Side::Bottom),
            false => (Side::Bottom, Side::Top),
        };
        Slope::between(left, right).trace(canvas, straight, spans);
        Slope::between(left, middle).trace(canvas, bent, spans);
        Slope::between(middle, right).trace(canvas, bent, spans);
    }
}

/// Makes the span of a corner's column run from row `top` to that corner.
#[inline(always)]
fn mark(canvas: &Canvas, corner: Point, top: i32, spans: &mut Spans) {
    let Point { x, y } = canvas.origin;
    if let Some(span) = spans.get_mut(corner.x.wrapping_sub(x) as usize) {
        let near = |row: i32| row.max(y - 1).min(y + MARGIN) - y;
        *span = Span::new(near(top), near(corner.y) + 1);
    }
}

/// Whether `point`, which is between the other two horizontally, is above the line that joins them.
#[inline]
fn is_above(point: Point, left: Point, right: Point) -> bool {
    // Signed products of two 33-bit distances would need 128 bits, so signs are compared apart.
    let rise = |to: Point, run_to: Point| {
        product(to.y.abs_diff(left.y), run_to.x.wrapping_sub(left.x) as u32)
    };
    match (point.y < left.y, right.y < left.y) {
        (true, true) => rise(point, right) > rise(right, point),
        (false, false) => rise(point, right) < rise(right, point),
        (point_rises, _) => point_rises,
    }
}

impl Shape for Triangle {
    #[inline]
    fn bounds(&self) -> Rect {
        bounds_of(&self.corners)
    }

    fn cover(&self, canvas: &mut Canvas) {
        canvas.fill(self, Color::Ink);
    }

    fn fill_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        let Some(area) = canvas.locate(self.bounds()) else {
            return;
        };
        let mut spans = NO_SPANS;
        self.trace(canvas, &mut spans);
        paint_spans(canvas, &area, &mut spans, paint);
    }
}

/// Triangles from each three points in a row, as one shape: its outline is its outer border, and
/// the edges that they share are painted once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TriangleStrip<'a, P = Point> {
    points: &'a [P],
}

impl<'a, P: Into<Point> + Copy> TriangleStrip<'a, P> {
    /// The strip through `points`, which may be `(x, y)` pairs.
    #[inline]
    pub const fn new(points: &'a [P]) -> Self {
        Self { points }
    }

    fn triangles(&self) -> impl Iterator<Item = Triangle> {
        self.points
            .array_windows()
            .map(|&[a, b, c]| Triangle::new(a, b, c))
    }
}

impl<P: Into<Point> + Copy> Shape for TriangleStrip<'_, P> {
    fn bounds(&self) -> Rect {
        bounds_of(self.points)
    }

    fn cover(&self, canvas: &mut Canvas) {
        self.triangles().for_each(|triangle| triangle.cover(canvas));
    }

    #[inline]
    fn fill_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        fill_parts(self, self.triangles(), canvas, paint);
    }
}

/// Triangles from the first point to each two in a row of the others, as one shape: its outline is
/// its outer border, and the edges that they share are painted once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TriangleFan<'a, P = Point> {
    points: &'a [P],
}

impl<'a, P: Into<Point> + Copy> TriangleFan<'a, P> {
    /// The fan around the first of `points`, which may be `(x, y)` pairs.
    #[inline]
    pub const fn new(points: &'a [P]) -> Self {
        Self { points }
    }

    fn triangles(&self) -> impl Iterator<Item = Triangle> {
        self.points
            .array_windows()
            .skip(1)
            .map(|&[a, b]| Triangle::new(self.points[0], a, b))
    }
}

impl<P: Into<Point> + Copy> Shape for TriangleFan<'_, P> {
    fn bounds(&self) -> Rect {
        bounds_of(self.points)
    }

    fn cover(&self, canvas: &mut Canvas) {
        self.triangles().for_each(|triangle| triangle.cover(canvas));
    }

    #[inline]
    fn fill_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        fill_parts(self, self.triangles(), canvas, paint);
    }
}
