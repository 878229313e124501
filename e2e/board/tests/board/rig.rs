//! An emulated phone on the test bench. Every run checks that no rule of the hardware was broken.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use n3310_core::Picture;
use n3310_core::graphics::{Canvas, draw_crash};
use n3310_core::input::Key;
use n3310_core::runtime::bytemuck::{self, Pod};
use n3310_core::runtime::{Input, Start};
use n3310_emulator::{Handset, Image, Stop, Supply, Wiring};

use crate::builds::PROBE;
use crate::orders::Order;

pub const BLUE: u8 = 11;
pub const GREEN: u8 = 12;
pub const RED: u8 = 13;
pub const MOTOR: u8 = 14;
pub const BUZZER: u8 = 15;
/// The power latch on PCB v1, and the backlight on the breadboard.
pub const GP16: u8 = 16;

pub const ON_USB: Supply = Supply {
    usb: true,
    power_key: false,
    battery_millivolts: 3900,
};
pub const ON_BATTERY: Supply = Supply {
    usb: false,
    ..ON_USB
};

const LAYOUT: [&str; 16] = [
    "1", "2", "3", "clear", "4", "5", "6", "menu", "7", "8", "9", "up", "*", "0", "#", "down",
];

pub struct Rig(Handset);

pub fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

impl Rig {
    /// A phone that is on USB but not yet started, with the buzzer and the motor probed.
    pub fn new(image: &Image, wiring: Wiring) -> Self {
        let mut handset = Handset::new(image, wiring).unwrap();
        handset.set_supply(ON_USB).unwrap();
        for pin in [MOTOR, BUZZER, GP16] {
            handset.probe(pin).unwrap();
        }
        Self(handset)
    }

    /// The probe game on PCB v1, not yet started.
    pub fn unpowered_probe() -> Self {
        Self::new(&PROBE.image, Wiring::PICO_V1)
    }

    /// The probe game on PCB v1, running.
    pub fn probe_game() -> Self {
        let mut rig = Self::unpowered_probe();
        rig.boot();
        rig
    }

    /// Starts from cold, runs into the first frames, and returns what the game was started with.
    pub fn boot(&mut self) -> Start {
        self.power_on().unwrap();
        self.await_game()
    }

    pub fn await_game(&mut self) -> Start {
        let start = self.argument_at("n3310_before_setup");
        self.frames(2);
        start
    }

    pub fn run_for(&mut self, duration: Duration) -> Stop {
        self.run_checked(&[], duration)
    }

    pub fn wait(&mut self, duration_millis: u64) {
        assert_eq!(self.run_for(millis(duration_millis)), Stop::Elapsed);
    }

    pub fn run_to(&mut self, marker: &str) {
        let stop = self.run_checked(&[marker], millis(10_000));
        assert_eq!(
            stop,
            Stop::Marker(0),
            "{}",
            self.chip.never_reached(marker, stop)
        );
    }

    pub fn run_checked(&mut self, markers: &[&str], limit: Duration) -> Stop {
        let stop = self.run(markers, limit).unwrap();
        assert_eq!(self.violations, [""; 0]);
        stop
    }

    /// Runs until `count` more frames are on the LCD.
    pub fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.run_to("n3310_after_frame"));
    }

    /// Runs to the start of a frame, and returns what the game is given.
    pub fn next_input(&mut self) -> Input {
        self.argument_at("n3310_before_update")
    }

    fn argument_at<T: Pod>(&mut self, marker: &str) -> T {
        self.run_to(marker);
        let [address, _] = self.chip.arguments();
        bytemuck::pod_read_unaligned(
            &self
                .chip
                .read_memory(address, size_of::<T>() as u32)
                .unwrap(),
        )
    }

    /// Has the probe game do something, and stops as the `update` that does it begins.
    pub fn order(&mut self, order: Order, number: u32) {
        self.next_input();
        self.chip
            .write("MAILBOX", bytemuck::bytes_of(&[order as u32, number]))
            .unwrap();
    }

    pub fn set_key_after(&mut self, key: Key, held: bool, delay: Duration) {
        let switch = LAYOUT.iter().position(|&name| name == key.name()).unwrap() as u8;
        self.set_contact([switch / 4, switch % 4], held, delay)
            .unwrap();
    }

    pub fn set_key(&mut self, key: Key, held: bool) {
        self.set_key_after(key, held, Duration::ZERO);
    }

    pub fn tap(&mut self, key: Key) {
        self.set_key(key, true);
        self.wait(50);
        self.set_key(key, false);
        self.wait(150);
    }

    pub fn supply(&mut self, supply: Supply) {
        self.set_supply(supply).unwrap();
    }

    pub fn now(&self) -> Duration {
        self.chip.time()
    }

    pub fn is_high(&self, pin: u8) -> bool {
        self.edges(pin).last().is_some_and(|edge| edge.high)
    }

    /// Whether a pin has been low for all of the last `duration_millis`.
    pub fn has_rested(&self, pin: u8, duration_millis: u64) -> bool {
        let since = self.now() - millis(duration_millis);
        self.edges(pin)
            .last()
            .is_none_or(|edge| !edge.high && edge.time <= since)
    }
}

impl Deref for Rig {
    type Target = Handset;

    fn deref(&self) -> &Handset {
        &self.0
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut Handset {
        &mut self.0
    }
}

pub fn picture(draw: impl FnOnce(&mut Canvas)) -> Picture {
    let (mut canvas, mut picture) = (Canvas::new(), Picture::BLANK);
    draw(&mut canvas);
    canvas.pack(&mut picture);
    picture
}

pub fn crash_screen(message: &str) -> Picture {
    picture(|canvas| draw_crash(canvas, message))
}

/// What the probe game shows when it is not animated.
pub fn probe_screen() -> Picture {
    picture(|canvas| canvas.overlay(n3310_core::graphics::Shade::new(24)))
}
