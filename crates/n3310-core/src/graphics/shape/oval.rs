//! Circles, ellipses and rounded rectangles.

use super::spans::{NO_SPANS, Span, Spans, paint_spans};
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
            paint_spans(canvas, &area, &mut spans, paint);
        }
    }

    /// Follows one corner's curve inwards from the side, and mirrors it to the other three. It
    /// visits only the distances from a side at which something is in view.
    fn trace(&self, canvas: &Canvas, spans: &mut Spans) -> Option<Edges> {
        let (columns, rows) = canvas.stretches(self.at, self.anchor, self.size)?;
        let (nearest_y, farthest_y) = rows.distances_from_ends(self.size.height);
        let inset = (farthest_y + 1).min((self.curve.height - 1) >> 1);
        let (top, bottom) = rows.inset(inset, self.size.height);
        let (nearest_x, farthest_x) = columns.distances_from_ends(self.size.width);
        let y = (self.curve.height - 1 - 2 * (inset - 1).max(0)) as u32;
        let corner = Corner {
            x: self.curve.width - 1 - 2 * nearest_x,
            y,
            last_y: y + 2 * (inset - nearest_y).max(0) as u32,
            span: Span::new(top, bottom),
        };

        let spans = &mut spans[columns.first as usize..columns.end as usize];
        let (half, rest) = spans.split_at_mut((farthest_x - nearest_x + 1) as usize);
        corner.follow(self.curve, half);
        // A middle column has no twin.
        let twins = &half[..half.len() - (self.size.width & 1) as usize];
        if !rest.is_empty() {
            mirror(twins, rest);
        }
        if nearest_x != columns.skipped {
            // More of the right half is in view than of the left.
            spans.reverse();
        }
        Some(Stretch::area(columns, rows))
    }
}

#[inline(never)]
fn mirror(from: &[Span], mut to: &mut [Span]) {
    let mut from = &from[from.len() - to.len()..];
    while let Some(twin) = from.split_off_last()
        && let Some(span) = to.split_off_first_mut()
    {
        *span = *twin;
    }
}

/// A place on the curve of a corner. `x` and `y` are in half pixels from the ellipse's centre.
struct Corner {
    x: i32,
    /// That of the next row to join the span.
    y: u32,
    /// What `y` is once the span covers all that is in view.
    last_y: u32,
    span: Span,
}

impl Corner {
    /// Gives each of `spans` in turn the next column inwards.
    ///
    /// A pixel is inside where (x * height)² + (y * width)² < (width * height)² - width * height.
    /// The last term trims the corners of the smallest ellipses.
    #[inline(always)]
    fn follow(&self, curve: Size, spans: &mut [Span]) {
        let (width, height) = (curve.width as u32, curve.height as u32);
        let small = (width | height) < 1 << 15;
        if small && width == height {
            // The square of the diameter cancels out.
            let limit = width * width - 1;
            self.walk(spans, move |x, y| y * y < limit - x * x);
        } else if small && width * height < 1 << 15 {
            let limit = (width * height) * (width * height - 1);
            self.walk(spans, move |x, y| {
                let (x, y) = (x * height, y * width);
                y * y < limit - x * x
            });
        } else {
            self.walk(spans, move |x, y| is_inside_large(x, y, width, height));
        }
    }

    #[inline(never)]
    fn walk(&self, spans: &mut [Span], is_inside: impl Fn(u32, u32) -> bool) {
        let (mut x, mut y) = (self.x, self.y);
        // What the span would be where `y` is zero.
        let middle = self.span.grown((y / 2).wrapping_neg());
        let (curved, straight) = spans.split_at_mut(spans.len().min((x >> 1).max(0) as usize));
        for column in curved {
            while is_inside(x as u32, y) && y != self.last_y {
                y += 2;
            }
            (*column, x) = (middle.grown(y / 2), x - 2);
        }
        // The middle columns are full, so that the shape touches every side.
        straight.fill(middle.grown(self.last_y / 2));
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
