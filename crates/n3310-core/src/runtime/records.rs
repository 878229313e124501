use super::{FrameTones, SaveData};
use crate::Picture;
use crate::input::Keys;
use crate::phone::{Backlight, Battery};

/// All that a game knows before its first frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Start {
    /// The seed of [`Phone::random`](crate::Phone::random).
    pub seed: u64,
    /// What an earlier run saved.
    pub save: SaveData,
}

impl Start {
    /// A start with nothing saved.
    pub const fn new(seed: u64) -> Self {
        Self {
            seed,
            save: SaveData::NONE,
        }
    }
}

/// All that a game learns in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Input {
    /// The keys that are held.
    pub keys: Keys,
    /// The filtered battery reading.
    pub battery: Battery,
}

impl Input {
    /// These keys, and a full battery.
    pub const fn new(keys: Keys) -> Self {
        Self {
            keys,
            battery: Battery::FULL,
        }
    }
}

/// Whether a game is still going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It wants another frame.
    Running,
    /// It called [`Phone::quit`](crate::Phone::quit).
    Quit,
    /// It returned an error, which [`Runner::error`](super::Runner::error) holds.
    Failed,
}

/// All that one frame asks of the platform, apart from the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Output {
    /// What the buzzer plays during this frame.
    pub tones: FrameTones,
    /// Starts at 0, and changes whenever [`Runner::save_data`](super::Runner::save_data) needs
    /// storing. Never store the data without such a change: it may stand in for a newer build's.
    pub save_revision: u32,
    backlight: [u8; 4],
    motor: u8,
    display: u8,
    status: u16,
}

impl Output {
    pub(crate) const fn new() -> Self {
        Self {
            tones: FrameTones::EMPTY,
            save_revision: 0,
            backlight: Backlight::On.to_bytes(),
            motor: 0,
            display: 1,
            status: Status::Running as u16,
        }
    }

    /// The time from the start of this frame to the start of the next.
    pub const fn duration_micros(&self) -> u32 {
        self.tones.duration_micros()
    }

    /// The backlight.
    pub const fn backlight(&self) -> Backlight {
        Backlight::from_bytes(self.backlight)
    }

    /// Whether the motor runs.
    pub const fn motor(&self) -> bool {
        self.motor != 0
    }

    /// Whether the display is on.
    pub const fn display(&self) -> bool {
        self.display != 0
    }

    /// Whether the game goes on.
    pub const fn status(&self) -> Status {
        match self.status {
            0 => Status::Running,
            1 => Status::Quit,
            _ => Status::Failed,
        }
    }

    pub(crate) fn set_backlight(&mut self, backlight: Backlight) {
        self.backlight = backlight.to_bytes();
    }

    pub(crate) fn set_motor(&mut self, on: bool) {
        self.motor = on.into();
    }

    pub(crate) fn set_display(&mut self, on: bool) {
        self.display = on.into();
    }

    pub(crate) fn set_status(&mut self, status: Status) {
        self.status = status as u16;
    }

    pub(crate) fn stop(&mut self, status: Status) {
        self.set_status(status);
        self.set_motor(false);
        self.tones.begin(self.duration_micros());
        if status == Status::Failed {
            self.set_display(true);
            self.set_backlight(Backlight::On);
        }
    }
}

/// What a platform reports of one frame when it is traced. A trace takes the bytes of a [`Start`]
/// and then of one [`Input`] a frame, and answers each input with the bytes of one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct TraceFrame {
    /// The output, as it stands after drawing.
    pub output: Output,
    /// The picture.
    pub picture: Picture,
}

/// Marks records as plain bytes. Each size is the sum of the record's integers, so the assertion
/// rules out padding, and with it any difference between targets.
macro_rules! plain_bytes {
    ($($record:ty = $size:expr;)*) => {$(
        const _: () = assert!(size_of::<$record>() == $size);
        #[allow(unsafe_code)]
        // SAFETY: a `repr(C)` record of integers.
        unsafe impl bytemuck::Zeroable for $record {}
        #[allow(unsafe_code)]
        // SAFETY: a `repr(C)` record of integers with no padding, whose lengths are checked on use.
        unsafe impl bytemuck::Pod for $record {}
    )*};
}
pub(crate) use plain_bytes;

plain_bytes! {
    Start = 8 + 4 + 4 + 1024;
    Input = 2 + 2;
    FrameTones = 4 + 4 + FrameTones::CAPACITY * (4 + 4);
    Output = size_of::<FrameTones>() + 4 + 4 + 1 + 1 + 2;
    Picture = 504;
    TraceFrame = size_of::<Output>() + size_of::<Picture>();
}
