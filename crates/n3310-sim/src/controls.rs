//! From keyboards, gamepads and extensions to the phone's keys.

use n3310_core::config::{Button, ButtonMap};
use n3310_core::input::Keys;
use n3310_core::runtime::KeyLatch;

/// The state of one gamepad.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gamepad {
    /// Bit `n` is set while [`Button::GAMEPAD`]`[n]` is held.
    pub buttons: u16,
    /// The left stick, from -1 to 1, with right and down positive.
    pub stick: [f32; 2],
}

impl Gamepad {
    /// How many gamepads can be used at once.
    pub const SLOTS: usize = 4;

    /// The bit of [`buttons`](Self::buttons) that stands for a gamepad's button.
    pub const fn bit(button: Button) -> u16 {
        1 << (button as u16 - Button::PadSouth as u16)
    }

    /// The buttons, with the stick counted as the d-pad.
    fn held(self, before: u16) -> u16 {
        let [x, y] = self.stick;
        let leans = [
            (Button::PadUp, -y),
            (Button::PadDown, y),
            (Button::PadLeft, -x),
            (Button::PadRight, x),
        ];
        leans.iter().fold(self.buttons, |held, &(button, lean)| {
            let bit = Self::bit(button);
            // A stick resting near the threshold must not chatter.
            let threshold = if before & bit == 0 { 0.55 } else { 0.4 };
            if lean > threshold { held | bit } else { held }
        })
    }
}

/// Everything that is holding a key down. A key stays down until the last of them lets go.
pub struct Controls {
    map: &'static ButtonMap,
    keyboard: [bool; Button::ALL.len()],
    gamepads: [u16; Gamepad::SLOTS],
    direct: Keys,
    latch: KeyLatch,
}

impl Controls {
    /// Controls with nothing held.
    pub const fn new(map: &'static ButtonMap) -> Self {
        Self {
            map,
            keyboard: [false; Button::ALL.len()],
            gamepads: [0; Gamepad::SLOTS],
            direct: Keys::NONE,
            latch: KeyLatch::new(),
        }
    }

    /// Takes a keyboard event, and says whether the game has that button bound.
    pub fn set_button(&mut self, button: Button, pressed: bool) -> bool {
        self.keyboard[button as usize] = pressed;
        self.update();
        self.map.key(button).is_some()
    }

    /// Takes a gamepad's state. One that is unplugged is [`Gamepad::default`].
    pub fn set_gamepad(&mut self, slot: usize, gamepad: Gamepad) {
        if let Some(held) = self.gamepads.get_mut(slot) {
            *held = gamepad.held(*held);
            self.update();
        }
    }

    /// Lets go of the keyboard, whose releases go elsewhere once focus is lost.
    pub fn release_keyboard(&mut self) {
        self.keyboard.fill(false);
        self.update();
    }

    /// Changes the keys that extensions hold.
    pub(crate) fn change_direct(&mut self, change: impl FnOnce(Keys) -> Keys) {
        self.direct = change(self.direct);
        self.update();
    }

    /// The keys that are down now.
    pub(crate) fn held(&self) -> Keys {
        self.latch.held()
    }

    pub(crate) fn next_frame(&mut self) -> Keys {
        self.latch.next_frame()
    }

    fn update(&mut self) {
        let pads = self.gamepads.iter().fold(0, |all, held| all | held);
        let is_held = |button: &Button| match button.is_gamepad() {
            true => pads & Gamepad::bit(*button) != 0,
            false => self.keyboard[*button as usize],
        };
        let held = Button::ALL.iter().copied().filter(is_held);
        let keys: Keys = held.filter_map(|button| self.map.key(button)).collect();
        self.latch.update(keys.union(self.direct));
    }
}

#[cfg(test)]
mod tests {
    use n3310_core::input::Key;

    use super::*;

    fn stick(x: f32, y: f32) -> Gamepad {
        let stick = [x, y];
        Gamepad { buttons: 0, stick }
    }

    #[test]
    fn a_key_stays_down_until_its_last_button_is_released() {
        let mut controls = Controls::new(&ButtonMap::DEFAULT);
        controls.set_button(Button::Space, true);
        controls.set_button(Button::KeyW, true);
        controls.set_button(Button::Space, false);
        assert_eq!(controls.held(), Key::Five.into());
        controls.release_keyboard();
        assert_eq!(controls.held(), Keys::NONE);
    }

    #[test]
    fn a_tap_between_frames_reaches_the_game() {
        let mut controls = Controls::new(&ButtonMap::DEFAULT);
        controls.set_button(Button::ArrowUp, true);
        controls.set_button(Button::ArrowUp, false);
        assert_eq!(controls.next_frame(), Key::Two.into());
        assert_eq!(controls.next_frame(), Keys::NONE);
    }

    #[test]
    fn the_stick_steers_without_chatter() {
        let mut controls = Controls::new(&ButtonMap::DEFAULT);
        let held = [0.5, 0.6, 0.5, 0.3].map(|lean| {
            controls.set_gamepad(0, stick(-lean, 0.0));
            controls.held().contains(Key::Four)
        });
        assert_eq!(held, [false, true, true, false]);
    }

    #[test]
    fn unplugging_a_gamepad_releases_only_its_keys() {
        let mut controls = Controls::new(&ButtonMap::DEFAULT);
        let buttons = Gamepad::bit(Button::PadSouth);
        controls.set_gamepad(
            0,
            Gamepad {
                buttons,
                ..stick(0.0, 0.0)
            },
        );
        controls.set_gamepad(1, stick(0.0, 1.0));
        assert_eq!(controls.held(), Key::Five + Key::Eight);
        controls.set_gamepad(0, Gamepad::default());
        assert_eq!(controls.held(), Key::Eight.into());
    }
}
