//! An extension: two buttons under the LCD that steer, and a lamp that shows the buzzer's level.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::prelude::*;

struct Paddle {
    x: i32,
}

impl Game for Paddle {
    const CONFIG: Config = Config::new("Paddle")
        .palette(Palette::GRAY)
        .hint("Hold a button under the screen");

    fn setup(_phone: &mut Phone) -> Self {
        Self { x: 34 }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        let wanted = self.x + 2 * phone.keypad().axis(Key::Four, Key::Six);
        self.x = wanted.clamp(0, WIDTH - 16);
        if self.x != wanted {
            phone.sound().beep(Pitch::A5, 60);
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        canvas.fill(Rect::new(self.x, 42, 16, 3), Ink);
        Ok(())
    }
}

// Firmware has no window, and so no `n3310::extension`.
#[cfg(not(target_os = "none"))]
mod touch_pad {
    use n3310::extension::{
        Area, Color, Extension, Host, Painter, Phase, Pointer, Position, Shape,
    };
    use n3310::input::Key;

    /// In the LCD's space, whose origin is the middle of the screen.
    const BUTTONS: [(Key, &str, Area); 2] = [
        (Key::Four, "<", Area::new(-46.0, 38.0, 40.0, 14.0)),
        (Key::Six, ">", Area::new(6.0, 38.0, 40.0, 14.0)),
    ];

    pub struct TouchPad;

    impl Extension for TouchPad {
        fn bounds(&self, _host: &Host) -> Option<Area> {
            Some(Area::new(-48.0, 36.0, 96.0, 19.0))
        }

        fn pointer(&mut self, pointer: Pointer, host: &mut Host) {
            let position = host.lcd_space().locate(pointer.position);
            for (key, _, area) in BUTTONS {
                if pointer.phase != Phase::Released && area.contains(position) {
                    host.press(key);
                } else {
                    host.release(key);
                }
            }
        }

        fn draw(&self, host: &Host, painter: &mut Painter) {
            let painter = &mut painter.within(host.lcd_space());
            for (key, label, area) in BUTTONS {
                let is_held = host.held().contains(key);
                let color = Color::hex(if is_held { 0x5b7fd0 } else { 0x33476f });
                painter.shape(&Shape::rect(area).rounded(4.0).color(color).bevel(1.5));
                painter.text(
                    label,
                    area.center() - Position::new(3.0, 3.3),
                    6.0,
                    Color::WHITE,
                );
            }
            let lamp = Shape::circle(Position::new(0.0, 45.0), 2.5).bevel(1.0);
            painter.shape(&lamp.color(Color::rgb(host.tone().amplitude().max(70), 40, 30)));
        }
    }
}

n3310::main!(Paddle, extensions = [touch_pad::TouchPad]);
