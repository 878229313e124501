//! WAV files to notes.

use fastrand::Rng;
use n3310_core::sound::Note;
use n3310_samples::wav::{self, PULSE, SINE, SQUARE, TRIANGLE, high_pass, integers, mix, steps};

use crate::folder::{Sample, file};

const KEYS: [u8; 3] = [72, 79, 84];

fn recording(samples: &[f32]) -> Sample {
    file("blip.wav", wav::file(samples))
}

/// The MIDI key at a moment, with its fraction; 0 in silence.
fn key_at(notes: &[Note], ms: u32) -> f32 {
    let mut end = 0;
    let note = notes.iter().find(|note| {
        end += note.micros();
        end > ms * 1000
    });
    let sounding = note.filter(|note| !note.tone().is_silent());
    sounding.map_or(0.0, |note| {
        69.0 + 12.0 * (note.pitch().to_hz() / 440.0).log2()
    })
}

#[track_caller]
fn assert_steps(sample: &Sample, ms_each: u32, keys: &[u8]) {
    let notes = sample.notes();
    let middles = (0..keys.len() as u32).map(|index| index * ms_each + ms_each / 2);
    let heard = Vec::from_iter(middles.map(|ms| key_at(notes, ms).round() as u8));
    assert_eq!(heard, keys, "{}", sample.score());
    assert!(notes.len() <= keys.len() + 2, "{}", sample.score());
}

#[test]
fn notes_rests_and_lengths_are_heard() {
    let blip = recording(&steps(SQUARE, 100, &[0, 69, 0, 81]));
    assert_steps(&blip, 100, &[0, 69, 0, 81]);
    assert!(
        blip.notes()
            .iter()
            .all(|note| note.micros().abs_diff(100_000) <= 3000)
    );
}

#[test]
fn high_passed_pulses_are_heard_at_their_fundamental() {
    let mut random = Rng::with_seed(5);
    for (ms_each, keys) in [(10, 70..106), (30, 50..106), (100, 31..60)] {
        for shape in [SQUARE, PULSE] {
            let keys = random.choose_multiple(keys.clone(), 10);
            let samples = high_pass(&high_pass(&steps(shape, ms_each, &keys), 2000.0), 2000.0);
            assert_steps(&recording(&samples), ms_each, &keys);
        }
    }
}

#[test]
fn a_square_wave_is_not_taken_for_its_third_harmonic() {
    for key in [72, 84, 88] {
        let samples = high_pass(&high_pass(&steps(SQUARE, 60, &[key]), 3000.0), 3000.0);
        assert_steps(&recording(&samples), 60, &[key]);
    }
}

#[test]
fn a_slide_is_followed() {
    let key = |ms: f32| 96.0 - ms / 10.0;
    let notes = recording(&wav::voice(SQUARE, 300, key)).notes();
    for ms in (10..300).step_by(20) {
        assert!(
            (key_at(notes, ms) - key(ms as f32)).abs() < 0.7,
            "at {ms} ms"
        );
    }
}

#[test]
fn a_slide_too_steep_to_repeat_is_followed() {
    let key = |ms: f32| 76.0 - ms * 0.7;
    let notes = recording(&wav::voice(SQUARE, 55, key)).notes();
    for ms in [10, 20, 30, 40] {
        let error = key_at(notes, ms) - key(ms as f32);
        assert!(error.abs() < 4.0, "{error} at {ms} ms");
    }
}

#[test]
fn a_wavering_voice_is_not_a_chord() {
    let key = |ms: f32| 66.0 + 1.5 * (ms / 2.0).sin();
    let blip = recording(&wav::voice(SQUARE, 130, key));
    assert_eq!(blip.remarks(), "");
    assert!((10..130).all(|ms| (key_at(blip.notes(), ms) - 66.0).abs() < 2.0));
}

#[test]
fn a_note_of_two_periods_is_heard() {
    for key in 54..58 {
        let keys = [86, 87, key, 93];
        assert_steps(
            &recording(&high_pass(&steps(PULSE, 12, &keys), 800.0)),
            12,
            &keys,
        );
    }
}

#[test]
fn an_aliased_wave_is_not_taken_for_three_of_its_periods() {
    // Three periods are 38 samples, at 3482 Hz.
    let pulse = (0..4410).map(|index| PULSE((index * 3 % 38) as f32 / 38.0) / 2.0);
    assert_steps(&recording(&Vec::from_iter(pulse)), 100, &[105]);
}

