//! Circles, ellipses and rounded rectangles.

use super::spans::{NO_SPANS, Spans, paint_spans};
use crate::graphics::bands::Stretch;
use crate::graphics::rect::Edges;
use crate::graphics::{Align, Canvas, Color, Paint, Point, Rect, Shape, Size};

/// A circle, of odd or even diameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Circle {
    /// Its [`Align::Center`] pixel.
    pub center: Point,
    /// How many pixels it is across.
    pub diameter: i32,
}

impl Circle {
    /// The circle that is `diameter` pixels across, with its [`Align::Center`] pixel on `center`.
    #[inline]
    pub fn new(center: impl Into<Point>, diameter: i32) -> Self {
        Self {
            center: center.into(),
            diameter,
        }
    }

    /// Whether `point` is one of its pixels.
    pub fn contains(self, point: impl Into<Point>) -> bool {
        let (point, diameter) = (point.into(), self.diameter.max(0) as u32);
        let half_pixels_out = |at: i32, center: i32| {
            (2 * (i64::from(at) - i64::from(center)) + i64::from(1 - diameter % 2)).unsigned_abs()
        };
        let x = half_pixels_out(point.x, self.center.x);
        let y = half_pixels_out(point.y, self.center.y);
        x.max(y) < diameter.into()
            && (x.min(y) <= 1 || is_inside_large(x as u32, y as u32, diameter, diameter))
    }
}

impl Shape for Circle {
    #[inline]
    fn bounds(&self) -> Rect {
        Rect::aligned(Align::Center, self.center, (self.diameter, self.diameter))
    }

    fn cover(&self, canvas: &mut Canvas) {
        canvas.fill(self, Color::Ink);
    }

    #[inline]
    fn fill_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        let size = Size::new(self.diameter, self.diameter);
        let oval = Oval {
            at: self.center,
            anchor: Align::Center.within(size),
            size,
            curve: size,
        };
        oval.fill(canvas, paint);
    }
}

/// An ellipse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ellipse {
    bounds: Rect,
}

impl Ellipse {
    /// The ellipse that touches all four sides of `bounds`.
    #[inline]
    pub const fn new(bounds: Rect) -> Self {
        Self { bounds }
    }
}

impl Shape for Ellipse {
    #[inline]
    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn cover(&self, canvas: &mut Canvas) {
        canvas.fill(self, Color::Ink);
    }

    #[inline]
    fn fill_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        Oval::within(self.bounds, self.bounds.size()).fill(canvas, paint);
    }
}

/// A rectangle with round corners, from [`Rect::rounded`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundedRect {
    bounds: Rect,
    radius: i32,
}

impl Rect {
    /// The same rectangle with round corners, as far as they fit.
    #[inline]
    pub const fn rounded(self, radius: i32) -> RoundedRect {
        RoundedRect {
            bounds: self,
            radius,
        }
    }
}

impl Shape for RoundedRect {
    #[inline]
    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn cover(&self, canvas: &mut Canvas) {
        canvas.fill(self, Color::Ink);
    }

    #[inline]
    fn fill_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        let diameter = self.radius.clamp(0, i32::MAX / 2) * 2 + 1;
        let diameter = diameter.min(self.bounds.width).min(self.bounds.height);
        Oval::within(self.bounds, Size::new(diameter, diameter)).fill(canvas, paint);
    }
}

/// A rectangle whose corners are the quarters of an ellipse.
struct Oval {
    /// Where its `anchor` pixel is. Its top left alone might not fit 32 bits.
    at: Point,
    anchor: Point,
    size: Size,
    /// The size of that ellipse.
    curve: Size,
}

impl Oval {
    #[inline]
    const fn within(bounds: Rect, curve: Size) -> Self {
        Self {
            at: bounds.top_left(),
            anchor: Point::ZERO,
            size: bounds.size(),
            curve,
        }
    }

    fn fill(&self, canvas: &mut Canvas, paint: &impl Paint) {
        let mut spans = NO_SPANS;
        if let Some(area) = self.trace(canvas, &mut spans) {
            paint_spans(canvas, area, &spans, paint);
        }
    }

    fn trace(&self, canvas: &Canvas, spans: &mut Spans) -> Option<Edges> {
        let (columns, rows) = canvas.stretches(self.at, self.anchor, self.size)?;
        let (width, height) = (self.curve.width as u32, self.curve.height as u32);
        // With `x` and `y` in half pixels from the centre, a pixel is inside the ellipse where
        // (x * height)² + (y * width)² < (width * height)² - width * height. The last term trims
        // the corners of the smallest ones. For a circle, the square of its diameter cancels out.
        let small = width < 1 << 15 && height < 1 << 15;
        if small && (width == height || width * height < 1 << 15) {
            let area = width * height;
            let (x_weight, y_weight, limit) = match width == height {
                true => (1, 1, area - 1),
                false => (height * height, width * width, area * area - area),
            };
            self.walk(columns, rows, spans, |x, y| {
                x * x * x_weight + y * y * y_weight < limit
            });
        } else {
            self.walk(columns, rows, spans, |x, y| {
                is_inside_large(x, y, width, height)
            });
        }
        Some(Stretch::area(columns, rows))
    }

    /// Follows one corner's curve inwards from the side, and mirrors it to the other three. It
    /// visits only the distances from a side at which something is in view.
    #[inline(always)]
    fn walk(
        &self,
        columns: Stretch,
        rows: Stretch,
        spans: &mut Spans,
        is_inside: impl Fn(u32, u32) -> bool,
    ) {
        let (nearest_x, farthest_x) = columns.distances_from_ends(self.size.width);
        let (nearest_y, farthest_y) = rows.distances_from_ends(self.size.height);
        let inset = (farthest_y + 1).min((self.curve.height - 1) / 2);
        let (mut left, mut right) = columns.mirrored(nearest_x, self.size.width);
        let (mut top, mut bottom) = rows.mirrored(inset, self.size.height);
        let mut x = self.curve.width - 1 - 2 * nearest_x;
        // `y` is that of the next row to join the span.
        let mut y = self.curve.height - 1 - 2 * (inset - 1).max(0);
        let mut hidden_rows = inset - nearest_y;
        for _ in nearest_x..farthest_x + 1 {
            // The middle columns are full, so that the shape touches every side.
            while hidden_rows > 0 && (x <= 1 || is_inside(x as u32, y as u32)) {
                (top, bottom, y, hidden_rows) =
                    (top - 1, bottom + 1, y.wrapping_add(2), hidden_rows - 1);
            }
            let span = [top, bottom + 1].map(|row| row.max(rows.first).min(rows.end) as u8);
            for column in [left, right] {
                if let Some(place) = spans.get_mut(column as usize) {
                    *place = span;
                }
            }
            (left, right, x) = (left + 1, right - 1, x - 2);
        }
    }
}

#[inline(never)]
fn is_inside_large(x: u32, y: u32, width: u32, height: u32) -> bool {
    let product = |a: u32, b: u32| u64::from(a) * u64::from(b);
    let (area, x, y) = (
        product(width, height),
        product(x, height),
        product(y, width),
    );
    if area < 1 << 31 {
        x * x + y * y < area * area - area
    } else {
        let [area, x, y] = [area, x, y].map(u128::from);
        x * x + y * y < area * area - area
    }
}
