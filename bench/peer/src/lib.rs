//! Painting with embedded-graphics. Where it has no call for something, this has the plain loop
//! over pixels that its user would write. Pictures take a byte a pixel, the fastest for such loops.
//!
//! It is a package of its own so that it can be compiled for speed, beside an engine that is not.
#![no_std]

mod lcd;
mod pictures;

use bench_scenes::assets::{Art, Level};
use bench_scenes::painter::{Coat, Figure, Lettering, Painter, plaid};
use bench_scenes::reference::{BAYER, Look};
use bench_scenes::{Scene, scenes};
use core::{convert::Infallible, fmt::Write};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, ascii::FONT_5X7};
use embedded_graphics::pixelcolor::BinaryColor::{self, Off, On};
use embedded_graphics::text::{Alignment, Baseline, Text, TextStyleBuilder};
use embedded_graphics::{prelude::*, primitives::*};
use lcd::EachPixel;
pub use lcd::Lcd;
use n3310_core::graphics as ours;

/// The scenes as embedded-graphics draws them.
pub static SCENES: &[Scene<Lcd>] = scenes();

static FONT: MonoFont = MonoFont {
    character_spacing: 1,
    ..FONT_5X7
};

trait Target: DrawTarget<Color = BinaryColor, Error = Infallible> {}

impl<T: DrawTarget<Color = BinaryColor, Error = Infallible>> Target for T {}

#[inline(always)]
fn point(point: ours::Point) -> Point {
    Point::new(point.x, point.y)
}

#[inline(always)]
fn rectangle(rect: ours::Rect) -> Rectangle {
    Rectangle::new(
        point(rect.top_left()),
        Size::new(rect.width as u32, rect.height as u32),
    )
}

#[inline(always)]
fn is_dithered(level: i32, at: Point) -> bool {
    BAYER[at.y as usize % 8][at.x as usize % 8] < level
}

#[inline(always)]
fn draw(target: &mut impl Target, figure: Figure, style: PrimitiveStyle<BinaryColor>) {
    let color = style.fill_color.or(style.stroke_color).unwrap_or(On);
    let thin = PrimitiveStyle::with_stroke(color, 1);
    let triangle = |a, b, c| Triangle::new(point(a), point(b), point(c));
    let Ok(()) = match figure {
        Figure::Pixel(at) => Pixel(point(at), color).draw(target),
        Figure::Rect(rect) => rectangle(rect).draw_styled(&style, target),
        Figure::Rounded(rect, radius) => {
            RoundedRectangle::with_equal_corners(rectangle(rect), Size::new_equal(radius as u32))
                .draw_styled(&style, target)
        }
        Figure::Circle(center, diameter) => {
            Circle::with_center(point(center), diameter as u32).draw_styled(&style, target)
        }
        Figure::Ellipse(rect) => {
            Ellipse::new(point(rect.top_left()), rectangle(rect).size).draw_styled(&style, target)
        }
        Figure::Line(from, to) => Line::new(point(from), point(to)).draw_styled(&thin, target),
        Figure::Polyline(points) => (points.windows(2)).try_for_each(|ends| {
            Line::new(point(ends[0]), point(ends[1])).draw_styled(&thin, target)
        }),
        Figure::Triangle(a, b, c) => triangle(a, b, c).draw_styled(&style, target),
        Figure::Strip(points) => (points.array_windows())
            .try_for_each(|&[a, b, c]| triangle(a, b, c).draw_styled(&style, target)),
        Figure::Fan(points) => (points[1..].array_windows())
            .try_for_each(|&[b, c]| triangle(points[0], b, c).draw_styled(&style, target)),
        Figure::Polygon(points) => (0..48).try_for_each(|y| scan_polygon(target, points, y, color)),
    };
}

/// Fills between the pairs of places where a polygon's edges cross a row.
fn scan_polygon(
    target: &mut impl Target,
    corners: &[ours::Point],
    y: i32,
    color: BinaryColor,
) -> Result<(), Infallible> {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let mut crossings: heapless::Vec<i32, 16> = edges
        .filter(|(from, to)| (from.y <= y) != (to.y <= y))
        .map(|(from, to)| from.x + (y - from.y) * (to.x - from.x) / (to.y - from.y))
        .collect();
    crossings.sort_unstable();
    crossings.chunks_exact(2).try_for_each(|ends| {
        target.fill_solid(
            &Rectangle::with_corners(Point::new(ends[0], y), Point::new(ends[1], y)),
            color,
        )
    })
}

#[inline(always)]
fn write(
    target: &mut impl Target,
    text: &str,
    at: Point,
    color: BinaryColor,
    alignment: Alignment,
) {
    let layout = TextStyleBuilder::new()
        .baseline(Baseline::Top)
        .alignment(alignment)
        .build();
    let letters = MonoTextStyle::new(core::hint::black_box(&FONT), color);
    let Ok(_) = Text::with_text_style(text, at, letters, layout).draw(target);
}

