//! A game that breaks the rules on purpose, one way for each key.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::prelude::*;

n3310::main!(TwoFaced);

const ON_WEB: bool = cfg!(target_family = "wasm");
const ON_BOARD: bool = cfg!(target_os = "none");

struct TwoFaced {
    stray_pixel: bool,
    runs: u32,
    battery: Battery,
    wave: f32,
}

impl Game for TwoFaced {
    const CONFIG: Config = Config::new("Two-faced").fps(15);

    fn setup(phone: &mut Phone) -> Self {
        let runs = phone.load().unwrap_or(0) + 1;
        Self {
            stray_pixel: false,
            runs,
            battery: phone.battery(),
            wave: 0.0,
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        let keypad = phone.keypad();
        self.stray_pixel = keypad.held(Key::One) && ON_WEB || keypad.held(Key::Two) && ON_BOARD;
        self.battery = phone.battery();
        self.wave = sinf(self.wave * 1000.0 + phone.random().fraction()) / 3.0;
        match keypad.pressed_keys().first() {
            Some(Key::Three) => {
                _ = phone
                    .sound()
                    .beep(Pitch::A5, if ON_BOARD { 21 } else { 20 })
            }
            Some(Key::Four) => panic!("as asked"),
            Some(Key::Five) => _ = phone.sound().beep(Pitch::hz(1000), 500),
            Some(Key::Six) => phone.save(&self.runs),
            Some(Key::Seven) => phone.quit(),
            _ => {}
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        canvas.fill(Rect::new(0, 0, self.runs as i32, 1), Ink);
        canvas.fill(Rect::new(0, 1, self.battery.percent() as i32, 1), Ink);
        canvas.text(text!("{:08x}", self.wave.to_bits()), (0, 20));
        if self.stray_pixel {
            canvas.pixel((83, 47), Ink);
        }
        Ok(())
    }
}
