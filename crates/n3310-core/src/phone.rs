//! Everything that a game can ask of the phone, apart from drawing.

use core::fmt;

use crate::config::{MAX_FPS, MIN_FPS};
use crate::input::{Keypad, Keys};
use crate::runtime::{FrameTimer, Input, Log, Output, Start, Status};
use crate::save::{MAX_SAVE_BYTES, SaveData, Saved, Slot};
use crate::sound::Player;
use crate::{Config, Random};

mod backlight;
mod battery;
mod for_test;

pub use backlight::Backlight;
pub use battery::Battery;

/// A game's way to the keypad, the buzzer, chance, saves and the rest of the phone. It behaves
/// the same on every platform; one that lacks a part ignores it.
///
/// ```
/// # use n3310_core::{Phone, input::Key, sound::Pitch};
/// fn roll_on_five(phone: &mut Phone) {
///     if phone.keypad().pressed(Key::Five) {
///         let die: u8 = phone.random().range(1..=6);
///         phone.sound().beep(Pitch::A5, 50);
///         phone.vibrate(100);
///         phone.save(&die);
///     }
/// }
///
/// let mut phone = Phone::for_test();
/// phone.next_frame(Key::Five);
/// roll_on_five(&mut phone);
/// assert!(matches!(phone.load::<u8>(), Some(1..=6)));
/// ```
// The small fields come first, where the chip's shortest instructions reach them.
#[repr(C)]
pub struct Phone {
    allowed_keys: Keys,
    battery: Battery,
    vibration_micros: u32,
    timer: FrameTimer,
    random: Random,
    log: Log,
    keypad: Keypad,
    player: Player,
    pub(crate) output: Output,
    save: Slot,
}

impl Phone {
    /// The keys in this frame.
    pub fn keypad(&self) -> Keypad {
        self.keypad
    }

    /// The buzzer's music and effects.
    pub fn sound(&mut self) -> &mut Player {
        &mut self.player
    }

    /// The generator that replays reproduce.
    pub fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    /// The number of this frame. The first `update` is frame 0.
    pub fn frame(&self) -> u32 {
        self.timer.frame()
    }

    /// Game time at the start of this frame, in milliseconds.
    pub fn millis(&self) -> u64 {
        self.timer.elapsed_micros() / 1000
    }

    /// Frames a second.
    pub fn fps(&self) -> u32 {
        self.timer.fps()
    }

    /// Changes the frame rate from the next frame on. It is held within 5 to 120.
    pub fn set_fps(&mut self, fps: u32) {
        self.timer.set_fps(fps.clamp(MIN_FPS, MAX_FPS));
    }

    /// Sets the backlight, which starts as [`Backlight::On`].
    pub fn set_backlight(&mut self, backlight: Backlight) {
        self.output.set_backlight(backlight);
    }

    /// Switches the display on or off. The game runs on either way.
    pub fn set_display(&mut self, on: bool) {
        self.output.set_display(on);
    }

    /// Runs the motor for `millis`, rounded up to whole frames. Zero stops it.
    pub fn vibrate(&mut self, millis: u32) {
        self.vibration_micros = millis.saturating_mul(1000);
    }

    /// The battery. It reads as full where there is none.
    pub fn battery(&self) -> Battery {
        self.battery
    }

    /// Ends the game after this frame.
    pub fn quit(&mut self) {
        self.output.set_status(Status::Quit);
    }

    /// Writes a line to the terminal, the browser's console or USB serial:
    /// `phone.log(format_args!("x is {x}"))`.
    pub fn log(&self, line: impl fmt::Display) {
        (self.log)(format_args!("{line}"));
    }

    /// The saved value, if there is one of this build's [`Config::save_version`].
    pub fn load<T: Saved>(&mut self) -> Option<T> {
        self.save.load(self.save.version())
    }

    /// The saved value, if it has this earlier version. Convert it and save it to migrate.
    pub fn load_version<T: Saved>(&mut self, version: u16) -> Option<T> {
        self.save.load(version)
    }

    /// Saves a value of up to 1 KB. This only changes RAM, so it is fine on every frame; the
    /// platform writes it out soon after.
    pub fn save<T: Saved>(&mut self, value: &T) {
        // Checked here, so that the error points at the game's own line.
        const {
            assert!(
                T::SIZE <= MAX_SAVE_BYTES,
                "a saved value can be 1,024 bytes at most"
            )
        };
        self.save.store(value);
    }

    /// Deletes the save, even one that this build cannot read.
    pub fn erase_save(&mut self) {
        self.save.erase();
    }

    pub(crate) fn new(config: &Config, start: &Start, log: Log) -> Self {
        Self {
            output: Output::new(),
            keypad: Keypad::new(),
            allowed_keys: if config.menu_keys {
                Keys::ALL
            } else {
                Keys::TWELVE
            },
            battery: Battery::FULL,
            player: Player::new(),
            random: Random::new(start.seed),
            timer: FrameTimer::new(config.fps),
            vibration_micros: 0,
            log,
            save: Slot::new(config.save_version, &start.save),
        }
    }

    pub(crate) fn save_data(&self) -> &SaveData {
        self.save.data()
    }

    pub(crate) fn begin_frame(&mut self, input: Input) {
        let keys = input.keys.intersection(self.allowed_keys);
        self.keypad.advance(keys, self.timer.fps());
        self.battery = input.battery;
        self.output.tones.begin(self.timer.begin_frame());
    }

    pub(crate) fn end_frame(&mut self) {
        let duration = self.output.duration_micros();
        self.player.sequence(&mut self.output.tones);
        self.output.set_motor(self.vibration_micros > 0);
        self.output.save_revision = self.save.revision();
        self.vibration_micros = self.vibration_micros.saturating_sub(duration);
        self.timer.end_frame(duration);
    }

    /// Leaves the phone silent and still, with a screen that can be read.
    pub(crate) fn stop(&mut self, status: Status) {
        self.player.stop();
        self.vibration_micros = 0;
        self.output.stop(status);
    }
}
