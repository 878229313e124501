use n3310_core::runtime::{FrameTones, ToneQueue};

use crate::tone_renderer::ToneRenderer;

/// How long a frame waits before it plays, which lets the next one come that much late.
const DELAY_MICROS: i32 = 15_000;
/// A wait that is needlessly longer by this much is cut back.
const SPARE_MICROS: i32 = 8_000;
/// The wait is judged over this long, so that uneven frames are not taken for a backlog.
const WINDOW_MICROS: u32 = 400_000;
/// A longer wait than this is cut back at once.
const LONGEST_WAIT_MICROS: i32 = 100_000;

/// Plays a live game's frames back to back, although they arrive unevenly and by another clock.
///
/// It keeps the delay short however long the run, and falls silent when frames stop coming. It
/// neither allocates nor locks.
#[derive(Debug)]
pub struct Synth {
    renderer: ToneRenderer,
    /// When the queued frames end; `None` if that was long enough ago to have fallen silent.
    queued_until: Option<u32>,
    window_end: u32,
    shortest_wait: i32,
    /// Frames have started to come again since the last `render`.
    catching_up: bool,
}

impl Synth {
    /// A silent synth for this many samples a second.
    pub fn new(sample_rate: u32) -> Self {
        Self {
            renderer: ToneRenderer::new(sample_rate),
            queued_until: None,
            window_end: 0,
            shortest_wait: 0,
            catching_up: false,
        }
    }

    /// Adds the frame that the game has just stepped.
    pub fn queue(&mut self, frame: &FrameTones) {
        self.catching_up |= self.queued_until.is_none();
        let wait = match self.queued_until.map(|end| self.renderer.until(end)) {
            // After a stall, each frame of the burst replaces the one before.
            Some(wait @ 0..=LONGEST_WAIT_MICROS) if !self.catching_up => self.trimmed(wait),
            _ => {
                self.begin_window();
                DELAY_MICROS
            }
        };
        let start = self.renderer.now().wrapping_add_signed(wait);
        self.renderer.queue.push(start, frame);
        self.queued_until = Some(start.wrapping_add(frame.duration_micros()));
    }

    /// Fills a buffer with the next mono samples.
    pub fn render(&mut self, samples: &mut [f32]) {
        samples.fill_with(|| self.renderer.sample());
        self.catching_up = false;
        let is_recent =
            |&end: &u32| self.renderer.until(end) > -ToneQueue::GRACE_MICROS.cast_signed();
        self.queued_until = self.queued_until.filter(is_recent);
    }

    /// Takes off the part of the wait that no frame of the last window needed.
    fn trimmed(&mut self, wait: i32) -> i32 {
        self.shortest_wait = self.shortest_wait.min(wait);
        if self.renderer.until(self.window_end) > 0 {
            return wait;
        }
        let needless = self.shortest_wait - DELAY_MICROS;
        self.begin_window();
        if needless > SPARE_MICROS {
            wait - needless
        } else {
            wait
        }
    }

    fn begin_window(&mut self) {
        self.window_end = self.renderer.now().wrapping_add(WINDOW_MICROS);
        self.shortest_wait = i32::MAX;
    }
}