#[test]
fn amplitude_is_the_level_against_the_loudest() {
    let at_level = |key, level: f32| {
        steps(SQUARE, 80, &[key])
            .into_iter()
            .map(move |x| x * level)
    };
    let samples = at_level(72, 0.1)
        .chain(at_level(76, 0.2))
        .chain(at_level(79, 0.05));
    let notes = recording(&Vec::from_iter(samples)).notes();
    assert_eq!(notes.len(), 3);
    for (note, expected) in notes.iter().zip([128, 255, 64]) {
        assert!(note.amplitude().abs_diff(expected) <= 2, "{notes:?}");
    }
}

#[test]
fn a_fade_becomes_falling_steps() {
    let samples = steps(TRIANGLE, 300, &[76]).into_iter().zip(0..);
    let fading = samples.map(|(sample, index)| sample * (index as f32 / -5000.0).exp());
    let notes = recording(&Vec::from_iter(fading)).notes();
    assert!(notes.len() >= 5 && notes.is_sorted_by(|a, b| a.amplitude() > b.amplitude()));
}

#[test]
fn every_sample_format_gives_the_same_notes() {
    let mono = steps(PULSE, 40, &KEYS);
    let floats: Vec<u8> = mono
        .iter()
        .flat_map(|sample| sample.to_le_bytes())
        .collect();
    let doubles = mono
        .iter()
        .flat_map(|&sample| f64::from(sample).to_le_bytes());
    let stereo = |channels: fn(&f32) -> [f32; 2]| {
        integers(&Vec::from_iter(mono.iter().flat_map(channels)), 2)
    };
    let padded_24_bits = [
        &wav::format(0xfffe, 1, 4)[..],
        &[22, 0, 24, 0, 4, 0, 0, 0, 1],
        &[0; 15],
    ];
    let formats = [
        (wav::format(1, 1, 1), integers(&mono, 1)),
        (wav::format(1, 1, 3), integers(&mono, 3)),
        (wav::format(3, 1, 4), floats),
        (wav::format(3, 1, 8), Vec::from_iter(doubles)),
        (wav::format(1, 2, 2), stereo(|&sample| [0.0, sample])),
        (wav::format(1, 2, 2), stereo(|&sample| [sample, -sample])),
        (
            [wav::format(1, 1, 4), vec![2, 0, 0, 0]].concat(),
            integers(&mono, 4),
        ),
        (padded_24_bits.concat(), integers(&mono, 4)),
    ];
    for (format, data) in formats {
        let chunks = [
            (b"JUNK", &b"odd"[..]),
            (b"fmt ", &format),
            (b"data", &data),
            (b"LIST", b"INFO"),
        ];
        assert_steps(&file("blip.wav", wav::riff(&chunks)), 40, &KEYS);
    }
}

#[test]
fn a_file_that_was_written_to_a_pipe_is_read_to_its_end() {
    for length in [0, u32::MAX] {
        let mut bytes = wav::file(&steps(PULSE, 40, &KEYS));
        bytes[40..44].copy_from_slice(&length.to_le_bytes());
        bytes.push(0);
        assert_steps(&file("blip.wav", bytes), 40, &KEYS);
    }
}

#[test]
fn chords_duets_and_noise_are_not_one_voice() {
    let chord = |shape, keys: &[u8]| {
        mix(&Vec::from_iter(
            keys.iter().map(|&key| steps(shape, 300, &[key])),
        ))
    };
    let melody = steps(PULSE, 150, &[76, 74, 77, 81, 79, 83, 72, 74]);
    let mut random = Rng::with_seed(1);
    let recordings = [
        chord(SINE, &[60, 64, 67]),
        chord(SQUARE, &[57, 60, 64]),
        chord(SQUARE, &[60, 67]),
        mix(&[melody, steps(TRIANGLE, 300, &[48, 43, 45, 41])]),
        (0..10_000).map(|_| random.f32() - 0.5).collect(),
    ];
    for samples in recordings {
        recording(&samples).is_refused(&["blip.wav, from ", "not one voice"]);
    }
}

#[test]
fn silence_and_unusable_formats_are_refused() {
    recording(&[0.0; 1000]).is_refused(&["no notes"]);
    recording(&[]).is_refused(&["no notes"]);
    let with_format = |format: &[u8]| {
        file(
            "blip.wav",
            wav::riff(&[(b"fmt ", format), (b"data", &[1; 64])]),
        )
    };
    with_format(&wav::format(2, 1, 2)).is_refused(&["compressed", "16-bit PCM"]);
    let mut no_rate = wav::format(1, 1, 2);
    no_rate[4..8].fill(0);
    with_format(&no_rate).is_refused(&["0 Hz"]);
}
