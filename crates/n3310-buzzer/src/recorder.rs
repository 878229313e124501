use core::iter;

use n3310_core::runtime::FrameTones;

use crate::tone_renderer::ToneRenderer;

/// Renders a run on game time, with no delay and no drift, for a file.
#[derive(Debug)]
pub struct Recorder {
    renderer: ToneRenderer,
    end: u32,
}

impl Recorder {
    /// A recorder for this many samples a second.
    pub fn new(sample_rate: u32) -> Self {
        Self {
            renderer: ToneRenderer::new(sample_rate),
            end: 0,
        }
    }

    /// The samples of the next frame, which must be shorter than half an hour.
    pub fn frame(&mut self, tones: &FrameTones) -> impl Iterator<Item = f32> + use<'_> {
        self.renderer.queue.push(self.end, tones);
        self.end = self.end.wrapping_add(tones.duration_micros());
        iter::from_fn(|| (self.renderer.until(self.end) > 0).then(|| self.renderer.sample()))
    }
}
