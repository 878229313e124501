//! Telling chords from notes.
//!
//! Most chords beat, and read as a jumble of short, rough notes. A chord in tune repeats instead, at
//! a pitch below all of its notes. But a filtered voice's harmonics fall away gradually towards its
//! fundamental, while below a chord's lowest note there is nothing; and a chord's notes are small
//! multiples of that pitch, so it has no 7th, 11th or 13th harmonic.

use std::f32::consts::TAU;
use std::ops::Range;

use super::notes::Note;
use super::signal::{SAMPLES_PER_MS, Signal};

const PERIODS_MEASURED: f32 = 6.0;
const HARMONICS: usize = 24;
const LARGE_PRIMES: [usize; 6] = [7, 11, 13, 17, 19, 23];
/// Shares of the strongest harmonic's power.
const STRONG: f32 = 0.1;
const FAINT: f32 = 0.01;
const ABSENT: f32 = 3e-4;

const ROUGH_MISMATCH: f32 = 0.06;
/// A note with fewer periods is rough from its edges, and one with more is steady in spite of it.
const BEAT_PERIODS: Range<f32> = 2.3..20.0;
const FEWEST_BEATS: usize = 5;
/// So many notes that all rise or all fall are a slide, which is rough by nature.
const SLIDE_NOTES: usize = 5;

/// The notes that are not readings of a chord.
pub(super) fn single_voiced<'a>(
    signal: &Signal,
    notes: &'a [Note],
) -> impl Iterator<Item = &'a Note> {
    let mut slides = vec![false; notes.len()];
    for (start, run) in notes.windows(SLIDE_NOTES).enumerate() {
        let periods = run.iter().map(|note| note.period);
        if periods.clone().is_sorted() || periods.rev().is_sorted() {
            slides[start..start + SLIDE_NOTES].fill(true);
        }
    }
    let beats = notes.iter().filter(|note| is_beat(note)).count() >= FEWEST_BEATS;
    let is_single = move |&(note, slides): &(&Note, bool)| {
        (slides || !beats || !is_beat(note)) && !is_chord_in_tune(signal, note)
    };
    notes
        .iter()
        .zip(slides)
        .filter(is_single)
        .map(|(note, _)| note)
}

fn is_beat(note: &Note) -> bool {
    let periods = (note.time.len() * SAMPLES_PER_MS) as f32 / note.period;
    note.mismatch > ROUGH_MISMATCH && BEAT_PERIODS.contains(&periods)
}

fn is_chord_in_tune(signal: &Signal, note: &Note) -> bool {
    let samples = &signal.padded()[Signal::index(note.time.start)..Signal::index(note.time.end)];
    let length = samples.len().min((note.period * PERIODS_MEASURED) as usize);
    let samples = &samples[(samples.len() - length) / 2..][..length];
    let hann = |index: usize| 1.0 - (TAU * (index as f32 + 0.5) / length as f32).cos();
    let windowed: Vec<f32> = samples
        .iter()
        .enumerate()
        .map(|(index, sample)| sample * hann(index))
        .collect();

    let count = HARMONICS.min(note.period as usize / 2);
    let powers: Vec<f32> = (1..=count)
        .map(|harmonic| power(&windowed, note.period / harmonic as f32))
        .collect();
    let strongest = powers.iter().copied().fold(0.0, f32::max);
    let below = powers
        .split(|&power| power >= STRONG * strongest)
        .next()
        .unwrap_or_default();
    let is_absent = |&power: &f32| power < ABSENT * strongest;
    let primes: f32 = LARGE_PRIMES
        .iter()
        .filter_map(|prime| powers.get(prime - 1))
        .sum();
    let lacks_primes = count == HARMONICS && primes < FAINT * strongest;
    below.first().is_some_and(is_absent) && (below.iter().all(is_absent) || lacks_primes)
}

/// Goertzel's recurrence for the power at one period.
fn power(samples: &[f32], period: f32) -> f32 {
    let coefficient = 2.0 * f64::from(TAU / period).cos();
    let step = |(last, earlier): (f64, f64), &sample: &f32| {
        (f64::from(sample) + coefficient * last - earlier, last)
    };
    let (last, earlier) = samples.iter().fold((0.0, 0.0), step);
    (last * last + earlier * earlier - coefficient * last * earlier) as f32
}
