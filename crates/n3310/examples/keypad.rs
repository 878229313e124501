//! A keypad tester: each key lights up, and shows its presses and how long it has been held.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::prelude::*;

n3310::main!(KeypadTester);

const MENU_KEYS: [Key; 4] = [Key::Clear, Key::Menu, Key::Up, Key::Down];

#[derive(Default)]
struct KeypadTester {
    held: Keys,
    latest: Option<Key>,
    presses: u32,
    repeats: u32,
    held_frames: u32,
}

impl Game for KeypadTester {
    const CONFIG: Config = Config::new("Keypad").menu_keys();

    fn setup(_phone: &mut Phone) -> Self {
        Self::default()
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        let keypad = phone.keypad();
        self.held = keypad.held_keys();
        for key in keypad.pressed_keys() {
            self.latest = Some(key);
            self.presses += 1;
            self.repeats = 0;
            phone.sound().beep(Pitch::C6.transposed(key as i32), 30);
        }
        if let Some(key) = self.latest.filter(|&key| keypad.held(key)) {
            self.held_frames = keypad.held_frames(key);
            self.repeats += u32::from(keypad.repeated(key));
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        for (row, keys) in Key::GRID.into_iter().enumerate() {
            let y = row as i32 * 10;
            for (column, key) in (0..).zip(keys) {
                self.draw_key(canvas, key, Rect::new(column * 18, y, 17, 9));
            }
            self.draw_key(canvas, MENU_KEYS[row], Rect::new(57, y, 27, 9));
        }
        let Self {
            presses,
            held_frames,
            repeats,
            ..
        } = self;
        canvas.text(
            text!("N {presses}  HELD {held_frames}  REP {repeats}").font(&fonts::SMALL),
            (0, 42),
        );
        Ok(())
    }
}

impl KeypadTester {
    fn draw_key(&self, canvas: &mut Canvas, key: Key, outline: Rect) {
        let label = Text::new(key.name()).font(&fonts::SMALL).align(Align::Top);
        canvas.text(label, outline.point(Align::Top) + Point::new(0, 2));
        canvas.stroke(outline, Ink);
        if self.held.contains(key) {
            canvas.fill(outline.grown(-1), Invert);
        }
    }
}
