//! WAV samples, through `hound`.

use hound::{SampleFormat, WavReader};

use crate::error::{Error, Result};
use crate::limits;
use crate::reader::Reader;

const RATES: std::ops::RangeInclusive<u32> = 4_000..=768_000;

pub(super) struct Recording {
    pub rate: u32,
    pub samples: Vec<f32>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording> {
    let (header, data) = essential_chunks(bytes)?;
    let mut reader = WavReader::new(std::io::Read::chain(header.as_slice(), data))?;
    let spec = reader.spec();
    if !RATES.contains(&spec.sample_rate) {
        return Err(Error::new(
            format!("the sample rate is {} Hz", spec.sample_rate),
            "export it at 44100 Hz",
        ));
    }
    limits::RECORDING_SECONDS.check((reader.duration() / spec.sample_rate) as usize)?;
    let mut samples = Vec::with_capacity(reader.len() as usize);
    if spec.sample_format == SampleFormat::Float {
        for sample in reader.samples::<f32>() {
            // Far above full scale is damage, which would drown everything else.
            samples.push(
                Some(sample?)
                    .filter(|sample| sample.abs() < 1e3)
                    .unwrap_or(0.0),
            );
        }
    } else {
        let full_scale = (f32::from(spec.bits_per_sample) - 1.0).exp2();
        for sample in reader.samples::<i32>() {
            samples.push(sample? as f32 / full_scale);
        }
    }
    mix_down(&mut samples, spec.channels.into());
    Ok(Recording {
        rate: spec.sample_rate,
        samples,
    })
}

/// A header with nothing but the format, and the samples. `hound` stumbles over odd-sized tag
/// chunks, and over the unknown length that a program writing to a pipe leaves behind.
fn essential_chunks(bytes: &[u8]) -> Result<(Vec<u8>, &[u8])> {
    const STREAMED_LENGTH: usize = 0x7fff_0000;
    let mut file = Reader::new(bytes);
    let mut header = file.bytes(12)?.to_vec();
    loop {
        let (name, length) = (file.array::<4>()?, file.u32_le()? as usize);
        let is_data = &name == b"data";
        let body = if is_data && length >= STREAMED_LENGTH {
            file.rest()
        } else {
            file.bytes(length)?
        };
        if is_data || &name == b"fmt " {
            header.extend(name);
            header.extend((body.len() as u32).to_le_bytes());
            if is_data {
                return Ok((header, body));
            }
            header.extend(body);
        }
        file.bytes(length % 2)?;
    }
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

impl From<hound::Error> for Error {
    fn from(error: hound::Error) -> Self {
        let problem = match error {
            hound::Error::Unsupported => {
                "the samples are compressed, or in a rare encoding".to_owned()
            }
            error => format!("the samples cannot be read ({error})"),
        };
        Self::new(problem, "export it again as a 16-bit PCM WAV")
    }
}
