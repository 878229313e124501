//! The system's sound device.

#[cfg_attr(any(target_os = "macos", target_os = "windows"), path = "cpal.rs")]
#[cfg_attr(not(any(target_os = "macos", target_os = "windows")), path = "alsa.rs")]
mod device;

use std::string::String;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fmt, thread};

use n3310_core::runtime::FrameTones;
use rtrb::{Consumer, Producer, RingBuffer};

use crate::Synth;

/// A second of frames. It fills only if the device has stopped taking samples.
const FRAMES_IN_FLIGHT: usize = 128;

/// How often a device that has gone is looked for.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// A [`Synth`] that plays on the default sound device until it is dropped. If the device goes
/// away, it is silent until there is one again.
pub struct Speaker {
    frames: Producer<FrameTones>,
    stream: device::Stream,
    /// The outcome of each attempt to open a device again, which would stall the game's thread.
    attempts: Option<Receiver<Result<Self, NoSound>>>,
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
            stream,
            attempts: None,
        })
    }

    /// Adds the frame that the game has just stepped. The game never waits for sound, so if the
    /// device has gone the frame is dropped.
    pub fn queue(&mut self, frame: &FrameTones) {
        if self.stream.is_lost() {
            let attempts = self.attempts.get_or_insert_with(keep_opening);
            if let Ok(Ok(speaker)) = attempts.try_recv() {
                *self = speaker;
            }
        }
        let _ = self.frames.push(*frame);
    }
}

/// Tries until a device opens, or until nobody waits for one.
fn keep_opening() -> Receiver<Result<Speaker, NoSound>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        loop {
            thread::sleep(RETRY_INTERVAL);
            let attempt = Speaker::open();
            let has_opened = attempt.is_ok();
            if sender.send(attempt).is_err() || has_opened {
                break;
            }
        }
    });
    receiver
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
