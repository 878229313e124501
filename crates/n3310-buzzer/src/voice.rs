use n3310_core::sound::Tone;

use crate::filter::Filter;

/// The centre in hertz, and the Q, of each of the buzzer's resonances.
const RESONANCES: [(f32, f32); 2] = [(3442.0, 1.63), (5411.0, 9.75)];
/// The sections of an eighth-order Butterworth low-pass.
const DECIMATOR_QS: [f32; 4] = [0.5098, 0.6013, 0.9000, 2.5629];
/// The voice runs at this rate or more, so that it sounds the same on any device.
const LOWEST_INNER_RATE: u32 = 88_200;
/// The time from silence to full amplitude: too short to hear, too long to click.
const RAMP_SECONDS: f32 = 0.001;

/// The buzzer: a band-limited sawtooth through two band-pass filters. Its loudest note peaks at
/// about a third of full scale.
#[derive(Clone, Debug)]
pub struct Voice {
    oversampling: u32,
    inner_rate: f32,
    /// In periods, from 0 to 1.
    phase: f32,
    phase_step: f32,
    gain: f32,
    wanted_gain: f32,
    resonances: [Filter; 2],
    decimator: [Filter; 4],
}

impl Voice {
    /// A silent voice for this many samples a second.
    pub fn new(sample_rate: u32) -> Self {
        let oversampling = LOWEST_INNER_RATE.div_ceil(sample_rate);
        let inner_rate = (sample_rate * oversampling) as f32;
        let cutoff = (0.4 * sample_rate as f32).min(20_000.0);
        Self {
            oversampling,
            inner_rate,
            phase: 0.5,
            phase_step: 0.0,
            gain: 0.0,
            wanted_gain: 0.0,
            resonances: RESONANCES.map(|(hz, q)| Filter::new(hz, q, inner_rate)),
            decimator: DECIMATOR_QS.map(|q| Filter::new(cutoff, q, inner_rate)),
        }
    }

    /// The next sample, while `tone` is wanted.
    pub fn sample(&mut self, tone: Tone) -> f32 {
        self.wanted_gain = f32::from(tone.amplitude()) / 255.0;
        if !tone.is_silent() {
            self.phase_step = tone.pitch().to_hz() / self.inner_rate;
        } else if self.has_settled() {
            // Left running, the filters would decay into subnormal numbers, which are very slow.
            return 0.0;
        }
        (0..self.oversampling).fold(0.0, |_, _| self.inner_sample())
    }

    /// Whether the last tone has died away.
    pub fn has_settled(&self) -> bool {
        self.gain == 0.0
            && self
                .resonances
                .iter()
                .chain(&self.decimator)
                .all(Filter::has_settled)
    }

    fn inner_sample(&mut self) -> f32 {
        let ramp_step = 1.0 / (RAMP_SECONDS * self.inner_rate);
        self.gain = self
            .wanted_gain
            .min(self.gain + ramp_step)
            .max(self.gain - ramp_step);
        self.phase += self.phase_step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
        }
        let source = self.gain * sawtooth(self.phase, self.phase_step);
        let buzz = self
            .resonances
            .iter_mut()
            .fold(source, |sample, filter| filter.band_pass(sample));
        self.decimator
            .iter_mut()
            .fold(buzz, |sample, filter| filter.low_pass(sample))
    }
}

/// A ramp from -1 to 1 whose jump is rounded off over two samples (PolyBLEP), against aliasing.
fn sawtooth(phase: f32, step: f32) -> f32 {
    let rounding = |distance: f32| {
        let nearness = (1.0 - distance / step).max(0.0);
        nearness * nearness
    };
    2.0 * phase - 1.0 + rounding(phase) - rounding(1.0 - phase)
}

/// A sample as 16 bits.
pub fn to_i16(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)) as i16
}
