//! Decides when a changed save goes to flash.

/// The least time between two writes, in microseconds. It sets the erase budget.
const WRITE_INTERVAL: u32 = 5_000_000;
/// How long a write waits for a gap in the sound before it makes one.
const PATIENCE: u32 = 2_000_000;

#[derive(Default)]
pub struct SaveTimer {
    changed: bool,
    resting_for: u32,
    waited: u32,
}

impl SaveTimer {
    pub fn note_change(&mut self) {
        self.changed = true;
    }

    /// Lets `elapsed` microseconds pass, and tells whether to write now.
    pub fn is_due(&mut self, elapsed: u32, is_silent: impl FnOnce() -> bool) -> bool {
        self.resting_for = self.resting_for.saturating_sub(elapsed);
        if !self.changed || self.resting_for > 0 {
            return false;
        }
        self.waited = self.waited.saturating_add(elapsed);
        let due = self.waited >= PATIENCE || is_silent();
        if due {
            *self = Self {
                resting_for: WRITE_INTERVAL,
                ..Self::default()
            };
        }
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Store, model::FlashModel};
    use std::vec;

    const FRAME: u32 = 16_667;

    /// The erases of each sector after an hour of a game that saves `length` bytes on every frame.
    fn erases_in_an_hour(length: usize) -> vec::Vec<u32> {
        let mut flash = FlashModel::new(32);
        flash.bytes.fill(0);
        let mut store = Store::mount(&flash);
        let mut timer = SaveTimer::default();
        let mut value = vec![0; length];
        for frame in 0..60 * 60 * 60_u32 {
            value[..4].copy_from_slice(&frame.to_le_bytes());
            timer.note_change();
            if timer.is_due(FRAME, || true) {
                store.write(&mut flash, 1, &value);
            }
        }
        let kept = Store::mount(&flash).read(&flash, 1).unwrap();
        assert!(u32::from_le_bytes(*kept.first_chunk().unwrap()) >= 60 * (3600 - 5));
        flash.erases
    }

    #[test]
    fn saving_a_kilobyte_on_every_frame_erases_no_sector_over_eight_times_an_hour() {
        let erases = erases_in_an_hour(n3310_core::runtime::MAX_RECORD_BYTES);
        assert_eq!(erases.iter().sum::<u32>(), 240);
        assert_eq!(erases.iter().max(), Some(&8));
    }

    #[test]
    fn saving_a_score_on_every_frame_erases_eight_sectors_an_hour() {
        assert_eq!(erases_in_an_hour(24).iter().sum::<u32>(), 8);
    }

    #[test]
    fn a_write_waits_for_silence_but_not_for_ever() {
        let mut timer = SaveTimer::default();
        assert!(!timer.is_due(FRAME, || true), "nothing has changed");
        timer.note_change();
        let frames = (1..).find(|_| timer.is_due(FRAME, || false));
        assert_eq!(frames, Some(120));
    }
}
