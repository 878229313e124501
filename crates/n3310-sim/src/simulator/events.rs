//! What the player does to the window.

use core::ops::DerefMut;

use n3310_core::config::Button;
use n3310_core::runtime::{Play, Runner};

use super::{Simulator, Window};
use crate::controls::Gamepad;
use crate::extension::{Phase, Pointer};
use crate::paint::Position;
use crate::saves::Storage;

const STRICT_VIEW_KEY: u8 = 2;
const MUTE_KEY: u8 = 4;
const FULLSCREEN_KEY: u8 = 11;

impl<R: DerefMut<Target = Runner<dyn Play>>, S: Storage> Simulator<'_, R, S> {
    /// Takes a key's press or release by its W3C `code`, such as `KeyW`, and says whether it has a
    /// use here. A `repeat` has no effect.
    pub fn keyboard(
        &mut self,
        code: &str,
        pressed: bool,
        repeat: bool,
        window: &mut impl Window,
    ) -> bool {
        let number = match *code.as_bytes() {
            [b'F', digit @ b'1'..=b'9'] => digit - b'0',
            [b'F', b'1', digit @ b'0'..=b'2'] => 10 + digit - b'0',
            _ => {
                let controls = &mut self.view.host.controls;
                return Button::from_code(code).is_some_and(|button| match repeat {
                    true => self.view.host.config.buttons.key(button).is_some(),
                    false => controls.set_button(button, pressed),
                });
            }
        };
        pressed && (repeat || self.function_key(number, window))
    }

    fn function_key(&mut self, number: u8, window: &mut impl Window) -> bool {
        let mut taken = false;
        self.view
            .each(&mut |extension, host| taken = taken || extension.function_key(number, host));
        match number {
            _ if taken => {}
            STRICT_VIEW_KEY => self.view.strict ^= true,
            MUTE_KEY => self.session.muted ^= true,
            FULLSCREEN_KEY => window.toggle_fullscreen(),
            _ => return false,
        }
        true
    }

    /// Takes an event of the pointer that the host calls `id`. One that is not down is ignored.
    pub fn pointer(&mut self, id: u64, phase: Phase, position: Position) {
        let find = |wanted: Option<u64>| self.pointers.iter().position(|&slot| slot == wanted);
        let slot = match (find(Some(id)), phase) {
            (None, Phase::Pressed) => find(None),
            (slot, _) => slot,
        };
        if let Some(slot) = slot {
            self.pointers[slot] = (phase != Phase::Released).then_some(id);
            let pointer = Pointer {
                slot,
                phase,
                position,
            };
            self.view
                .each(&mut |extension, host| extension.pointer(pointer, host));
        }
    }

    /// Takes a gamepad's state. One that is unplugged is [`Gamepad::default`].
    pub fn gamepad(&mut self, slot: usize, gamepad: Gamepad) {
        self.view.host.controls.set_gamepad(slot, gamepad);
    }

    /// Notes that the player uses fingers, which brings up the keypad.
    pub fn found_touch_screen(&mut self) {
        self.view.host.has_touch_screen = true;
    }

    /// Lets go of the keyboard and the pointers, when focus is lost.
    pub fn release_all(&mut self) {
        const NOWHERE: Position = Position::new(-1.0, -1.0);
        self.view.host.controls.release_keyboard();
        for id in self.pointers.into_iter().flatten() {
            self.pointer(id, Phase::Released, NOWHERE);
        }
    }

    /// Hands the extensions a line that the game logged.
    pub fn log(&mut self, line: &str) {
        self.view.each(&mut |extension, _| extension.log(line));
    }
}
