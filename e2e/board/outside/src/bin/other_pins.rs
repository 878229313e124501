//! A Pico with every pin moved, a keypad with diodes, a clone LCD and an extension. Its game's
//! state takes most of the RAM.
#![no_std]
#![no_main]

use n3310::firmware::pico::{Lamp, Pico, Pins, Scan, Wiring};
use n3310::firmware::{Extension, Input, Output, Panel};
use n3310::input::Key;

struct MyWiring;

impl Wiring for MyWiring {
    const PINS: Pins = Pins {
        lcd_clock: 10,
        lcd_data: 11,
        lcd_enable: 9,
        lcd_mode: 8,
        lcd_reset: 12,
        rows: [18, 19, 20, 21],
        columns: [0, 1, 2, 3],
        scan: Scan::High,
        buzzer: Some(22),
        motor: None,
        backlight: Lamp::None,
        ..Pins::BREADBOARD
    };
    const PANEL: Panel = Panel::new(70, true);
}

/// Presses 4 in the first frame after its own `setup`.
struct Nudge(bool);

impl Extension for Nudge {
    fn setup(&mut self) {
        self.0 = true;
    }

    fn update(&mut self, input: &mut Input, _last_output: &Output) {
        if core::mem::take(&mut self.0) {
            input.keys = input.keys + Key::Four;
        }
    }
}

n3310::main!(outside::Dot<110_000>, board = Pico<MyWiring>, firmware_extensions = [Nudge(false)]);
