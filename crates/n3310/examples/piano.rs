//! A piano: 1 to 8 play a scale for as long as they are held, and * and # change the octave.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::prelude::*;

n3310::main!(Piano);

/// Each key with its semitones above C.
const SCALE: [(Key, i32); 8] = [
    (Key::One, 0),
    (Key::Two, 2),
    (Key::Three, 4),
    (Key::Four, 5),
    (Key::Five, 7),
    (Key::Six, 9),
    (Key::Seven, 11),
    (Key::Eight, 12),
];

/// A C0 that is struck, softens, and then holds for ever.
struct Struck;

impl Sound for Struck {
    fn note(&self, index: u32, _parameter: u32) -> Option<Note> {
        let amplitude = 255 - 16 * index.min(10) as u8;
        Some(Note::new(Pitch::C0, 30).with_amplitude(amplitude))
    }
}

struct Piano {
    octave: i32,
    playing: Option<Key>,
    pitch: Pitch,
}

impl Game for Piano {
    const CONFIG: Config = Config::new("Piano")
        .fps(60)
        .hint("1 to 8 play. Z and C change the octave.");

    fn setup(_phone: &mut Phone) -> Self {
        Piano {
            octave: 5,
            playing: None,
            pitch: Pitch::REST,
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        let keypad = phone.keypad();
        let shift = i32::from(keypad.pressed(Key::Hash)) - i32::from(keypad.pressed(Key::Star));
        self.octave = (self.octave + shift).clamp(0, 7);

        if self
            .playing
            .take_if(|&mut key| keypad.released(key))
            .is_some()
        {
            phone.sound().stop();
        }
        for (key, semitones) in SCALE {
            if keypad.pressed(key) {
                phone
                    .sound()
                    .play(Struck.transposed(12 * self.octave + semitones));
                self.playing = Some(key);
            }
        }
        self.pitch = phone.sound().tone().pitch();
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        canvas.text(text!("Octave {}", self.octave), (2, 3));
        canvas.text(text!("{}", self.pitch).align(Align::TopRight), (81, 3));
        for (index, (key, _)) in (0..).zip(SCALE) {
            let white = Rect::new(1 + index * 10, 15, 11, 32);
            canvas.stroke(white, Ink);
            canvas.text(Text::new(key.name()).font(&fonts::SMALL), (white.x + 4, 39));
            if self.playing == Some(key) {
                canvas.fill(white.grown(-1), Invert);
            }
        }
        for index in [1, 2, 4, 5, 6] {
            canvas.fill(Rect::new(index * 10 - 1, 15, 5, 17), Ink);
        }
        Ok(())
    }
}
