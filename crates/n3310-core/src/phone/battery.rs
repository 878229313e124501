/// Millivolts and percent, with straight lines between the points.
const DISCHARGE_CURVE: [(u32, u32); 4] = [(3200, 0), (3700, 30), (4000, 80), (4200, 100)];

/// A battery reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Battery(u16);

impl Battery {
    /// A charged cell, and the reading where there is no battery.
    pub const FULL: Self = Self(4200);

    /// The reading for a voltage.
    pub const fn from_millivolts(millivolts: u16) -> Self {
        Self(millivolts)
    }

    /// The cell's voltage.
    pub const fn millivolts(self) -> u16 {
        self.0
    }

    /// The charge left, from 0 to 100.
    pub fn percent(self) -> u32 {
        let millivolts = u32::from(self.0);
        for &[(low, low_percent), (high, high_percent)] in DISCHARGE_CURVE.array_windows() {
            if millivolts < high {
                let above_low = millivolts.saturating_sub(low);
                return low_percent + above_low * (high_percent - low_percent) / (high - low);
            }
        }
        100
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn charge_follows_the_discharge_curve() {
        let percent = |millivolts| Battery::from_millivolts(millivolts).percent();
        let readings = [0, 3200, 3450, 3700, 3850, 4000, 4100, 4200, u16::MAX];
        assert_eq!(readings.map(percent), [0, 0, 15, 30, 55, 80, 90, 100, 100]);
    }
}
