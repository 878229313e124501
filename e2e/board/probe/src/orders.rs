//! What the probe game and the tests both know.

/// Something for the probe to do in its next `update`, with one number.
#[derive(Clone, Copy, Debug)]
#[repr(u32)]
pub enum Order {
    None,
    /// Plays C0 to B8, each for [`SCALE_NOTE_MILLIS`].
    Scale,
    /// Plays [`RHYTHM`] over and over.
    Rhythm,
    /// Plays A4 for a minute at this amplitude.
    Drone,
    /// Slides from 200 Hz to 400 Hz in half a second.
    Slide,
    Fps,
    /// Changes every bank of the LCD on every frame.
    Animate,
    /// 0 is off, 1 is on, and anything else is `0xRRGGBB`.
    Backlight,
    Vibrate,
    Display,
    Log,
    Quit,
    /// Saves 1 KB filled with this number.
    Save,
    /// Saves the digest of the workout.
    Workout,
    /// Spends about this many milliseconds in each later `update`.
    Dawdle,
    Panic,
    Error,
    HardFault,
    StackOverflow,
    Hang,
    HangWithInterruptsOff,
}

pub const SCALE_NOTE_MILLIS: u32 = 200;

/// Hertz and milliseconds, with 0 Hz for a rest. No length divides a frame.
pub const RHYTHM: [(u32, u32); 8] = [
    (7000, 10),
    (5000, 7),
    (0, 13),
    (8000, 4),
    (6000, 23),
    (0, 10),
    (5000, 71),
    (0, 11),
];
