//! The fixed time step.

/// Time lost beyond this, to a stall or a slow machine, is dropped instead of caught up.
const LONGEST_CATCH_UP: u64 = 100_000;
/// Frames fall due this long before the tick that starts the clock. Were they due right on the
/// monitor's ticks, jitter would give some ticks two frames and others none.
const HEAD_START: u64 = 3_000;

/// Says when frames are due, in microseconds, however often and unevenly it is asked.
#[derive(Default)]
pub(crate) struct FrameClock {
    /// `None` while the clock is stopped.
    next: Option<u64>,
}

impl FrameClock {
    /// The time of the next frame, if that is `now` or earlier. Asking starts a stopped clock.
    pub fn due(&mut self, now: u64) -> Option<u64> {
        let next = self.next.unwrap_or(now.saturating_sub(HEAD_START));
        self.next = Some(next.max(now.saturating_sub(LONGEST_CATCH_UP)));
        self.next.filter(|&next| next <= now)
    }

    /// The time of the next frame. A stopped clock has one due at once.
    pub fn next(&self) -> u64 {
        self.next.unwrap_or(0)
    }

    /// Counts a frame. Its length is added to its due time, so that no remainder is lost.
    pub fn advance(&mut self, micros: u32) {
        self.next = Some(self.next() + u64::from(micros));
    }

    /// Forgets the time, so that play resumes with one frame rather than a burst.
    pub fn stop(&mut self) {
        self.next = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: u64 = 1_000_000;

    /// How many frames of a 50 fps game run at this tick.
    fn tick(clock: &mut FrameClock, now: u64) -> usize {
        core::iter::from_fn(|| clock.due(now).map(|_| clock.advance(20_000))).count()
    }

    #[test]
    fn speed_does_not_follow_the_monitor() {
        for hertz in [30, 60, 144, 165] {
            let mut clock = FrameClock::default();
            let times = (0..=60 * hertz).map(|index| SECOND + index * SECOND / hertz);
            let frames: usize = times.map(|now| tick(&mut clock, now)).sum();
            assert_eq!(frames, 60 * 50 + 1, "at {hertz} Hz");
        }
    }

    #[test]
    fn jitter_does_not_bunch_frames_when_the_rates_match() {
        let mut clock = FrameClock::default();
        for (index, jitter) in (0..).zip([900, 0, 1_500, 100, 900, 0]) {
            assert_eq!(tick(&mut clock, SECOND + index * 20_000 + jitter), 1);
        }
    }

    #[test]
    fn a_stall_is_caught_up_only_in_part() {
        let mut clock = FrameClock::default();
        tick(&mut clock, SECOND);
        assert_eq!(tick(&mut clock, 60 * SECOND), 6);
        assert_eq!(tick(&mut clock, 60 * SECOND + 20_000), 1);
    }

    #[test]
    fn a_stopped_clock_resumes_with_one_frame() {
        let mut clock = FrameClock::default();
        tick(&mut clock, SECOND);
        clock.stop();
        assert_eq!(tick(&mut clock, 60 * SECOND), 1);
    }
}
