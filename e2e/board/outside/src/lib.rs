//! A game from someone else's crate: a dot that 4 and 6 move, and that beeps on 5.
#![no_std]

use n3310::prelude::*;

/// It has `STATE` bytes of state, so that it can be made large.
pub struct Dot<const STATE: usize = 1> {
    x: i32,
    state: [u8; STATE],
}

impl<const STATE: usize> Game for Dot<STATE> {
    const CONFIG: Config = Config::new("Dot");

    fn setup(_phone: &mut Phone) -> Self {
        Self {
            x: 40,
            state: [0; STATE],
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        let keypad = phone.keypad();
        self.x += i32::from(keypad.pressed(Key::Six)) - i32::from(keypad.pressed(Key::Four));
        if keypad.pressed(Key::Five) {
            phone.sound().beep(Pitch::A5, 50);
        }
        core::hint::black_box(&mut self.state);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        canvas.pixel((self.x, 20), Ink);
        Ok(())
    }
}
