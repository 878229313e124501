use crate::Tone;
use n3310_core::sound::Pitch;

/// A tone as settings for a PWM with a 16-bit counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareWave {
    /// What to divide the clock by.
    pub divider: u32,
    /// The divided ticks in one cycle.
    pub period: u16,
    /// Those of them for which the pin is high: half, at full amplitude.
    pub high: u16,
}

impl SquareWave {
    /// The settings for `tone` from a clock of up to 268 MHz, or nothing for silence.
    ///
    /// `pick_divider` takes the smallest divider that fits the counter, and returns the nearest
    /// that the hardware has. If that is smaller, the tone plays as low as the hardware can go.
    pub fn new(tone: Tone, clock_hz: u32, pick_divider: impl FnOnce(u32) -> u32) -> Option<Self> {
        let ticks = ticks_in_cycle(tone.pitch(), clock_hz)?;
        let divider = pick_divider((ticks >> 16) + 1);
        let period = u16::try_from(ticks / divider).unwrap_or(u16::MAX);
        let high = u32::from(period) * u32::from(tone.amplitude()) / (2 * 255);
        Some(Self {
            divider,
            period,
            high: high as u16,
        })
    }
}

/// Long division in two halves, which keeps 64-bit division out of the firmware.
fn ticks_in_cycle(pitch: Pitch, clock_hz: u32) -> Option<u32> {
    const HALF: u32 = Pitch::STEPS_PER_HZ.isqrt();
    let scaled = clock_hz * HALF;
    let whole = scaled.checked_div(pitch.steps())?;
    Some(whole * HALF + (scaled - whole * pitch.steps()) * HALF / pitch.steps())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_frequency_is_within_a_third_of_a_cent_on_both_picos() {
        for clock_hz in [125_000_000, 150_000_000] {
            for hz in 10..=20_000 {
                let tone = Tone::new(Pitch::hz(hz), 255);
                let wave = SquareWave::new(tone, clock_hz, |divider| divider).unwrap();
                let played = f64::from(clock_hz) / f64::from(wave.divider * u32::from(wave.period));
                assert!((1200.0 * (played / f64::from(hz)).log2()).abs() < 0.33);
                assert!(wave.divider <= 255 && wave.high == wave.period / 2);
            }
        }
    }

    #[test]
    fn silence_has_no_wave() {
        assert_eq!(SquareWave::new(Tone::SILENCE, 1_000_000, |_| 1), None);
    }
}
