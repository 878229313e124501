//! Painting with n3310, through its public API.

use crate::assets::{Art, Level};
use crate::painter::{Coat, Figure, Lettering, Painter, plaid};
use crate::reference::Look;
use n3310_core::graphics::prelude::*;

/// Evaluates `$call` with `$shape` as the engine's shape for a figure.
macro_rules! with_shape {
    ($figure:expr, |$shape:ident| $call:expr) => {
        with_shape!(@arms $figure, $shape, $call,
            Figure::Pixel(point) => point,
            Figure::Rect(rect) => rect,
            Figure::Rounded(rect, radius) => rect.rounded(radius),
            Figure::Circle(center, diameter) => Circle::new(center, diameter),
            Figure::Ellipse(rect) => Ellipse::new(rect),
            Figure::Line(from, to) => Line::new(from, to),
            Figure::Polyline(points) => Polyline::new(points),
            Figure::Triangle(first, second, third) => Triangle::new(first, second, third),
            Figure::Strip(points) => TriangleStrip::new(points),
            Figure::Fan(points) => TriangleFan::new(points),
            Figure::Polygon(points) => Polygon::new(points),
        )
    };
    (@arms $figure:expr, $shape:ident, $call:expr, $($pattern:pat => $value:expr,)+) => {
        match $figure {
            $($pattern => {
                let $shape = $value;
                $call
            })+
        }
    };
}

#[inline(always)]
pub fn fill(canvas: &mut Canvas, shape: impl Shape, coat: Coat) {
    match coat {
        Coat::Solid(color) => canvas.fill(shape, color),
        Coat::Shade(shade) => canvas.fill(shape, shade),
        Coat::Fade(shade) => canvas.fill(shape, shade.of(Paper)),
        Coat::Pattern(rows) => canvas.fill(shape, Pattern::new(rows).opaque()),
        Coat::Linear(start, end) => canvas.fill(shape, Gradient::linear(start, end)),
        Coat::Radial(center, radius) => canvas.fill(shape, Gradient::radial(center, 0, radius)),
        Coat::Function => canvas.fill(shape, plaid),
    }
}

#[allow(
    clippy::needless_borrows_for_generic_args,
    reason = "copying a sprite would be timed too"
)]
impl Painter for Canvas {
    #[inline(always)]
    fn clear(&mut self) {
        self.clear();
    }

    #[inline(always)]
    fn fill(&mut self, figure: Figure, coat: Coat) {
        with_shape!(figure, |shape| fill(self, shape, coat));
    }

    #[inline(always)]
    fn stroke(&mut self, figure: Figure) {
        with_shape!(figure, |shape| self.stroke(shape, Ink));
    }

    #[inline(always)]
    fn sprite(&mut self, art: &'static Art, look: Option<Look>, at: Point) {
        match look {
            None => self.sprite(&art.sprite, at),
            Some(look) => self.sprite(look.dress(art.sprite), at),
        }
    }

    #[inline(always)]
    fn text(&mut self, text: &str, lettering: Lettering, at: Point) {
        let text = Text::new(text).font(core::hint::black_box(&fonts::MEDIUM));
        match lettering {
            Lettering::Plain => self.text(text, at),
            Lettering::Paper => self.text(text.color(Paper), at),
            Lettering::Outlined => self.text(text.outline(Paper), at),
            Lettering::Wrapped(width, _) => self.text(text.wrap(width).align(Align::Top), at),
        }
    }

    #[inline(always)]
    fn score(&mut self, score: u32, at: Point) {
        self.text(text!("Score {score}"), at);
    }

    #[inline(always)]
    fn tiles(&mut self, level: &'static Level, at: Point) {
        self.tiles(&level.layer, at);
    }

    #[inline(always)]
    fn viewed(&mut self, camera: Point, window: Rect, draw: impl FnOnce(&mut Self)) {
        self.set_camera(camera);
        self.clipped(window, draw);
    }

    #[inline(always)]
    fn surface(&mut self, disc: Circle, hole: Rect, at: Point) {
        let mut surface = Surface::<32, 32, 1>::new();
        surface.draw(|canvas| {
            canvas.fill(disc, Ink);
            canvas.fill(hole, Paper);
        });
        self.sprite(surface.sprite(), at);
    }
}
