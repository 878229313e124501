//! The period at each millisecond: the shortest lag at which the signal repeats.
//!
//! Comparing waveforms, not spectra, finds a pitch whose fundamental has been filtered away. Each
//! lag gets the shortest window that can judge it, so 10 ms notes and 40 Hz notes are both seen.

use super::signal::{RATE, SAMPLES_PER_MS, Signal};

/// In samples: a little beyond 8 kHz and 40 Hz.
const SHORTEST_LAG: usize = 3;
const LONGEST_LAG: usize = RATE / 38;
const SHORTEST_WINDOW_MS: usize = 4;
/// How far to either side of a moment the longest lag looks.
const REACH: usize = LONGEST_LAG + SAMPLES_PER_MS;

/// Mismatch runs from 0 for an exact repeat, through 1 for no likeness, to 2 for a mirror image.
const WORST_REPEAT: f32 = 0.25;
/// Multiples of the period repeat too, so a longer lag must do better by this much.
const HANDICAP_PER_OCTAVE: f32 = 0.08;
/// A high-passed square wave is nearly all third harmonic. So a repeat no better than this gives
/// way to one three times as long that is several times cleaner.
pub(super) const CLEAN_REPEAT: f32 = 0.05;
const TIMES_CLEANER: f32 = 4.0;
/// Any slow wave is like itself a moment later. A repeat must come after a stretch this unlike.
const UNLIKE: f32 = 0.6;
/// The gap between a low note's pulses holds only their faint ringing, which is not a note. So
/// a window must have this share of the power around it.
const LEAST_POWER_SHARE: f32 = 0.02;

#[derive(Clone, Copy)]
pub(super) struct Reading {
    /// In samples.
    pub period: f32,
    pub mismatch: f32,
}

impl Reading {
    /// The mismatch below which a longer period is the better reading.
    fn to_beat(self, period: f32, signal: &Signal, mismatches: &[f32]) -> f32 {
        let multiple = period / self.period;
        let handicapped = self.mismatch - HANDICAP_PER_OCTAVE * multiple.log2().max(1.0);
        // A wave made with no anti-aliasing also repeats more cleanly after a whole number of
        // samples. But only a square wave is its own mirror image half way there.
        let is_square = || mirror_mismatch(mismatches, period) < self.mismatch / 2.0;
        if (2.9..3.1).contains(&multiple) && (!signal.is_whole_samples(period) || is_square()) {
            handicapped.max(self.mismatch / TIMES_CLEANER)
        } else {
            handicapped
        }
    }
}

/// How far the signal is from its own mirror image half a period later.
fn mirror_mismatch(mismatches: &[f32], period: f32) -> f32 {
    let half = (period / 2.0).round() as usize;
    let around = [half - 1, half, half + 1].map(|lag| 2.0 - mismatches[lag]);
    dip(around).map_or(around[1], |(_, depth)| depth)
}

/// A reading for each millisecond that has a period.
pub(super) fn track(signal: &Signal) -> Vec<Option<Reading>> {
    let mut tracker = Tracker {
        signal,
        mismatches: vec![0.0; LONGEST_LAG + 1],
        differences: vec![RunningSum::default(); LONGEST_LAG + 1],
        totals: Vec::new(),
    };
    let longest_gap_ms = LONGEST_LAG / SAMPLES_PER_MS / 2;
    let read = |ms| {
        signal
            .is_audible(ms, longest_gap_ms)
            .then(|| tracker.read(ms))
            .flatten()
    };
    (0..signal.duration_ms()).map(read).collect()
}

struct Tracker<'a> {
    signal: &'a Signal,
    /// For each lag tried so far at this millisecond.
    mismatches: Vec<f32>,
    /// For each lag, the squared difference between the signal and itself that much later.
    differences: Vec<RunningSum>,
    /// Running totals of the samples within reach, and of their squares.
    totals: Vec<(f64, f64)>,
}

#[derive(Clone, Copy, Default)]
struct RunningSum {
    window_start: usize,
    sum: f64,
}

