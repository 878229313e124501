use std::io::{self, Write};

use gif::{Encoder, Repeat};

use crate::{Image, gif_frame};

/// A GIF's unit of time.
const TICK_MICROS: u64 = 10_000;
/// Browsers show a frame with a shorter delay than this for a tenth of a second.
const FEWEST_TICKS: u64 = 2;

/// Writes a looping GIF that keeps pace with the game at any frame rate. Each picture starts
/// within two hundredths of a second of its time; those that come faster than 50 a second are
/// dropped.
pub struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    written: Option<Image>,
    /// The picture whose delay is not known yet.
    showing: Image,
    elapsed_micros: u64,
    written_ticks: u64,
}

impl<W: Write> GifWriter<W> {
    /// Starts with the first picture, which sets the size. [`wait`](Self::wait) gives it time.
    pub fn new(file: W, first: Image) -> io::Result<Self> {
        let mut encoder =
            Encoder::new(file, first.width(), first.height(), &[]).map_err(to_io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(to_io_error)?;
        Ok(Self {
            encoder,
            written: None,
            showing: first,
            elapsed_micros: 0,
            written_ticks: 0,
        })
    }

    /// Lets game time pass.
    pub fn wait(&mut self, micros: u32) {
        self.elapsed_micros += u64::from(micros);
    }

    /// Changes to another picture of the same size.
    pub fn show(&mut self, image: Image) -> io::Result<()> {
        if image == self.showing {
            return Ok(());
        }
        let due = self.unwritten_ticks() >= FEWEST_TICKS;
        if due {
            self.write_showing()?;
        }
        let shown = std::mem::replace(&mut self.showing, image);
        if due {
            self.written = Some(shown);
        }
        Ok(())
    }

    /// Writes the last picture and the end of the file.
    pub fn finish(mut self) -> io::Result<W> {
        self.write_showing()?;
        self.encoder.into_inner().map_err(to_io_error)
    }

    fn unwritten_ticks(&self) -> u64 {
        (self.elapsed_micros + TICK_MICROS / 2) / TICK_MICROS - self.written_ticks
    }

    fn write_showing(&mut self) -> io::Result<()> {
        let ticks = self.unwritten_ticks();
        let mut frame = gif_frame::changes(self.written.as_ref(), &self.showing);
        // One GIF frame lasts 11 minutes at most.
        for start in (0..ticks.max(1)).step_by(u16::MAX.into()) {
            frame.delay = (ticks - start).clamp(FEWEST_TICKS, u16::MAX.into()) as u16;
            self.encoder.write_frame(&frame).map_err(to_io_error)?;
        }
        self.written_ticks += ticks;
        Ok(())
    }
}

/// Unwraps a failed write, whose message would otherwise be told twice.
fn to_io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        error => io::Error::other(error),
    }
}
