//! 16-bit WAV files of the buzzer, from the synth that games play through.

use std::io::{Seek, Write};

use anyhow::{Result, ensure};
use hound::{SampleFormat, WavSpec, WavWriter};
use n3310_buzzer::{Recorder, to_i16};
use n3310_core::runtime::FrameTones;

const SAMPLE_RATE: u32 = 48_000;
/// The format's 4 GB hold a little more than this.
const MAX_HOURS: u32 = 12;

/// Renders frames one after another. A `Note` converts to a frame of its own length.
pub fn write(
    file: impl Write + Seek,
    frames: impl Iterator<Item = Result<FrameTones>>,
) -> Result<()> {
    let format = WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut writer = WavWriter::new(file, format)?;
    let mut recorder = Recorder::new(SAMPLE_RATE);
    for frame in frames {
        ensure!(
            writer.len() < MAX_HOURS * 3600 * SAMPLE_RATE,
            "a WAV file holds {MAX_HOURS} hours at most"
        );
        recorder
            .frame(&frame?)
            .try_for_each(|sample| writer.write_sample(to_i16(sample)))?;
    }
    Ok(writer.finalize()?)
}
