//! A GIF of a run.

use std::io::Write;

use anyhow::{Context, Result};
use gif::{Encoder, Frame, Repeat};
use n3310_core::runtime::TraceFrame;

use super::still::{Bitmap, PALETTE};
use crate::trace::Trace;

/// A GIF's unit of time.
const TICK_MICROS: u64 = 10_000;
/// Browsers show a frame with a shorter delay than this for a tenth of a second.
const FEWEST_TICKS: u64 = 2;

/// Each picture starts within a tick or two of its game time, so the GIF keeps pace at any frame
/// rate. Pictures that come faster than 50 a second are dropped.
pub fn write_gif(file: impl Write, mut trace: Trace, scale: u16) -> Result<()> {
    let mut shown = trace.next().context("the game drew no frame")??;
    let size = Bitmap::new(&shown, scale);
    let mut encoder = Encoder::new(file, size.width, size.height, &PALETTE)?;
    encoder.set_repeat(Repeat::Infinite)?;

    let mut elapsed_micros = u64::from(shown.output.duration_micros());
    let mut written_ticks = 0;
    let ticks = |micros: u64| (micros + TICK_MICROS / 2) / TICK_MICROS;
    for frame in trace {
        let frame = frame?;
        if frame.picture != shown.picture {
            let delay = ticks(elapsed_micros) - written_ticks;
            if delay >= FEWEST_TICKS {
                write_picture(&mut encoder, &shown, scale, delay)?;
                written_ticks += delay;
            }
            shown = frame;
        }
        elapsed_micros += u64::from(frame.output.duration_micros());
    }
    write_picture(
        &mut encoder,
        &shown,
        scale,
        ticks(elapsed_micros) - written_ticks,
    )?;
    encoder.into_inner()?;
    Ok(())
}

fn write_picture(
    encoder: &mut Encoder<impl Write>,
    shown: &TraceFrame,
    scale: u16,
    ticks: u64,
) -> Result<()> {
    let Bitmap {
        width,
        height,
        pixels,
    } = Bitmap::new(shown, scale);
    let mut frame = Frame::from_indexed_pixels(width, height, pixels, None);
    // One GIF frame lasts 11 minutes at most.
    for start in (0..ticks.max(1)).step_by(u16::MAX.into()) {
        frame.delay = (ticks - start).clamp(FEWEST_TICKS, u16::MAX.into()) as u16;
        encoder.write_frame(&frame)?;
    }
    Ok(())
}
