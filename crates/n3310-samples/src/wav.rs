//! Synthesised recordings, and WAV files of them.

use std::f32::consts::TAU;

/// Samples a second.
pub const RATE: u32 = 44_100;

/// One period of a wave, as a function of the share of it that has passed.
pub type Shape = fn(f32) -> f32;
/// A pure tone.
pub const SINE: Shape = |phase| (phase * TAU).sin();
/// A square wave.
pub const SQUARE: Shape = |phase| if phase < 0.5 { 1.0 } else { -1.0 };
/// A pulse a quarter of a period wide.
pub const PULSE: Shape = |phase| if phase < 0.25 { 1.0 } else { -1.0 / 3.0 };
/// A triangle wave.
pub const TRIANGLE: Shape = |phase| 4.0 * (phase - 0.5).abs() - 1.0;

/// A voice whose MIDI key is a function of the millisecond. Key 0 is silence.
pub fn voice(shape: Shape, ms: u32, key: impl Fn(f32) -> f32) -> Vec<f32> {
    const OVERSAMPLING: u32 = 8;
    let mut phase = 0.0;
    let sample = |index: u64| match key(index as f32 * 1000.0 / RATE as f32) {
        0.0 => 0.0,
        key => {
            let step = 440.0 * ((key - 69.0) / 12.0).exp2() / (RATE * OVERSAMPLING) as f32;
            let values = (0..OVERSAMPLING).map(|_| {
                phase = (phase + step) % 1.0;
                shape(phase)
            });
            values.sum::<f32>() / OVERSAMPLING as f32 / 4.0
        }
    };
    (0..u64::from(ms) * u64::from(RATE) / 1000)
        .map(sample)
        .collect()
}

/// A [`voice`] that steps through keys.
pub fn steps(shape: Shape, ms_each: u32, keys: &[u8]) -> Vec<f32> {
    let key = |ms: f32| keys[(ms as usize / ms_each as usize).min(keys.len() - 1)].into();
    voice(shape, ms_each * keys.len() as u32, key)
}

/// Voices of one length, sounding together.
pub fn mix(voices: &[Vec<f32>]) -> Vec<f32> {
    let sample = |index| voices.iter().map(|voice| voice[index]).sum();
    (0..voices[0].len()).map(sample).collect()
}

/// Through a filter that falls 12 dB an octave below a pitch.
pub fn high_pass(samples: &[f32], hz: f32) -> Vec<f32> {
    let rate = 2.0 * (TAU / 2.0 * hz / RATE as f32).sin();
    let (mut low, mut band) = (0.0, 0.0);
    let filter = |sample: &f32| {
        low += rate * band;
        let high = sample - low - band;
        band += rate * high;
        high
    };
    samples.iter().map(filter).collect()
}

/// A plain file: 16-bit mono.
pub fn file(samples: &[f32]) -> Vec<u8> {
    riff(&[
        (b"fmt ", &format(1, 1, 2)),
        (b"data", &integers(samples, 2)),
    ])
}

/// The 16 bytes of a format chunk. Encoding 1 is integers, and 3 is floats.
pub fn format(encoding: u16, channels: u16, sample_bytes: u16) -> Vec<u8> {
    let frame_bytes = channels * sample_bytes;
    let rates = [RATE, RATE * u32::from(frame_bytes)].map(u32::to_le_bytes);
    let kind = [encoding, channels].map(u16::to_le_bytes);
    let sizes = [frame_bytes, sample_bytes * 8].map(u16::to_le_bytes);
    [kind.concat(), rates.concat(), sizes.concat()].concat()
}

/// Samples as integers of from 1 to 4 bytes.
pub fn integers(samples: &[f32], sample_bytes: usize) -> Vec<u8> {
    let offset = if sample_bytes == 1 { i32::MIN } else { 0 };
    let bytes = |sample: &f32| ((sample * i32::MAX as f32) as i32 ^ offset).to_le_bytes();
    let top_bytes = |sample| bytes(sample).into_iter().skip(4 - sample_bytes);
    samples.iter().flat_map(top_bytes).collect()
}

/// A WAV file of any chunks.
pub fn riff(chunks: &[(&[u8; 4], &[u8])]) -> Vec<u8> {
    let chunk = |&(name, body): &(&[u8; 4], &[u8])| {
        let padding = &[0][..body.len() % 2];
        [name, &(body.len() as u32).to_le_bytes(), body, padding].concat()
    };
    let body: Vec<u8> = chunks.iter().flat_map(chunk).collect();
    chunk(&(b"RIFF", &[b"WAVE", body.as_slice()].concat()))
}
