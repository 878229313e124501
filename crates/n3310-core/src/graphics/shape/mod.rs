//! What can be filled and outlined.

mod line;
mod oval;
mod polygon;
mod rect;
mod slope;
mod spans;
mod triangle;

use super::stencil::Trace;
use super::{Canvas, Color, Paint, Point, Rect};
pub use line::{Line, Polyline};
pub use oval::{Circle, Ellipse, RoundedRect};
pub use polygon::Polygon;
pub use triangle::{Triangle, TriangleFan, TriangleStrip};

/// A set of pixels that [`Canvas::fill`] and [`Canvas::stroke`] can paint.
///
/// A shape of your own draws itself in ink, with any of the canvas's calls. It then takes every
/// paint and has an outline, and parts that overlap are painted once.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// struct Cross(Point);
///
/// impl Shape for Cross {
///     fn bounds(&self) -> Rect {
///         Rect::at(self.0, (5, 5))
///     }
///
///     fn cover(&self, canvas: &mut Canvas) {
///         canvas.fill(Rect::new(0, 1, 5, 3).moved(self.0), Ink);
///         canvas.fill(Rect::new(1, 0, 3, 5).moved(self.0), Ink);
///     }
/// }
///
/// let mut canvas = Canvas::new();
/// canvas.stroke(Cross(Point::ZERO), Invert);
/// assert_picture!(canvas, [
///     ".###.",
///     "#...#",
///     "#...#",
///     "#...#",
///     ".###.",
/// ]);
/// ```
pub trait Shape {
    /// A rectangle that holds all of it. The tighter it is, the faster the shape is drawn.
    fn bounds(&self) -> Rect;

    /// Draws it in ink on a blank canvas. Paper cuts holes.
    fn cover(&self, canvas: &mut Canvas);

    // The built-in shapes replace these two with direct routes.

    #[doc(hidden)]
    #[inline]
    fn fill_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        trace(self, canvas, Trace::FILL, paint);
    }

    #[doc(hidden)]
    #[inline]
    fn stroke_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        trace(self, canvas, Trace::EDGE, paint);
    }
}

#[inline]
fn trace(shape: &(impl Shape + ?Sized), canvas: &mut Canvas, trace: Trace, paint: &impl Paint) {
    canvas.paint_traced(
        shape.bounds(),
        trace,
        &|stencil| shape.cover(stencil),
        paint,
    );
}

/// Fills a shape that is the sum of `parts`: one by one, if painting a pixel twice does no harm.
#[inline(always)]
fn fill_parts(
    whole: &impl Shape,
    parts: impl Iterator<Item = impl Shape>,
    canvas: &mut Canvas,
    paint: &impl Paint,
) {
    match paint.color() {
        Some(Color::Ink | Color::Paper) => parts.for_each(|part| part.fill_on(canvas, paint)),
        _ => trace(whole, canvas, Trace::FILL, paint),
    }
}

/// The smallest rectangle that holds `points`, as far as a camera can go.
#[inline]
fn bounds_of<P: Into<Point> + Copy>(points: &[P]) -> Rect {
    const FAR: i32 = i32::MAX / 2;
    let (mut least, mut most) = (Point::new(FAR, FAR), Point::new(-FAR, -FAR));
    for &point in points {
        let Point { x, y } = point.into();
        least = Point::new(least.x.min(x), least.y.min(y));
        most = Point::new(most.x.max(x), most.y.max(y));
    }
    let (left, top) = (least.x.max(-FAR), least.y.max(-FAR));
    Rect::new(
        left,
        top,
        most.x.min(FAR) - left + 1,
        most.y.min(FAR) - top + 1,
    )
}

impl<S: Shape> Shape for &S {
    #[inline]
    fn bounds(&self) -> Rect {
        S::bounds(self)
    }

    #[inline]
    fn cover(&self, canvas: &mut Canvas) {
        S::cover(self, canvas);
    }

    #[inline]
    fn fill_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        S::fill_on(self, canvas, paint);
    }

    #[inline]
    fn stroke_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        S::stroke_on(self, canvas, paint);
    }
}
