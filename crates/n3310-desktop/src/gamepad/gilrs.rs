use gilrs::{Axis, Button, Gilrs};
use n3310_sim::host::Gamepad;

/// In the order of the bits of [`Gamepad::buttons`].
#[rustfmt::skip]
const BUTTONS: [Button; 16] = [
    Button::South, Button::East, Button::West, Button::North,
    Button::LeftTrigger, Button::RightTrigger, Button::LeftTrigger2, Button::RightTrigger2,
    Button::Select, Button::Start, Button::LeftThumb, Button::RightThumb,
    Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight,
];

pub(crate) struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn watch() -> Self {
        Self(Gilrs::new().ok())
    }

    /// Reports each change since the last call.
    pub fn poll(&mut self, mut changed: impl FnMut(usize, Gamepad)) {
        let Some(gilrs) = &mut self.0 else { return };
        while let Some(event) = gilrs.next_event() {
            let state = gilrs.connected_gamepad(event.id).map(|pad| {
                let bits = (0..)
                    .zip(BUTTONS)
                    .map(|(bit, button)| u16::from(pad.is_pressed(button)) << bit);
                Gamepad {
                    buttons: bits.sum(),
                    stick: [pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)],
                }
            });
            changed(
                usize::from(event.id) % Gamepad::SLOTS,
                state.unwrap_or_default(),
            );
        }
    }
}
