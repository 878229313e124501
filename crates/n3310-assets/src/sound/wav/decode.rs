//! WAV samples.
//!
//! The reader is ours because `hound` has no 64-bit floats, misreads 24-bit samples that are padded
//! to 32, and stumbles over odd-sized tag chunks, over format chunks of unusual lengths, and over
//! the unknown length that a program writing to a pipe leaves behind.

use crate::error::{Error, Result};
use crate::limits;
use crate::reader::riff_chunk;

const RATES: std::ops::RangeInclusive<u32> = 4_000..=768_000;
/// A length from here up, or of 0, was written before the true one was known.
const STREAMED_LENGTH: usize = 0x7fff_0000;

const PCM: u16 = 1;
const FLOAT: u16 = 3;
const EXTENSIBLE: u16 = 0xfffe;

pub(super) struct Recording {
    pub rate: u32,
    pub samples: Vec<f32>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording> {
    let (mut format, length) = riff_chunk(bytes, b"fmt ")?;
    let mut format = format.section(length)?;
    let data = match riff_chunk(bytes, b"data")? {
        (data, 0 | STREAMED_LENGTH..) => data.rest(),
        (mut data, length) => data.bytes(length)?,
    };
    let (mut encoding, channels, rate) = (format.u16_le()?, format.u16_le()?, format.u32_le()?);
    let (_bytes_a_second, frame_bytes) = (format.u32_le()?, format.u16_le()?);
    if encoding == EXTENSIBLE {
        format.bytes(10)?;
        encoding = format.u16_le()?;
    }
    let (channels, frame_bytes) = (usize::from(channels), usize::from(frame_bytes));
    let decode: fn(&[u8]) -> Vec<f32> = match (encoding, frame_bytes.checked_div(channels)) {
        (PCM, Some(1)) => |data| samples(data, |[byte]| integer([byte ^ 0x80])),
        (PCM, Some(2)) => |data| samples(data, integer::<2>),
        (PCM, Some(3)) => |data| samples(data, integer::<3>),
        (PCM, Some(4)) => |data| samples(data, integer::<4>),
        (FLOAT, Some(4)) => |data| samples(data, f32::from_le_bytes),
        (FLOAT, Some(8)) => |data| samples(data, |bytes| f64::from_le_bytes(bytes) as f32),
        _ => {
            let problem = "the samples are compressed, or in a rare encoding";
            return Err(Error::new(problem, "export it again as a 16-bit PCM WAV"));
        }
    };
    if !RATES.contains(&rate) {
        let problem = format!("the sample rate is {rate} Hz");
        return Err(Error::new(problem, "export it at 44100 Hz"));
    }
    limits::RECORDING_SECONDS.check(data.len() / frame_bytes / rate as usize)?;
    let mut samples = decode(data);
    mix_down(&mut samples, channels);
    Ok(Recording { rate, samples })
}

fn samples<const BYTES: usize>(data: &[u8], decode: impl Fn([u8; BYTES]) -> f32) -> Vec<f32> {
    let samples = data.as_chunks().0.iter().copied().map(decode);
    // Far above full scale is damage, which would drown everything else.
    samples
        .map(|sample| if sample.abs() < 1e3 { sample } else { 0.0 })
        .collect()
}

/// A signed sample, as a share of full scale.
fn integer<const BYTES: usize>(bytes: [u8; BYTES]) -> f32 {
    let mut wide = [0; 4];
    wide[4 - BYTES..].copy_from_slice(&bytes);
    i32::from_le_bytes(wide) as f32 / i32::MAX as f32
}

/// Averages the channels, turning over any that would cancel the first.
fn mix_down(samples: &mut Vec<f32>, channels: usize) {
    let agreement = |channel: usize| {
        samples
            .chunks_exact(channels)
            .map(|frame| frame[0] * frame[channel])
            .sum::<f32>()
    };
    let weights: Vec<f32> = (0..channels)
        .map(|channel| (1.0 / channels as f32).copysign(agreement(channel)))
        .collect();
    let length = samples.len() / channels;
    for index in 0..length {
        samples[index] = samples[index * channels..]
            .iter()
            .zip(&weights)
            .map(|(sample, weight)| sample * weight)
            .sum();
    }
    samples.truncate(length);
}