impl Tracker<'_> {
    fn read(&mut self, ms: usize) -> Option<Reading> {
        let centre = Signal::index(ms) + SAMPLES_PER_MS / 2;
        self.add_up(centre);
        let least_power = LEAST_POWER_SHARE * self.energy(REACH / 2, REACH) / REACH as f32;
        let mut best: Option<Reading> = None;
        let mut was_unlike = false;
        for lag in 1..=LONGEST_LAG {
            self.mismatches[lag] = self.mismatch(centre, lag, least_power);
            let recent = [lag.saturating_sub(2), lag - 1, lag].map(|lag| self.mismatches[lag]);
            was_unlike |= recent[0] > UNLIKE;
            if lag <= SHORTEST_LAG || !was_unlike {
                continue;
            }
            let Some((offset, mismatch)) = dip(recent) else {
                continue;
            };
            let period = (lag - 1) as f32 + offset;
            let to_beat = |best: Reading| best.to_beat(period, self.signal, &self.mismatches);
            if mismatch < best.map_or(WORST_REPEAT, to_beat) {
                best = Some(Reading { period, mismatch });
                if mismatch < CLEAN_REPEAT {
                    break;
                }
            }
        }
        best
    }

    fn add_up(&mut self, centre: usize) {
        let mut total = (0.0, 0.0);
        self.totals.clear();
        self.totals.push(total);
        let samples = &self.signal.padded()[centre - REACH..centre + REACH];
        self.totals.extend(samples.iter().map(|&sample| {
            let sample = f64::from(sample);
            total = (total.0 + sample, total.1 + sample * sample);
            total
        }));
    }

    /// The energy about its own mean of a stretch of the samples in `totals`.
    fn energy(&self, start: usize, length: usize) -> f32 {
        let (before, after) = (self.totals[start], self.totals[start + length]);
        let (sum, squares) = (after.0 - before.0, after.1 - before.1);
        (squares - sum * sum / length as f64) as f32
    }

    /// NaN where the window is too faint to judge.
    fn mismatch(&mut self, centre: usize, lag: usize, least_power: f32) -> f32 {
        let window = lag.div_ceil(SAMPLES_PER_MS).max(SHORTEST_WINDOW_MS) * SAMPLES_PER_MS;
        let before = (window + lag) / 2;
        let difference = self.difference(centre - before, window, lag);
        let energy =
            self.energy(REACH - before, window) + self.energy(REACH - before + lag, window);
        if energy > least_power * 2.0 * window as f32 {
            difference / energy
        } else {
            f32::NAN
        }
    }

    /// Slides the last millisecond's sum along where there is one, which makes long lags cheap.
    fn difference(&mut self, start: usize, window: usize, lag: usize) -> f32 {
        let samples = self.signal.padded();
        let block = |start: usize| {
            f64::from(squared_difference(
                &samples[start..],
                &samples[start + lag..],
            ))
        };
        let last = self.differences[lag];
        let sum = if last.window_start + SAMPLES_PER_MS == start {
            last.sum - block(last.window_start) + block(last.window_start + window)
        } else {
            (start..start + window)
                .step_by(SAMPLES_PER_MS)
                .map(block)
                .sum()
        };
        self.differences[lag] = RunningSum {
            window_start: start,
            sum,
        };
        sum as f32
    }
}

/// Over one millisecond, in lanes that the compiler can keep in vector registers.
fn squared_difference(first: &[f32], second: &[f32]) -> f32 {
    const LANES: usize = 4;
    let (first, second) = (&first[..SAMPLES_PER_MS], &second[..SAMPLES_PER_MS]);
    let mut lanes = [0.0; LANES];
    for index in 0..SAMPLES_PER_MS {
        let difference = first[index] - second[index];
        lanes[index % LANES] += difference * difference;
    }
    lanes.iter().sum()
}

/// If the middle value is a minimum: the offset and depth of the parabola through all three.
fn dip([before, middle, after]: [f32; 3]) -> Option<(f32, f32)> {
    (middle < before && middle <= after).then(|| {
        let offset = (before - after) / (2.0 * ((before - middle) + (after - middle)));
        (offset, (middle - (before - after) * offset / 4.0).max(0.0))
    })
}
