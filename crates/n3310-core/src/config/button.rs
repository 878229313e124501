macro_rules! buttons {
    (keyboard: $($key:ident)*; gamepad: $($pad:ident)*;) => {
        /// A place on a keyboard, or a button of a gamepad.
        ///
        /// Keys have their W3C `code` names, which say where a key is and not what is printed on
        /// it: `KeyW` is above `KeyS` on an AZERTY keyboard too. The left stick counts as the d-pad.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(missing_docs)]
        #[non_exhaustive]
        pub enum Button { $($key,)* $($pad,)* }

        impl Button {
            /// Every button.
            pub const ALL: &[Self] = &[$(Self::$key,)* $(Self::$pad,)*];
            /// A gamepad's buttons, in the order of the W3C's standard gamepad.
            pub const GAMEPAD: [Self; 16] = [$(Self::$pad),*];
            /// One string takes less room on a page than a table of them.
            const CODES: &str = concat!($(stringify!($key), " "),*);
        }
    };
}

buttons! {
    keyboard:
        KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM
        KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ
        Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
        Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
        NumpadDecimal NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadEnter
        ArrowUp ArrowDown ArrowLeft ArrowRight
        Space Enter Backspace Tab Escape ShiftLeft ShiftRight
        Minus Equal BracketLeft BracketRight Semicolon Quote Comma Period Slash;
    gamepad:
        PadSouth PadEast PadWest PadNorth PadLeftBumper PadRightBumper PadLeftTrigger
        PadRightTrigger PadSelect PadStart PadLeftStick PadRightStick
        PadUp PadDown PadLeft PadRight;
}

impl Button {
    /// The keyboard key with this W3C `code`.
    pub fn from_code(code: &str) -> Option<Self> {
        let mut codes = Self::CODES.as_bytes().split(|&byte| byte == b' ');
        let index = codes.position(|known| known == code.as_bytes())?;
        Self::ALL
            .get(index)
            .copied()
            .filter(|button| !button.is_gamepad())
    }

    /// Whether this is a gamepad's button.
    pub const fn is_gamepad(self) -> bool {
        self as u8 >= Self::GAMEPAD[0] as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_keyboard_keys_have_codes() {
        for &button in Button::ALL {
            let found = Button::from_code(&std::format!("{button:?}"));
            assert_eq!(found, (!button.is_gamepad()).then_some(button));
        }
        assert_eq!(Button::from_code(""), None);
        assert_eq!(Button::from_code("Key"), None);
    }
}
