//! Painting one pixel at a time, from the definitions that the engine's tests use.

use crate::assets::{Art, Level};
use crate::painter::{Coat, Figure, Lettering, Painter, plaid};
use crate::reference::*;
use core::fmt::Write;
use n3310_core::{Picture, graphics::prelude::*};

const SCREEN: Rect = Rect::new(0, 0, 84, 48);

/// What the screen should show.
pub struct Model {
    /// Whether each pixel is ink. It is `None` where a gradient is too near a threshold to tell.
    pixels: [[Option<bool>; 84]; 48],
    camera: Point,
    clip: Rect,
}

impl Default for Model {
    fn default() -> Self {
        let mut model = Self {
            pixels: [[Some(false); 84]; 48],
            camera: Point::ZERO,
            clip: SCREEN,
        };
        model.fill(Figure::Rect(SCREEN), Coat::Shade(crate::BACKGROUND));
        model
    }
}

impl Model {
    /// The first pixel at which `picture` is wrong.
    pub fn first_fault(&self, picture: &Picture) -> Option<Point> {
        let mut points = (0..84 * 48).map(|index| Point::new(index % 84, index / 84));
        points.find(|at| {
            self.pixels[at.y as usize][at.x as usize] == Some(!picture.is_ink(at.x, at.y))
        })
    }

    /// Replaces each pixel in the clip with a function of its world and screen positions and itself.
    fn paint(&mut self, paint: impl Fn(At, At, bool) -> Option<bool>) {
        let camera = wide(self.camera);
        for (y, row) in (0..).zip(&mut self.pixels) {
            for (x, pixel) in (0..).zip(row) {
                let world = (x + camera.0, y + camera.1);
                if in_rect(self.clip, world) {
                    *pixel = pixel.and_then(|before| paint(world, (x, y), before));
                }
            }
        }
    }

    fn letters(&mut self, lines: &[&str], align: Align, at: Point, color: Color, outline: Color) {
        let mut ink = [[false; 256]; 256];
        let place = |value: i64| usize::from(value as u8);
        text_pixels(&fonts::MEDIUM, lines, align, at, |(x, y)| {
            ink[place(y)][place(x)] = true
        });
        let inside = |(x, y): At| ink[place(y)][place(x)];
        self.paint(|world, _, before| match inside(world) {
            true => Some(colored(color, before)),
            false => Some(if in_halo(inside, world) {
                colored(outline, before)
            } else {
                before
            }),
        });
    }
}

fn contains(figure: Figure, at: At) -> bool {
    match figure {
        Figure::Pixel(point) => wide(point) == at,
        Figure::Rect(rect) => in_rect(rect, at),
        Figure::Rounded(rect, radius) => in_rounded(rect, radius, at),
        Figure::Circle(center, diameter) => in_circle(center, diameter, at),
        Figure::Ellipse(rect) => in_ellipse(rect, at),
        Figure::Line(from, to) => on_line(from, to, at),
        Figure::Polyline(points) => points.windows(2).any(|ends| on_line(ends[0], ends[1], at)),
        Figure::Triangle(first, second, third) => in_polygon(&[first, second, third], at),
        Figure::Strip(points) => points.windows(3).any(|corners| in_polygon(corners, at)),
        Figure::Fan(points) => points[1..]
            .windows(2)
            .any(|rim| in_polygon(&[points[0], rim[0], rim[1]], at)),
        Figure::Polygon(points) => in_polygon(points, at),
    }
}

fn coated(coat: Coat, world: At, screen: At, before: bool) -> Option<bool> {
    let faded = |progress: f64, slack: f64| {
        let ink = blended(
            [Shade::SOLID, Shade::BLANK],
            [progress - slack, progress + slack],
            screen,
        );
        ink.map(|ink| ink || before)
    };
    match coat {
        Coat::Solid(color) => Some(colored(color, before)),
        Coat::Shade(shade) => Some(before || dithered(shade, screen)),
        Coat::Fade(shade) => Some(before && !dithered(shade, screen)),
        Coat::Pattern(rows) => Some(rows[screen.1 as usize % 8] << (screen.0 % 8) & 0x80 != 0),
        Coat::Linear(start, end) => faded(linear_progress(start, end, world), 0.001),
        Coat::Radial(center, radius) => {
            let (x, y) = (world.0 - wide(center).0, world.1 - wide(center).1);
            let distance = ((x * x + y * y) << 20).isqrt() as f64 / 1024.0;
            faded(distance / f64::from(radius), 1.0 / 7.0 / f64::from(radius))
        }
        Coat::Function => Some(plaid(Point::new(world.0 as i32, world.1 as i32)) == Ink),
    }
}

impl Painter for Model {
    fn clear(&mut self) {
        self.paint(|_, _, _| Some(false));
    }

    fn fill(&mut self, figure: Figure, coat: Coat) {
        self.paint(|world, screen, before| match contains(figure, world) {
            true => coated(coat, world, screen, before),
            false => Some(before),
        });
    }

    fn stroke(&mut self, figure: Figure) {
        self.paint(|world, _, before| Some(before || on_edge(|at| contains(figure, at), world)));
    }

    fn sprite(&mut self, art: &'static Art, look: Option<Look>, at: Point) {
        let look = look.unwrap_or(Look::PLAIN);
        self.paint(|world, screen, before| {
            Some(look.drawn(&art.sprite, at, world, screen, before))
        });
    }

    fn text(&mut self, text: &str, lettering: Lettering, at: Point) {
        let none = Color::Transparent;
        match lettering {
            Lettering::Plain => self.letters(&[text], Align::TopLeft, at, Ink, none),
            Lettering::Paper => self.letters(&[text], Align::TopLeft, at, Paper, none),
            Lettering::Outlined => self.letters(&[text], Align::TopLeft, at, Ink, Paper),
            Lettering::Wrapped(_, lines) => self.letters(lines, Align::Top, at, Ink, none),
        }
    }

    fn score(&mut self, score: u32, at: Point) {
        let mut text = heapless::String::<16>::new();
        write!(text, "Score {score}").expect("any score fits");
        self.text(&text, Lettering::Plain, at);
    }

    fn tiles(&mut self, level: &'static Level, at: Point) {
        self.paint(|(x, y), screen, before| {
            let shade = tile_pixel(&level.layer, (x - wide(at).0, y - wide(at).1));
            Some(shade.map_or(before, |shade| dithered(shade, screen)))
        });
    }

    fn viewed(&mut self, camera: Point, window: Rect, draw: impl FnOnce(&mut Self)) {
        (self.camera, self.clip) = (camera, window);
        draw(self);
    }

    fn surface(&mut self, disc: Circle, hole: Rect, at: Point) {
        self.fill(
            Figure::Circle(disc.center + at, disc.diameter),
            Coat::Solid(Ink),
        );
        self.fill(Figure::Rect(hole.moved(at)), Coat::Solid(Paper));
    }
}
