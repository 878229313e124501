use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use evdevil::event::{Abs, EventKind, InputEvent, Key, KeyState};
use evdevil::{AbsInfo, Evdev};
use n3310_core::config::Button;
use n3310_sim::host::Gamepad;

/// In the order of the bits of [`Gamepad::buttons`].
#[rustfmt::skip]
const BUTTONS: [Key; 16] = [
    Key::BTN_SOUTH, Key::BTN_EAST, Key::BTN_WEST, Key::BTN_NORTH,
    Key::BTN_TL, Key::BTN_TR, Key::BTN_TL2, Key::BTN_TR2,
    Key::BTN_SELECT, Key::BTN_START, Key::BTN_THUMBL, Key::BTN_THUMBR,
    Key::BTN_DPAD_UP, Key::BTN_DPAD_DOWN, Key::BTN_DPAD_LEFT, Key::BTN_DPAD_RIGHT,
];

type Change = (usize, Gamepad);

/// Finding and reading devices blocks, so each has a thread.
pub(crate) struct Gamepads(Receiver<Change>);

impl Gamepads {
    pub fn watch() -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || find_gamepads(&sender));
        Self(receiver)
    }

    /// Reports each change since the last call.
    pub fn poll(&mut self, mut changed: impl FnMut(usize, Gamepad)) {
        self.0
            .try_iter()
            .for_each(|(slot, gamepad)| changed(slot, gamepad));
    }
}

fn find_gamepads(changes: &Sender<Change>) -> io::Result<()> {
    let mut readers: [Option<JoinHandle<()>>; Gamepad::SLOTS] = Default::default();
    // Most devices are keyboards and mice, which a user is not allowed to open.
    for (_, device) in evdevil::enumerate_hotplug()?.flatten() {
        let is_gamepad = device
            .supported_keys()
            .is_ok_and(|keys| keys.contains(Key::BTN_SOUTH));
        let is_free =
            |reader: &Option<JoinHandle<()>>| reader.as_ref().is_none_or(JoinHandle::is_finished);
        if let Some(slot) = readers.iter().position(is_free).filter(|_| is_gamepad) {
            let changes = changes.clone();
            let report = move |gamepad| _ = changes.send((slot, gamepad));
            readers[slot] = Some(thread::spawn(move || {
                // Reading ends with an error when the gamepad is unplugged.
                let _ = read(device, &report);
                report(Gamepad::default());
            }));
        }
    }
    Ok(())
}

fn read(device: Evdev, report: &impl Fn(Gamepad)) -> io::Result<()> {
    let range = |axis| device.abs_info(axis).unwrap_or(AbsInfo::new(-1, 1));
    let mut decoder = Decoder {
        ranges: [Abs::X, Abs::Y, Abs::Z, Abs::RZ].map(range),
        // Where Z and RZ are the right stick, the triggers are buttons.
        has_analog_triggers: !device.supported_keys()?.contains(Key::BTN_TL2),
        state: Gamepad::default(),
    };
    for event in device.into_reader()? {
        let before = decoder.state;
        decoder.apply(event?);
        if decoder.state != before {
            report(decoder.state);
        }
    }
    Ok(())
}

struct Decoder {
    /// Of the left stick's two axes, and of the two triggers.
    ranges: [AbsInfo; 4],
    has_analog_triggers: bool,
    state: Gamepad,
}

impl Decoder {
    fn apply(&mut self, event: InputEvent) {
        match event.kind() {
            EventKind::Key(event) => {
                if let Some(index) = BUTTONS.iter().position(|&key| key == event.key()) {
                    self.set(Button::GAMEPAD[index], event.state() != KeyState::RELEASED);
                }
            }
            EventKind::Abs(event) => self.move_axis(event.abs(), event.value()),
            _ => {}
        }
    }

    fn move_axis(&mut self, axis: Abs, value: i32) {
        let [x, y, left, right] = self.ranges.map(|range| {
            let (low, high) = (range.minimum() as f32, range.maximum() as f32);
            2.0 * (value as f32 - low) / (high - low) - 1.0
        });
        let mut hat = |low: Button, high: Button| {
            self.set(low, value < 0);
            self.set(high, value > 0);
        };
        match axis {
            Abs::HAT0X => hat(Button::PadLeft, Button::PadRight),
            Abs::HAT0Y => hat(Button::PadUp, Button::PadDown),
            Abs::X => self.state.stick[0] = x,
            Abs::Y => self.state.stick[1] = y,
            Abs::Z if self.has_analog_triggers => self.set(Button::PadLeftTrigger, left > 0.3),
            Abs::RZ if self.has_analog_triggers => self.set(Button::PadRightTrigger, right > 0.3),
            _ => {}
        }
    }

    fn set(&mut self, button: Button, pressed: bool) {
        let bit = Gamepad::bit(button);
        self.state.buttons = self.state.buttons & !bit | if pressed { bit } else { 0 };
    }
}

#[cfg(test)]
mod tests {
    use evdevil::event::{AbsEvent, KeyEvent};

    use super::*;

    #[test]
    fn buttons_hats_sticks_and_triggers_are_decoded() {
        let mut decoder = Decoder {
            ranges: [AbsInfo::new(0, 200); 4],
            has_analog_triggers: true,
            state: Gamepad::default(),
        };
        decoder.apply(KeyEvent::new(Key::BTN_EAST, KeyState::PRESSED).into());
        for (axis, value) in [
            (Abs::HAT0X, -1),
            (Abs::HAT0X, 1),
            (Abs::Y, 50),
            (Abs::RZ, 200),
        ] {
            decoder.apply(AbsEvent::new(axis, value).into());
        }
        let held = [Button::PadEast, Button::PadRight, Button::PadRightTrigger];
        assert_eq!(decoder.state.buttons, held.map(Gamepad::bit).iter().sum());
        assert_eq!(decoder.state.stick, [0.0, -0.5]);
    }
}
