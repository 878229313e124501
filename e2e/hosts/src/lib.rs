//! A game that logs what it is given, and has a key for each thing that a host must handle.
#![no_std]

use core::hint::black_box;

use n3310::prelude::*;

/// | Key | Does | Key | Does |
/// |---|---|---|---|
/// | 1 | darkens or clears the screen | `*` | changes the backlight |
/// | 2 | plays A5 | 0 | switches the display |
/// | 3 | counts, and saves | `#` | runs the motor |
/// | 7 | panics | Clear | drops to 15 fps |
/// | 8 | returns an error | Menu | overflows the stack |
/// | 9 | quits | Up | hangs |
pub struct Probe {
    keys: Keys,
    count: u32,
    dark: bool,
    display: bool,
    backlight: usize,
}

impl Game for Probe {
    const CONFIG: Config = Config::new("Probe </title></script><i>&amp;é")
        .id("n3310.probe")
        .hint("<img src=x> · hint")
        .menu_keys()
        .fps(60);

    fn setup(phone: &mut Phone) -> Self {
        let count = phone.load().unwrap_or(0);
        assert!(count != 13, "unlucky save");
        phone.log(format_args!("loaded {count}"));
        Self {
            keys: Keys::NONE,
            count,
            dark: false,
            display: true,
            backlight: 0,
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        let keys: Keys = Key::ALL
            .into_iter()
            .filter(|&key| phone.keypad().held(key))
            .collect();
        if keys != self.keys {
            phone.log(format_args!("frame {} keys {keys}", phone.frame()));
        }
        let pressed = keys.difference(self.keys);
        self.keys = keys;
        pressed
            .into_iter()
            .try_for_each(|key| self.press(key, phone))
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        if self.dark {
            canvas.fill(canvas.visible(), Ink);
            return Ok(());
        }
        // The middle stays clear, for measuring.
        canvas.stroke(canvas.visible(), Ink);
        // An F, which shows any turn or flip.
        for (y, width, height) in [(3, 2, 11), (3, 9, 2), (7, 6, 2)] {
            canvas.fill(Rect::new(3, y, width, height), Ink);
        }
        canvas.fill(Rect::new(3, 36, 38, 9), Shade::new(32));
        canvas.fill(Rect::new(43, 36, 38, 9), Ink);
        Ok(())
    }
}

impl Probe {
    fn press(&mut self, key: Key, phone: &mut Phone) -> Result {
        const BACKLIGHTS: [Backlight; 3] =
            [Backlight::On, Backlight::Off, Backlight::Rgb(255, 0, 0)];
        match key {
            Key::One => self.dark ^= true,
            Key::Two => _ = phone.sound().beep(Pitch::A5, 600_000),
            Key::Three => {
                self.count += 1;
                phone.save(&self.count);
            }
            Key::Seven => panic!("seven was pressed"),
            Key::Eight => return Err("eight was pressed".into()),
            Key::Nine => phone.quit(),
            Key::Star => {
                self.backlight += 1;
                phone.set_backlight(BACKLIGHTS[self.backlight % BACKLIGHTS.len()]);
            }
            Key::Zero => {
                self.display ^= true;
                phone.set_display(self.display);
            }
            Key::Hash => phone.vibrate(600_000),
            Key::Clear => phone.set_fps(15),
            Key::Menu => recurse(),
            Key::Up => while black_box(true) {},
            Key::Four | Key::Five | Key::Six | Key::Down => {}
        }
        Ok(())
    }
}

fn recurse() {
    let ballast = black_box([0_u8; 4096]);
    if black_box(true) {
        recurse();
    }
    black_box(&ballast);
}
