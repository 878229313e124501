//! WAV samples, through `hound`.
//!
//! It is given a plain header in place of the file's own. It stumbles over odd-sized tag chunks,
//! over the unknown length that a program writing to a pipe leaves behind, and over format chunks
//! of unusual lengths, and it misreads 24-bit samples that are padded to 32.

use std::io::Read;

use hound::{SampleFormat, WavReader};

use crate::error::{Error, Result};
use crate::limits;
use crate::reader::Reader;

const RATES: std::ops::RangeInclusive<u32> = 4_000..=768_000;
/// A length from here up, or of 0, was written before the true one was known.
const STREAMED_LENGTH: usize = 0x7fff_0000;
const AS_PCM: &str = "export it again as a 16-bit PCM WAV";

const PCM: u16 = 1;
const FLOAT: u16 = 3;
const EXTENSIBLE: u16 = 0xfffe;

pub(super) struct Recording {
    pub rate: u32,
    pub samples: Vec<f32>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording> {
    let (format, data) = format_and_data(bytes)?;
    let (header, data) = plain_header(format, data)?;
    let mut reader = WavReader::new(header.as_slice().chain(data))?;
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
            let sample = sample?;
            samples.push(if sample.abs() < 1e3 { sample } else { 0.0 });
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

fn format_and_data(bytes: &[u8]) -> Result<(Reader<'_>, &[u8])> {
    let mut file = Reader::new(bytes);
    file.bytes(12)?;
    let mut format = None;
    loop {
        match (&file.array()?, file.u32_le()? as usize) {
            (b"data", length) => {
                let format = format.ok_or_else(|| file.damaged("the samples have no format"))?;
                return match length {
                    0 | STREAMED_LENGTH.. => Ok((format, file.rest())),
                    _ => Ok((format, file.bytes(length)?)),
                };
            }
            (b"fmt ", length) => format = Some(file.section(length)?),
            (_, length) => _ = file.bytes(length)?,
        }
        // A chunk of odd length should be padded, but not every program does so.
        if file.rest().starts_with(&[0]) {
            file.u8()?;
        }
    }
}

/// A header for the whole frames of `data`, and those frames.
fn plain_header<'a>(mut format: Reader<'_>, data: &'a [u8]) -> Result<(Vec<u8>, &'a [u8])> {
    let (mut encoding, channels, rate) = (format.u16_le()?, format.u16_le()?, format.u32_le()?);
    let (_bytes_a_second, frame_bytes) = (format.u32_le()?, format.u16_le()?);
    if encoding == EXTENSIBLE {
        format.bytes(10)?;
        encoding = format.u16_le()?;
    }
    let sample_bytes = frame_bytes.checked_div(channels).unwrap_or(0);
    if !matches!((encoding, sample_bytes), (PCM, 1..=4) | (FLOAT, 4)) {
        let problem = "the samples are compressed, or in a rare encoding";
        return Err(Error::new(problem, AS_PCM));
    }
    let data = &data[..data.len() - data.len() % usize::from(frame_bytes)];
    let fields: [&[u8]; 9] = [
        b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0",
        &encoding.to_le_bytes(),
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &rate.saturating_mul(frame_bytes.into()).to_le_bytes(),
        &frame_bytes.to_le_bytes(),
        &(sample_bytes * 8).to_le_bytes(),
        b"data",
        &(data.len() as u32).to_le_bytes(),
    ];
    Ok((fields.concat(), data))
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
        Self::new(format!("the samples cannot be read ({error})"), AS_PCM)
    }
}
