use super::Button;
use crate::input::Key;

/// Which of the phone's keys each keyboard and gamepad button presses.
///
/// ```
/// # use n3310_core::{config::{Button, ButtonMap}, input::Key};
/// const BUTTONS: ButtonMap = ButtonMap::WASD.bind(Button::ShiftLeft, Key::Zero);
/// assert_eq!(BUTTONS.key(Button::KeyW), Some(Key::Two));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonMap([Option<Key>; Button::ALL.len()]);

impl ButtonMap {
    /// No button does anything.
    pub const EMPTY: Self = Self([None; Button::ALL.len()]);

    /// The keypad lies on `123 QWE ASD ZXC`, on the numpad and on the digits. Arrows and the d-pad
    /// are 2, 4, 6 and 8; Space, Enter and the south button are 5.
    #[rustfmt::skip]
    pub const DEFAULT: Self = {
        use Button::*;
        Self::EMPTY
            .bind_all(&[Digit1, Numpad7, PadLeftBumper], Key::One)
            .bind_all(&[Digit2, Numpad8, ArrowUp, PadUp], Key::Two)
            .bind_all(&[Digit3, Numpad9, PadRightBumper], Key::Three)
            .bind_all(&[Digit4, KeyQ, Numpad4, ArrowLeft, PadLeft], Key::Four)
            .bind_all(&[Digit5, KeyW, Numpad5, Space, Enter, NumpadEnter, PadSouth], Key::Five)
            .bind_all(&[Digit6, KeyE, Numpad6, ArrowRight, PadRight], Key::Six)
            .bind_all(&[Digit7, KeyA, Numpad1, PadLeftTrigger], Key::Seven)
            .bind_all(&[Digit8, KeyS, Numpad2, ArrowDown, PadDown], Key::Eight)
            .bind_all(&[Digit9, KeyD, Numpad3, PadRightTrigger], Key::Nine)
            .bind_all(&[KeyZ, Numpad0, PadWest], Key::Star)
            .bind_all(&[Digit0, KeyX, NumpadDecimal, PadEast], Key::Zero)
            .bind_all(&[KeyC, NumpadAdd, PadNorth], Key::Hash)
            .bind_all(&[KeyU, PadSelect], Key::Clear)
            .bind_all(&[KeyI, PadStart], Key::Menu)
            .bind(KeyO, Key::Up)
            .bind(KeyP, Key::Down)
    };

    /// The default, except that W, A, S and D steer, with Q and E for 1 and 3.
    pub const WASD: Self = Self::DEFAULT
        .bind(Button::KeyW, Key::Two)
        .bind(Button::KeyA, Key::Four)
        .bind(Button::KeyS, Key::Eight)
        .bind(Button::KeyD, Key::Six)
        .bind(Button::KeyQ, Key::One)
        .bind(Button::KeyE, Key::Three);

    /// Makes `button` press `key`, in place of what it did.
    pub const fn bind(mut self, button: Button, key: Key) -> Self {
        self.0[button as usize] = Some(key);
        self
    }

    /// Makes `button` do nothing, which leaves it to the browser.
    pub const fn unbind(mut self, button: Button) -> Self {
        self.0[button as usize] = None;
        self
    }

    /// The key that `button` presses.
    pub const fn key(&self, button: Button) -> Option<Key> {
        self.0[button as usize]
    }

    const fn bind_all(self, buttons: &[Button], key: Key) -> Self {
        match buttons {
            [] => self,
            [first, rest @ ..] => self.bind(*first, key).bind_all(rest, key),
        }
    }
}
