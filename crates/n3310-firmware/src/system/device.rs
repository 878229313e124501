//! The phone as every screen uses it, a game's or the firmware's own: frames in time, the LCD,
//! the light and the power.

use super::{hardware::Hardware, saves::Saves, screens};
use crate::{Backlight, Board, Input, Realtime, Tone, battery::Battery, lcd::Lcd};
use n3310_core::{
    Picture,
    input::{Key, Keys},
    runtime::{GameId, has_come},
};

/// The microseconds without a key after which the backlight goes out.
const BACKLIGHT_TIMEOUT: u32 = 30_000_000;
/// The frame of the firmware's own screens, in microseconds.
pub const IDLE_FRAME: u32 = 20_000;

/// Laid out as written, so that the small fields are within reach of the shortest instructions.
#[repr(C)]
pub struct Device<B: Board> {
    /// Cleared to let the watchdog reset the chip.
    pub feeds_watchdog: bool,
    backlight: Backlight,
    battery: Battery,
    pub hardware: Hardware<B>,
    /// When this frame was due to start.
    pub frame_start: u32,
    untouched_for: u32,
    pub lcd: Lcd,
    pub saves: Saves,
}

impl<B: Board> Device<B> {
    #[inline(never)]
    pub fn open(mut hardware: Hardware<B>, game: GameId) -> Self {
        hardware.reset_lcd();
        hardware.board.set_backlight(Backlight::Off);
        let saves = Saves::mount(&hardware, game);
        Self {
            lcd: Lcd::new(saves.load_panel(&hardware).unwrap_or(B::PANEL)),
            saves,
            hardware,
            frame_start: B::Realtime::now(),
            feeds_watchdog: true,
            untouched_for: 0,
            backlight: Backlight::Off,
            battery: Battery::default(),
        }
    }

    #[inline(never)]
    pub fn begin_frame(&mut self) -> Input {
        let mut input = Input::new(self.hardware.timer.with(|ticker| ticker.begin_frame()));
        if let Some(millivolts) = self.battery.millivolts() {
            input.battery = n3310_core::phone::Battery::from_millivolts(millivolts);
        }
        input
    }

    /// Shows a picture, or with none switches the display off.
    pub fn show(&mut self, picture: Option<&Picture>) {
        match picture {
            Some(picture) => self.lcd.show(&mut self.hardware, picture, self.frame_start),
            None => self.lcd.power_down(&mut self.hardware),
        }
    }

    /// Sets the backlight, unless it has timed out: `keys` keep it from doing so.
    pub fn light(&mut self, wanted: Backlight, keys: Keys) {
        if !keys.is_empty() || self.battery.is_key_down() {
            self.untouched_for = 0;
        }
        let backlight = match self.untouched_for {
            ..BACKLIGHT_TIMEOUT => wanted,
            _ => Backlight::Off,
        };
        if backlight != self.backlight {
            self.backlight = backlight;
            self.hardware.board.set_backlight(backlight);
        }
    }

    /// Sleeps until the next frame, or switches off if the power key or the battery says so.
    pub fn end_frame(&mut self, duration: u32) {
        self.pass_time(duration);
        if self.battery.is_flat() {
            self.hush();
            self.saves.flush(&mut self.hardware);
            screens::battery_empty(self);
            self.switch_off();
        } else if self.battery.is_long_press() {
            self.switch_off();
        }
    }

    /// Sleeps until `duration` after this frame's start. If that has passed, the schedule slips, so
    /// that later frames do not race to catch up.
    pub fn pass_time(&mut self, duration: u32) {
        let (due, now) = (self.frame_start.wrapping_add(duration), B::Realtime::now());
        let next_start = if has_come(due, now) { now } else { due };
        let elapsed = next_start.wrapping_sub(self.frame_start);
        self.frame_start = next_start;
        self.untouched_for = self.untouched_for.saturating_add(elapsed);
        if let Some(millivolts) = self.hardware.board.battery_millivolts() {
            self.battery.sense(millivolts, elapsed);
        }
        if self.feeds_watchdog {
            self.hardware.board.feed_watchdog();
        }
        self.hardware.timer.sleep_until(next_start);
    }

    pub fn hush(&mut self) {
        hush(&mut self.hardware);
    }

    #[inline(never)]
    pub fn switch_off(&mut self) -> ! {
        self.hush();
        self.light(Backlight::Off, Keys::NONE);
        self.show(None);
        self.saves.flush(&mut self.hardware);
        self.saves.prepare(&mut self.hardware);
        self.hardware.board.cut_power();

        // Still running, so USB is feeding the board: stay dark until a new press.
        let mut was_pressed = true;
        loop {
            let keys = self.begin_frame().keys;
            let pressed = keys.contains(Key::Five) || self.battery.is_key_down();
            if pressed && !was_pressed {
                self.hardware.board.restart();
            }
            was_pressed = pressed;
            self.pass_time(IDLE_FRAME);
        }
    }
}

/// Stops the buzzer and the motor at once.
#[inline(never)]
pub fn hush<B: Board>(hardware: &mut Hardware<B>) {
    hardware
        .timer
        .with(|ticker| ticker.hold_tone(Tone::SILENCE));
    hardware.board.set_motor(false);
}
