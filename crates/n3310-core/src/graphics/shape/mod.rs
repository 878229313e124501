//! What can be filled and outlined.

mod rect;

use super::stencil::Trace;
use super::{Canvas, Paint, Rect};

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

    // The built-in shapes replace these three with direct routes.

    #[doc(hidden)]
    #[inline]
    fn visible_bounds(&self, _canvas: &Canvas) -> Rect {
        self.bounds()
    }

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
    let bounds = shape.visible_bounds(canvas);
    canvas.paint_traced(bounds, trace, &|stencil| shape.cover(stencil), paint);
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