impl Lcd {
    /// Fills a figure, setting each pixel to `ink` if that is not `None`.
    #[inline(always)]
    fn fill_each(&mut self, figure: Figure, ink: impl Fn(Point) -> Option<bool>) {
        let paint = |at| ink(at).into_iter().for_each(|ink| self.set(at, ink));
        draw(&mut EachPixel(paint), figure, PrimitiveStyle::with_fill(On));
    }

    #[inline(always)]
    fn fill_solid_figure(&mut self, figure: Figure, color: BinaryColor) {
        draw(self, figure, PrimitiveStyle::with_fill(color));
    }
}

impl Painter for Lcd {
    #[inline(always)]
    fn clear(&mut self) {
        let Ok(()) = DrawTarget::clear(self, Off);
    }

    #[inline(always)]
    fn fill(&mut self, figure: Figure, coat: Coat) {
        match coat {
            Coat::Solid(ours::Color::Invert) => {
                let invert = |at| self.change(at, |byte, bit| byte ^ bit);
                draw(
                    &mut EachPixel(invert),
                    figure,
                    PrimitiveStyle::with_fill(On),
                );
            }
            Coat::Solid(color) => {
                self.fill_solid_figure(figure, (color == ours::Color::Ink).into())
            }
            Coat::Shade(shade) => {
                self.fill_each(figure, |at| is_dithered(shade.level(), at).then_some(true))
            }
            Coat::Fade(shade) => {
                self.fill_each(figure, |at| is_dithered(shade.level(), at).then_some(false))
            }
            Coat::Pattern(rows) => self.fill_each(figure, |at| {
                Some(rows[at.y as usize % 8] << (at.x & 7) & 0x80 != 0)
            }),
            Coat::Linear(start, end) => {
                let (start, span) = (point(start), point(end) - point(start));
                let step = span * (64 << 16) / (span.x * span.x + span.y * span.y);
                let level = |at: Point| {
                    64 - (((at.x - start.x) * step.x + (at.y - start.y) * step.y) >> 16)
                };
                self.fill_each(figure, |at| is_dithered(level(at), at).then_some(true));
            }
            Coat::Radial(center, radius) => self.fill_each(figure, |at| {
                let Point { x, y } = at - point(center);
                let reach = (64 - BAYER[at.y as usize % 8][at.x as usize % 8]) * radius;
                (x * x + y * y < (reach * reach) >> 12).then_some(true)
            }),
            Coat::Function => self.fill_each(figure, |at| {
                Some(plaid(ours::Point::new(at.x, at.y)) == ours::Color::Ink)
            }),
        }
    }

    #[inline(always)]
    fn stroke(&mut self, figure: Figure) {
        draw(self, figure, PrimitiveStyle::with_stroke(On, 1));
    }

    #[inline(always)]
    fn sprite(&mut self, art: &'static Art, look: Option<Look>, at: ours::Point) {
        pictures::sprite(self, art, &look.unwrap_or(Look::PLAIN), point(at));
    }

    #[inline(always)]
    fn text(&mut self, text: &str, lettering: Lettering, at: ours::Point) {
        let at = point(at);
        match lettering {
            Lettering::Plain => write(self, text, at, On, Alignment::Left),
            Lettering::Paper => write(self, text, at, Off, Alignment::Left),
            Lettering::Outlined => {
                let around = Rectangle::with_center(Point::zero(), Size::new_equal(3));
                let halo = |at| around.points().for_each(|step| self.set(at + step, false));
                write(&mut EachPixel(halo), text, at, On, Alignment::Left);
                write(self, text, at, On, Alignment::Left);
            }
            Lettering::Wrapped(_, lines) => {
                for (index, line) in (0..).zip(lines) {
                    write(
                        self,
                        line,
                        at + Point::new(0, 9 * index),
                        On,
                        Alignment::Center,
                    );
                }
            }
        }
    }

    #[inline(always)]
    fn score(&mut self, score: u32, at: ours::Point) {
        let mut text = heapless::String::<16>::new();
        write!(text, "Score {score}").expect("any score fits");
        write(self, &text, point(at), On, Alignment::Left);
    }

    #[inline(always)]
    fn tiles(&mut self, level: &'static Level, at: ours::Point) {
        pictures::tiles(self, level, point(at));
    }

    #[inline(always)]
    fn viewed(&mut self, camera: ours::Point, window: ours::Rect, draw: impl FnOnce(&mut Self)) {
        self.view = Some((point(camera), rectangle(window)));
        draw(self);
    }

    #[inline(always)]
    fn surface(&mut self, disc: ours::Circle, hole: ours::Rect, at: ours::Point) {
        let (mut ink, mut mask) = (Self::default(), Self::default());
        for (plane, in_hole) in [(&mut ink, Off), (&mut mask, On)] {
            plane.fill_solid_figure(Figure::Circle(disc.center, disc.diameter), On);
            plane.fill_solid_figure(Figure::Rect(hole), in_hole);
        }
        for y in 0..32 {
            for x in (0..32).filter(|&x| mask.is_ink(x, y)) {
                self.set(point(at) + Point::new(x as i32, y as i32), ink.is_ink(x, y));
            }
        }
    }
}
