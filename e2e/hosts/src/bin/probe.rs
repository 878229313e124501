//! The game that most of the hosts' tests play, with an extension as a user would write one.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::extension::{
    Area, Color, DebugOverlay, Extension, Host, Painter, Phase, Pointer, Shape,
};
use n3310::input::Key;

/// After F6, a red square on the LCD's top left corner, which presses 6.
#[derive(Default)]
struct RedButton {
    size: f32,
    shown: bool,
}

impl RedButton {
    fn area(&self, host: &Host) -> Area {
        Area::new(host.lcd().x, host.lcd().y, self.size, self.size)
    }
}

impl Extension for RedButton {
    fn setup(&mut self, _: &mut Host) {
        self.size = 20.0;
    }

    fn function_key(&mut self, number: u8, _: &mut Host) -> bool {
        self.shown |= number == 6;
        number == 6
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host) {
        if self.shown
            && pointer.phase == Phase::Pressed
            && self.area(host).contains(pointer.position)
        {
            host.press(Key::Six);
            host.release(Key::Six);
        }
    }

    fn draw(&self, host: &Host, painter: &mut Painter) {
        if self.shown {
            painter.shape(&Shape::rect(self.area(host)).color(Color::hex(0xff0000)));
        }
    }
}

n3310::main!(
    e2e_hosts::Probe,
    extensions = [RedButton::default(), DebugOverlay::default()]
);
