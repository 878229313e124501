const MICROS_PER_SECOND: u32 = 1_000_000;

/// Game time. It deals out whole microseconds so that every second's frames add up exactly.
pub(crate) struct FrameTimer {
    fps: u32,
    /// What earlier frames were short by, in `1 / fps` microseconds.
    remainder: u32,
    frame: u32,
    elapsed_micros: u64,
}

impl FrameTimer {
    pub const fn new(fps: u32) -> Self {
        Self {
            fps,
            remainder: 0,
            frame: 0,
            elapsed_micros: 0,
        }
    }

    pub const fn fps(&self) -> u32 {
        self.fps
    }

    pub const fn frame(&self) -> u32 {
        self.frame
    }

    pub const fn elapsed_micros(&self) -> u64 {
        self.elapsed_micros
    }

    pub fn set_fps(&mut self, fps: u32) {
        if fps != self.fps {
            (self.fps, self.remainder) = (fps, 0);
        }
    }

    /// Returns the frame's duration in microseconds.
    pub fn begin_frame(&mut self) -> u32 {
        let owed = MICROS_PER_SECOND + self.remainder;
        let duration = owed / self.fps;
        self.remainder = owed - duration * self.fps;
        duration
    }

    pub fn end_frame(&mut self, duration_micros: u32) {
        self.frame = self.frame.wrapping_add(1);
        self.elapsed_micros += u64::from(duration_micros);
    }
}
