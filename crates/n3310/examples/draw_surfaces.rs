//! A badge that is drawn once on a surface, and then used as a sprite.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::prelude::*;

n3310::main!(Badges);

struct Badges {
    badge: Surface<21, 21, 1>,
}

impl Game for Badges {
    const CONFIG: Config = Config::new("Surfaces");

    fn setup(_phone: &mut Phone) -> Self {
        let (mut badge, disc) = (Surface::new(), Circle::new((10, 10), 21));
        badge.draw(|canvas| {
            canvas.fill(disc, Paper);
            canvas.stroke(disc, Ink);
            canvas.text(Text::new("1up").align(Align::Top), (10, 6));
        });
        badge.erase(Circle::new((19, 19), 11));
        Badges { badge }
    }

    fn update(&mut self, _phone: &mut Phone) -> Result {
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        let badge = self.badge.sprite();
        canvas.overlay(Shade::new(16));
        canvas.sprite(badge, (2, 2));
        canvas.sprite(badge.turn(1).invert(), (14, 25));
        canvas.sprite(badge.scale(2), (39, 3));
        Ok(())
    }
}
