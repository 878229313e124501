//! Every paint, each over a bar of ink that shows what it lets through.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::prelude::*;

n3310::main!(Paints);

const BRICKS: Pattern = Pattern::new([
    0b1111_1111,
    0b1000_0000,
    0b1000_0000,
    0b1000_0000,
    0b1111_1111,
    0b0000_1000,
    0b0000_1000,
    0b0000_1000,
]);

struct Paints;

impl Game for Paints {
    const CONFIG: Config = Config::new("Paints");

    fn setup(_phone: &mut Phone) -> Self {
        Paints
    }

    fn update(&mut self, _phone: &mut Phone) -> Result {
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        let top = |column: i32| Rect::new(1 + 14 * column, 1, 12, 16);
        canvas.fill(Rect::new(0, 7, WIDTH, 4), Ink);
        canvas.fill(top(0), Ink);
        canvas.fill(top(1), Invert);
        canvas.fill(top(2), Shade::new(16));
        canvas.fill(top(3), Shade::new(16).opaque());
        canvas.fill(top(4), Shade::new(32).of(Paper));
        canvas.fill(top(5), BRICKS.opaque());

        canvas.fill(Rect::new(1, 20, 26, 27), Gradient::linear((1, 0), (26, 0)));
        canvas.fill(Rect::new(29, 20, 26, 27), Gradient::radial((42, 33), 2, 14));
        canvas.fill(Circle::new((70, 33), 27), stripes);
        Ok(())
    }
}

fn stripes(at: Point) -> Color {
    if (at.x + at.y) % 5 < 2 { Ink } else { Paper }
}
