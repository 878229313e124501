//! A recording made ready for analysis.

use super::decode::Recording;

pub(super) const SAMPLES_PER_MS: usize = 32;
pub(super) const RATE: usize = SAMPLES_PER_MS * 1000;
/// Silence before and after the samples, so that a window may reach past either end.
const PADDING: usize = 32 * SAMPLES_PER_MS;

/// The width of the Gaussian that resamples. It rounds off a pulse wave's spikes, so that one
/// period matches the next between samples too, and takes 12 dB off a buzzer's ringing at 5.4 kHz.
const SMOOTHING_SECONDS: f64 = 50e-6;
/// Fractions of a sample for which the Gaussian is tabulated.
const PHASES: usize = 256;

/// Levels, as shares of the loudest.
const AUDIBLE: f32 = 0.012;
const LOUD: f32 = 0.1;
/// A swing below this share of full scale is dither.
const SILENT_SWING: f32 = 2e-4;

pub(super) struct Signal {
    padded: Vec<f32>,
    /// The lowest and highest recorded sample in each millisecond.
    extremes: Vec<(f32, f32)>,
    loudest: f32,
    recorded_rate: u32,
}

impl Signal {
    /// `None` for silence.
    pub fn new(recording: Recording) -> Option<Self> {
        let Recording { rate, samples } = &recording;
        let duration_ms = (samples.len() * 1000).div_ceil(*rate as usize);
        let index = |ms: usize| (ms * *rate as usize / 1000).min(samples.len());
        let extremes = (0..duration_ms).map(|ms| {
            let samples = &samples[index(ms)..index(ms + 1)];
            extremes(samples.iter().map(|&sample| (sample, sample)))
        });
        let mut signal = Self {
            extremes: extremes.collect(),
            padded: resample(&recording, duration_ms),
            loudest: 0.0,
            recorded_rate: *rate,
        };
        signal.loudest = (0..duration_ms)
            .map(|ms| signal.level(ms, 1))
            .fold(0.0, f32::max);
        (signal.loudest > SILENT_SWING).then_some(signal)
    }

    pub fn duration_ms(&self) -> usize {
        self.extremes.len()
    }

    pub fn padded(&self) -> &[f32] {
        &self.padded
    }

    /// Whether a length in our samples is close to a whole number of the recording's own.
    pub fn is_whole_samples(&self, length: f32) -> bool {
        let recorded = length * self.recorded_rate as f32 / RATE as f32;
        (recorded - recorded.round()).abs() < 0.2
    }

    /// The index in [`Self::padded`] at which a millisecond starts.
    pub fn index(ms: usize) -> usize {
        PADDING + ms * SAMPLES_PER_MS
    }

    /// The trough and the peak within `reach` milliseconds of one.
    pub fn extremes(&self, ms: usize, reach: usize) -> (f32, f32) {
        let around = ms.saturating_sub(reach)..self.duration_ms().min(ms + reach + 1);
        extremes(self.extremes[around].iter().copied())
    }

    /// The swing between those.
    pub fn level(&self, ms: usize, reach: usize) -> f32 {
        let (lowest, highest) = self.extremes(ms, reach);
        (highest - lowest).max(0.0)
    }

    pub fn is_audible(&self, ms: usize, reach: usize) -> bool {
        self.level(ms, reach) > AUDIBLE * self.loudest
    }

    pub fn is_loud(&self, ms: usize) -> bool {
        self.level(ms, 1) > LOUD * self.loudest
    }
}

pub(super) fn mean(samples: &[f32]) -> f32 {
    samples.iter().sum::<f32>() / samples.len() as f32
}

pub(super) fn variance(samples: &[f32]) -> f32 {
    let mean = mean(samples);
    let squares = samples.iter().map(|sample| (sample - mean).powi(2));
    squares.sum::<f32>() / samples.len() as f32
}

fn extremes(ranges: impl Iterator<Item = (f32, f32)>) -> (f32, f32) {
    ranges.fold((f32::MAX, f32::MIN), |(lowest, highest), (low, high)| {
        (lowest.min(low), highest.max(high))
    })
}

fn resample(Recording { rate, samples }: &Recording, duration_ms: usize) -> Vec<f32> {
    // At low rates the Gaussian must still span the gap between two samples.
    let width = (SMOOTHING_SECONDS * f64::from(*rate)).max(0.7) as f32;
    let reach = (4.0 * width).ceil() as usize;
    let kernels: Vec<Vec<f32>> = (0..PHASES)
        .map(|phase| reach as f32 + phase as f32 / PHASES as f32)
        .map(|centre| gaussian(centre, width, 2 * reach + 2))
        .collect();
    let mut padded = vec![0.0; Signal::index(duration_ms) + PADDING];
    let end = padded.len() - PADDING;
    for (index, output) in padded[PADDING..end].iter_mut().enumerate() {
        let position = (index as u64 * u64::from(*rate) * PHASES as u64 / RATE as u64) as usize;
        let (centre, kernel) = (position / PHASES, &kernels[position % PHASES]);
        let inputs = samples
            .get(centre.saturating_sub(reach)..)
            .unwrap_or_default();
        *output = kernel[reach.saturating_sub(centre)..]
            .iter()
            .zip(inputs)
            .map(|(weight, input)| weight * input)
            .sum();
    }
    padded
}

fn gaussian(centre: f32, width: f32, length: usize) -> Vec<f32> {
    let weights = (0..length).map(|index| (-0.5 * ((index as f32 - centre) / width).powi(2)).exp());
    let total: f32 = weights.clone().sum();
    weights.map(|weight| weight / total).collect()
}
