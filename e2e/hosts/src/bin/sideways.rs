//! The probe with every setting of the hosts changed.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use core::hint::black_box;

use e2e_hosts::Probe;
use n3310::config::{Button, ButtonMap, Palette};
use n3310::prelude::*;

/// Makes the module longer than the part of it that a page packs.
static BALLAST: [u8; 250_000] = [7; _];

struct Sideways(Probe);

impl Game for Sideways {
    const CONFIG: Config = Config::new("Sideways")
        .portrait()
        .strict()
        .palette(Palette::HARSH)
        .buttons(
            ButtonMap::WASD
                .bind(Button::PadSouth, Key::Six)
                .unbind(Button::Space),
            "WASD",
        );

    fn setup(phone: &mut Phone) -> Self {
        assert!(black_box(&BALLAST).iter().all(|&byte| byte == 7));
        Self(Probe::setup(phone))
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        self.0.update(phone)
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        self.0.draw(canvas)
    }
}

n3310::main!(Sideways);
