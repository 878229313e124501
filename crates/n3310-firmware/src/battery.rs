//! Reads the battery and the power key from the one node that senses both.

/// The power key grounds the node; no battery reads this low.
const KEY_MILLIVOLTS: u16 = 500;
const FLAT_MILLIVOLTS: u16 = 3200;
// Times in microseconds.
const LONG_PRESS: u32 = 1_500_000;
/// Six of the node's time constants.
const RECOVERY: u32 = 3_000_000;
/// Longer than the dips that the motor and the buzzer cause.
const FLAT_FOR: u32 = 5_000_000;
/// Each reading moves the average by one part in `1 << SMOOTHING`.
const SMOOTHING: u32 = 4;

#[derive(Default)]
pub struct Battery {
    /// False until the press that switched the phone on has ended.
    key_was_up: bool,
    key_down_for: u32,
    key_up_for: u32,
    low_for: u32,
    /// Scaled up by [`SMOOTHING`]; zero until the first true reading.
    average: u32,
}

impl Battery {
    /// Takes a reading, `elapsed` microseconds after the last.
    pub fn sense(&mut self, millivolts: u16, elapsed: u32) {
        if millivolts < KEY_MILLIVOLTS {
            self.key_up_for = 0;
            if self.key_was_up {
                self.key_down_for = self.key_down_for.saturating_add(elapsed);
            }
            return;
        }
        self.key_was_up = true;
        self.key_down_for = 0;
        self.key_up_for = self.key_up_for.saturating_add(elapsed);
        if self.key_up_for < RECOVERY {
            return;
        }
        self.average = match self.average {
            0 => u32::from(millivolts) << SMOOTHING,
            average => average - (average >> SMOOTHING) + u32::from(millivolts),
        };
        self.low_for = match self.millivolts() {
            Some(..FLAT_MILLIVOLTS) => self.low_for.saturating_add(elapsed),
            _ => 0,
        };
    }

    pub fn millivolts(&self) -> Option<u16> {
        (self.average > 0).then_some((self.average >> SMOOTHING) as u16)
    }

    pub fn is_key_down(&self) -> bool {
        self.key_down_for > 0
    }

    pub fn is_long_press(&self) -> bool {
        self.key_down_for >= LONG_PRESS
    }

    pub fn is_flat(&self) -> bool {
        self.low_for >= FLAT_FOR
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hold(battery: &mut Battery, millivolts: u16, tenths_of_a_second: u32) {
        for _ in 0..tenths_of_a_second * 10 {
            battery.sense(millivolts, 10_000);
        }
    }

    #[test]
    fn the_press_that_switches_on_never_switches_off() {
        let mut battery = Battery::default();
        hold(&mut battery, 0, 100);
        assert!(!battery.is_long_press() && !battery.is_flat());
        hold(&mut battery, 3900, 1);
        hold(&mut battery, 0, 15);
        assert!(battery.is_long_press());
    }

    #[test]
    fn readings_are_ignored_while_the_node_recovers() {
        let mut battery = Battery::default();
        hold(&mut battery, 2000, 29);
        assert_eq!(battery.millivolts(), None);
        hold(&mut battery, 3900, 1);
        hold(&mut battery, 0, 3);
        hold(&mut battery, 2000, 29);
        assert_eq!(battery.millivolts(), Some(3900));
    }

    #[test]
    fn a_dip_is_not_a_flat_battery() {
        let mut battery = Battery::default();
        for _ in 0..3 {
            hold(&mut battery, 3400, 40);
            hold(&mut battery, 3000, 40);
            assert!(!battery.is_flat());
        }
        hold(&mut battery, 3000, 12);
        assert!(battery.is_flat());
    }
}
