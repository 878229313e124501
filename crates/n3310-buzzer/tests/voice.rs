//! What the buzzer sounds like.

use std::f64::consts::TAU;

use n3310_buzzer::{Recorder, Voice};
use n3310_core::sound::{Note, Pitch, Tone};

const RATES: [u32; 7] = [8_000, 16_000, 22_050, 44_100, 48_000, 96_000, 192_000];

/// The harmonics of the jam's note samples against the loudest: from Hz, to Hz, decibels, and
/// then how far above that this voice is, which docs/sound.md states.
const REAL_BUZZER: [(u32, u32, f64, f64); 10] = [
    (500, 700, -44.0, 9.5),
    (700, 1200, -35.0, 5.2),
    (1200, 1800, -26.0, 1.6),
    (1800, 2400, -17.0, -2.4),
    (2400, 4800, -8.0, -2.5),
    (4800, 5150, -3.0, -1.0),
    (5150, 5600, 0.0, -0.6),
    (5600, 6000, -6.0, 0.7),
    (6000, 7000, -17.0, 2.0),
    (7000, 9000, -24.0, -2.3),
];

/// A tenth of a second of a steady tone, after its attack.
fn steady(pitch: Pitch, amplitude: u8, rate: u32) -> Vec<f32> {
    let (mut voice, tone) = (Voice::new(rate), Tone::new(pitch, amplitude));
    (0..rate / 100 + rate / 10)
        .map(|_| voice.sample(tone))
        .skip(rate as usize / 100)
        .collect()
}

/// The amplitude of one frequency, which must be a multiple of 10 Hz.
fn level(samples: &[f32], hz: u32, rate: u32) -> f64 {
    let step = TAU * f64::from(hz) / f64::from(rate);
    let sum = |wave: fn(f64) -> f64| -> f64 {
        (0..)
            .zip(samples)
            .map(|(index, &sample)| f64::from(sample) * wave(step * f64::from(index)))
            .sum()
    };
    2.0 * sum(f64::sin).hypot(sum(f64::cos)) / samples.len() as f64
}

fn decibels(ratio: f64) -> f64 {
    20.0 * ratio.log10()
}

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn the_spectrum_differs_from_the_real_buzzers_as_stated() {
    let samples = steady(Pitch::hz(100), 255, 48_000);
    let harmonic = |hz| level(&samples, hz, 48_000);
    let loudest = (100..10_000).step_by(100).map(harmonic).fold(0.0, f64::max);
    assert_eq!(loudest, harmonic(5400));
    for (from, to, real, difference) in REAL_BUZZER {
        let levels: Vec<f64> = (from..to)
            .filter(|hz| hz % 100 == 0)
            .map(|hz| decibels(harmonic(hz) / loudest))
            .collect();
        let mean = levels.iter().sum::<f64>() / levels.len() as f64;
        assert!(
            (mean - real - difference).abs() < 0.2,
            "{mean:.1} dB from {from} Hz"
        );
    }
}

#[test]
fn every_sample_rate_gives_the_same_harmonics() {
    let reference = steady(Pitch::hz(770), 255, 192_000);
    for rate in RATES {
        let samples = steady(Pitch::hz(770), 255, rate);
        for hz in (770..(rate / 3).min(7000)).step_by(770) {
            let difference = decibels(level(&samples, hz, rate) / level(&reference, hz, 192_000));
            assert!(
                difference.abs() < 1.0,
                "{hz} Hz is {difference:.1} dB off at {rate}"
            );
        }
    }
}

#[test]
fn aliases_are_40_decibels_below_the_note() {
    for rate in [22_050, 44_100, 48_000] {
        for hz in [440, 1_760, 3_730, 5_410] {
            let samples = steady(Pitch::hz(hz), 255, rate);
            let power = samples
                .iter()
                .map(|&sample| f64::from(sample).powi(2))
                .sum::<f64>()
                / samples.len() as f64;
            let harmonics = (hz..rate / 2)
                .step_by(hz as usize)
                .map(|hz| level(&samples, hz, rate).powi(2) / 2.0);
            let aliases = 10.0 * (1.0 - harmonics.sum::<f64>() / power).abs().log10();
            assert!(aliases < -40.0, "{aliases:.0} dB for {hz} Hz at {rate}");
        }
    }
}

#[test]
fn no_run_of_notes_comes_near_clipping() {
    for rate in RATES {
        let mut recorder = Recorder::new(rate);
        // Every note, in leaps of a little over three octaves.
        for index in (0..108).map(|index| index * 37 % 108) {
            let samples: Vec<f32> = recorder
                .frame(&Note::new(Pitch::from_index(index), 6).into())
                .collect();
            assert!(peak(&samples) < 0.5, "note {index} at {rate}");
        }
    }
}

#[test]
fn a_note_starts_and_stops_without_a_click_and_leaves_true_silence() {
    for hz in [55, 440, 1760] {
        let steady_peak = peak(&steady(Pitch::hz(hz), 255, 48_000));
        for length in (1000..2000).step_by(97) {
            let mut voice = Voice::new(48_000);
            let tone = |index| Tone::new(Pitch::hz(hz), if index < length { 255 } else { 0 });
            let samples: Vec<f32> = (0..length + 1000)
                .map(|index| voice.sample(tone(index)))
                .collect();
            assert!(
                peak(&samples) < 1.05 * steady_peak,
                "{hz} Hz for {length} samples"
            );
            assert!(samples[0].abs() < 0.001 && samples.last() == Some(&0.0));
        }
    }
}

#[test]
fn amplitude_scales_the_wave() {
    let [full, fifth] = [255, 51].map(|amplitude| peak(&steady(Pitch::A5, amplitude, 48_000)));
    assert!((full / fifth - 5.0).abs() < 0.01);
}

#[test]
fn a_recording_has_exactly_the_samples_of_its_game_time() {
    let mut recorder = Recorder::new(44_100);
    let frames = [16_666, 16_667, 16_667].map(|micros| Note::rest(0).with_micros(micros).into());
    let samples: usize = frames
        .iter()
        .cycle()
        .take(1200)
        .map(|frame| recorder.frame(frame).count())
        .sum();
    assert_eq!(samples, 20 * 44_100);
}
