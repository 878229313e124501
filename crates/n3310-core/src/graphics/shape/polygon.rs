//! Polygons.

use super::slope::{Side, Slope};
use super::spans::{NO_SPANS, Span, paint_spans};
use super::{Line, bounds_of};
use crate::graphics::rect::Edges;
use crate::graphics::{Canvas, Color, Point, Rect, Shape};

/// A polygon: the [`Line`]s around its corners, and all that they enclose. It may be concave and
/// cross itself; a pixel that is enclosed twice is outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Polygon<'a, P = Point> {
    corners: &'a [P],
}

impl<'a, P: Into<Point> + Copy> Polygon<'a, P> {
    /// The polygon with these corners, which may be `(x, y)` pairs. The last is joined to the first.
    #[inline]
    pub const fn new(corners: &'a [P]) -> Self {
        Self { corners }
    }

    fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        let corners = self.corners.iter().map(|&corner| corner.into());
        corners.clone().zip(corners.cycle().skip(1))
    }
}

impl<P: Into<Point> + Copy> Shape for Polygon<'_, P> {
    fn bounds(&self) -> Rect {
        bounds_of(self.corners)
    }

    fn cover(&self, canvas: &mut Canvas) {
        // What is below an odd number of edges is inside.
        self.edges()
            .for_each(|(from, to)| invert_below(canvas, from, to));
        self.edges()
            .for_each(|(from, to)| Line::new(from, to).cover(canvas));
    }
}

/// Inverts from an edge downwards. Its last column is left to the next edge.
fn invert_below(canvas: &mut Canvas, from: Point, to: Point) {
    let (slope, view) = (Slope::between(from, to), canvas.view());
    let (left, right) = (from.x.min(to.x), from.x.max(to.x));
    let below = view.intersection(Edges {
        left,
        top: slope.top.y,
        right,
        bottom: view.bottom,
    });
    if below.is_empty() {
        return;
    }
    let area = below.moved(-canvas.origin.x, -canvas.origin.y);
    let mut spans = NO_SPANS;
    spans[area.left as usize..area.right as usize].fill(Span::new(area.top, area.bottom));
    slope.trace(canvas, Side::Top, &mut spans);
    paint_spans(canvas, &area, &mut spans, &Color::Invert);
}
