//! Every shape, filled in the top row and outlined in the middle one. Below are lines, and a shape
//! of the game's own.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::prelude::*;

n3310::main!(Shapes);

const ROOF: [(i32, i32); 5] = [(0, 12), (2, 0), (6, 8), (10, 0), (12, 12)];
const STAR: [(i32, i32); 8] = [
    (6, 0),
    (8, 4),
    (12, 6),
    (8, 8),
    (6, 12),
    (4, 8),
    (0, 6),
    (4, 4),
];
const PULSE: [(i32, i32); 6] = [(18, 41), (23, 41), (26, 34), (30, 46), (33, 41), (38, 41)];

struct Shapes;

impl Game for Shapes {
    const CONFIG: Config = Config::new("Shapes");

    fn setup(_phone: &mut Phone) -> Self {
        Shapes
    }

    fn update(&mut self, _phone: &mut Phone) -> Result {
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        canvas.stroke(Line::new((1, 46), (14, 34)), Ink);
        canvas.stroke(Polyline::new(&PULSE), Ink);
        canvas.fill(Moon(Point::new(48, 40)), Ink);
        canvas.stroke(Moon(Point::new(62, 40)), Ink);
        canvas.fill(Moon(Point::new(76, 40)), Shade::new(32));

        show(canvas, 1, Rect::new(0, 0, 9, 13));
        show(canvas, 12, Rect::new(0, 0, 11, 13).rounded(3));
        show(canvas, 25, Circle::new((6, 6), 13));
        show(canvas, 40, Ellipse::new(Rect::new(0, 0, 7, 13)));
        show(canvas, 49, Triangle::new((0, 0), (6, 6), (0, 12)));
        show(canvas, 56, TriangleStrip::new(&ROOF));
        show(canvas, 70, Polygon::new(&STAR));
        Ok(())
    }
}

fn show(canvas: &mut Canvas, left: i32, shape: impl Shape) {
    canvas.set_camera((-left, -1));
    canvas.fill(&shape, Ink);
    canvas.set_camera((-left, -17));
    canvas.stroke(&shape, Ink);
}

struct Moon(Point);

impl Shape for Moon {
    fn bounds(&self) -> Rect {
        Circle::new(self.0, 13).bounds()
    }

    fn cover(&self, canvas: &mut Canvas) {
        canvas.fill(Circle::new(self.0, 13), Ink);
        canvas.fill(Circle::new(self.0 + (4, -2), 11), Paper);
    }
}
