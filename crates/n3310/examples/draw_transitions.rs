//! From day to night in three ways, a second each: a dissolve, a wipe and an iris.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::prelude::*;

n3310::main!(Transitions);

const FPS: u32 = 32;

struct Transitions {
    frames: u32,
}

impl Game for Transitions {
    const CONFIG: Config = Config::new("Transitions").fps(FPS);

    fn setup(_phone: &mut Phone) -> Self {
        Transitions { frames: 0 }
    }

    fn update(&mut self, _phone: &mut Phone) -> Result {
        self.frames = (self.frames + 1) % (3 * FPS);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        let sixty_fourths = (self.frames * 64 / FPS) as i32;
        let (screen, progress) = (canvas.visible(), sixty_fourths % 64);
        day(canvas);
        match sixty_fourths / 64 {
            0 => canvas.through(Shade::new(progress), night),
            1 => canvas.through(Gradient::wipe(screen, Align::Left, progress), night),
            _ => canvas.through(Gradient::wipe(screen, Align::Center, progress), night),
        }
        Ok(())
    }
}

fn day(canvas: &mut Canvas) {
    canvas.stroke(Circle::new((70, 12), 15), Ink);
    canvas.stroke(Triangle::new((4, 47), (34, 14), (70, 47)), Ink);
}

fn night(canvas: &mut Canvas) {
    canvas.overlay(Ink);
    canvas.fill(Circle::new((14, 12), 13), Paper);
    canvas.fill(Circle::new((18, 10), 11), Ink);
    canvas.stroke(Triangle::new((4, 47), (34, 14), (70, 47)), Paper);
}
