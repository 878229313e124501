//! Sound on macOS and Windows.

use std::string::ToString;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{NoSound, Source};

const CHUNK_SAMPLES: usize = 256;

pub struct Stream {
    _playing: cpal::Stream,
    lost: Arc<AtomicBool>,
}

impl Stream {
    pub(super) fn open(source: impl FnOnce(u32) -> Source) -> Result<Self, NoSound> {
        let device = cpal::default_host().default_output_device();
        let device = device.ok_or_else(|| no_sound("there is no sound device"))?;
        let config = device.default_output_config().map_err(no_sound)?.config();
        let channels = usize::from(config.channels);
        let mut source = source(config.sample_rate);

        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            for chunk in buffer.chunks_mut(CHUNK_SAMPLES * channels) {
                let mono = &mut [0.0; CHUNK_SAMPLES][..chunk.len() / channels];
                source.render(mono);
                for (all_channels, &sample) in chunk.chunks_mut(channels).zip(&*mono) {
                    all_channels.fill(sample);
                }
            }
        };
        let lost = Arc::new(AtomicBool::new(false));
        let found_lost = Arc::clone(&lost);
        let fail = move |error: cpal::Error| {
            if let ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated = error.kind() {
                found_lost.store(true, Ordering::Relaxed);
            }
        };
        let stream = device
            .build_output_stream(config, fill, fail, None)
            .map_err(no_sound)?;
        stream.play().map_err(no_sound)?;
        Ok(Self {
            _playing: stream,
            lost,
        })
    }

    pub(super) fn is_lost(&self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }
}

fn no_sound(cause: impl ToString) -> NoSound {
    NoSound(cause.to_string())
}
