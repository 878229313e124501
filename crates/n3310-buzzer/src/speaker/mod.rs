//! The system's sound device.

#[cfg_attr(any(target_os = "macos", target_os = "windows"), path = "cpal.rs")]
#[cfg_attr(not(any(target_os = "macos", target_os = "windows")), path = "alsa.rs")]
mod device;

use std::fmt;
use std::string::String;

use n3310_core::runtime::FrameTones;
use rtrb::{Consumer, Producer, RingBuffer};

use crate::Synth;

/// A second of frames. It fills only if the device has stopped taking samples.
const FRAMES_IN_FLIGHT: usize = 128;

/// A [`Synth`] that plays on the default sound device until it is dropped.
pub struct Speaker {
    frames: Producer<FrameTones>,
    _stream: device::Stream,
}

impl Speaker {
    /// Opens the device.
    pub fn open() -> Result<Self, NoSound> {
        let (frames, incoming) = RingBuffer::new(FRAMES_IN_FLIGHT);
        let stream = device::Stream::open(|sample_rate| Source {
            synth: Synth::new(sample_rate),
            incoming,
        })?;
        Ok(Self {
            frames,
            _stream: stream,
        })
    }

    /// Adds the frame that the game has just stepped. The game never waits for sound, so if the
    /// device has gone the frame is dropped.
    pub fn queue(&mut self, frame: &FrameTones) {
        let _ = self.frames.push(*frame);
    }
}

/// Why there is no sound.
#[derive(Debug)]
pub struct NoSound(String);

impl fmt::Display for NoSound {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for NoSound {}

/// The audio thread's end of a [`Speaker`].
struct Source {
    synth: Synth,
    incoming: Consumer<FrameTones>,
}

impl Source {
    fn render(&mut self, samples: &mut [f32]) {
        while let Ok(frame) = self.incoming.pop() {
            self.synth.queue(&frame);
        }
        self.synth.render(samples);
    }
}
