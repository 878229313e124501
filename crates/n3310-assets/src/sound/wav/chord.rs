//! Telling several voices from one. They show in three ways:
//!
//! - Most chords beat, and read as a jumble of short, rough notes.
//! - A chord in tune repeats at a pitch below all of its notes. So does a filtered voice, but a
//!   chord's notes are small multiples of that pitch, so it lacks harmonics such as the 11th and 13th.
//! - A melody over a bass reads as the melody, with sound left over below its fundamental.

use std::f32::consts::TAU;
use std::ops::Range;

use super::notes::Note;
use super::signal::{RATE, SAMPLES_PER_MS, Signal, mean, variance};

const PERIODS_MEASURED: f32 = 6.0;
const HARMONICS: usize = 25;
const PRIMES: [usize; 7] = [5, 7, 11, 13, 17, 19, 23];
/// In samples. Above this pitch, resampling has faded a harmonic too much to judge it.
const SHORTEST_JUDGED_PERIOD: f32 = RATE as f32 / 7000.0;
/// Shares of a stronger harmonic's power.
const STRONG: f32 = 0.1;
const FAINT: f32 = 0.01;
const ABSENT: f32 = 3e-4;

/// Long enough for a period of a bass note, and too short for a fade to look like one.
const BASS_WINDOW: usize = 20 * SAMPLES_PER_MS;
/// The share of a note's power that may lie below its fundamental.
const MOST_BASS: f32 = 0.1;

/// A note that matches itself worse than this is rough.
pub(super) const ROUGH_MISMATCH: f32 = 0.06;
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
        (slides || !beats || !is_beat(note))
            && !is_chord_in_tune(signal, note)
            && !has_bass(signal, note)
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

/// Up to `length` samples from the middle of a note.
fn middle<'a>(signal: &'a Signal, note: &Note, length: usize) -> &'a [f32] {
    let samples = &signal.padded()[Signal::index(note.time.start)..Signal::index(note.time.end)];
    let length = length.min(samples.len());
    &samples[(samples.len() - length) / 2..][..length]
}

fn has_bass(signal: &Signal, note: &Note) -> bool {
    let samples = middle(signal, note, BASS_WINDOW);
    let period = note.period.round() as usize;
    if samples.len() < 3 * period {
        return false;
    }
    // The mean over one period cancels every harmonic of the note, and keeps what is lower.
    let below: Vec<f32> = samples.windows(period).map(mean).collect();
    variance(&below) > MOST_BASS * variance(samples)
}

fn is_chord_in_tune(signal: &Signal, note: &Note) -> bool {
    let powers = harmonic_powers(signal, note);
    let strongest = |powers: &[f32]| powers.iter().copied().fold(0.0, f32::max);
    let peak = strongest(&powers);
    if powers[0] >= ABSENT * peak {
        return false;
    }
    let weak = powers.iter().take_while(|&&power| power < STRONG * peak);
    let lowest_strong = weak.count() + 1;
    let is_judged = |&prime: &usize| {
        prime > lowest_strong && note.period / prime as f32 >= SHORTEST_JUDGED_PERIOD
    };
    let is_missing = |&prime: &usize| {
        let (around, power) = (&powers[prime - 3..prime + 2], powers[prime - 1]);
        power < ABSENT * peak || power < FAINT * strongest(around)
    };
    // A pulse's width can cancel one of them, and two can be notes of a seventh chord.
    let judged = PRIMES.into_iter().filter(is_judged).take(4);
    judged.filter(is_missing).count() >= 2
}

/// From the fundamental up.
fn harmonic_powers(signal: &Signal, note: &Note) -> [f32; HARMONICS] {
    let samples = middle(signal, note, (note.period * PERIODS_MEASURED) as usize);
    let hann = |index: usize| 1.0 - (TAU * (index as f32 + 0.5) / samples.len() as f32).cos();
    let windowed: Vec<f32> = (samples.iter().enumerate())
        .map(|(index, sample)| sample * hann(index))
        .collect();
    std::array::from_fn(|index| match note.period / (index + 1) as f32 {
        ..2.0 => 0.0,
        period => power(&windowed, period),
    })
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
