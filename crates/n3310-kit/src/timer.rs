//! Counting frames down.

/// Counts frames down, once or over and over.
///
/// ```
/// # use n3310_kit::prelude::*;
/// let mut shield = Timer::new(2);
/// assert_eq!([shield.tick(), shield.tick(), shield.tick()], [false, true, false]);
/// assert!(!shield.is_running());
///
/// let mut spawn = Timer::every(30);
/// assert_eq!((0..90).filter(|_| spawn.tick()).count(), 3);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Timer {
    remaining: u32,
    period: u32,
}

impl Timer {
    /// A timer that is not running. It is the default.
    pub const STOPPED: Self = Self::new(0);

    /// A timer that rings once, after this many ticks.
    pub const fn new(frames: u32) -> Self {
        Self {
            remaining: frames,
            period: 0,
        }
    }

    /// A timer that rings after every `frames` ticks.
    pub const fn every(frames: u32) -> Self {
        Self {
            remaining: frames,
            period: frames,
        }
    }

    /// Counts one frame, and says whether the timer rang in it.
    pub const fn tick(&mut self) -> bool {
        let rings = self.remaining == 1;
        self.remaining = if rings {
            self.period
        } else {
            self.remaining.saturating_sub(1)
        };
        rings
    }

    /// Whether it has yet to ring.
    pub const fn is_running(&self) -> bool {
        self.remaining > 0
    }

    /// The ticks until it rings.
    pub const fn remaining(&self) -> u32 {
        self.remaining
    }
}
