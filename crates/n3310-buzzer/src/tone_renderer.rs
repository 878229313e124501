use n3310_core::runtime::ToneQueue;

use crate::Voice;

/// A tone queue and a voice, on a microsecond clock that counts samples.
#[derive(Debug)]
pub struct ToneRenderer {
    pub queue: ToneQueue,
    pub voice: Voice,
    sample_rate: u32,
    now: u32,
    /// The part of a microsecond past `now`, in units of `1 / sample_rate`.
    remainder: u32,
}

impl ToneRenderer {
    pub fn new(sample_rate: u32) -> Self {
        Self {
            queue: ToneQueue::new(),
            voice: Voice::new(sample_rate),
            sample_rate,
            now: 0,
            remainder: 0,
        }
    }

    /// The time of the next sample.
    pub fn now(&self) -> u32 {
        self.now
    }

    /// The microseconds from now until `moment`; negative if it has passed.
    pub fn until(&self, moment: u32) -> i32 {
        moment.wrapping_sub(self.now).cast_signed()
    }

    pub fn sample(&mut self) -> f32 {
        let tone = self.queue.tone_at(self.now);
        let passed = self.remainder + 1_000_000;
        self.now = self.now.wrapping_add(passed / self.sample_rate);
        self.remainder = passed % self.sample_rate;
        self.voice.sample(tone)
    }
}
