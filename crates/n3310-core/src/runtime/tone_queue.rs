use heapless::Deque;

use super::FrameTones;
use crate::sound::Tone;

/// The fullest frame, and the 100 ms or so of earlier ones that may still be waiting.
const CAPACITY: usize = FrameTones::CAPACITY + 28;

/// Tone changes waiting for their moment on a platform's microsecond clock, which may wrap.
///
/// The frame loop pushes, and a timer interrupt or the audio thread asks for the tone. If frames
/// stop coming, the queue falls silent by itself.
#[derive(Debug, Default)]
pub struct ToneQueue {
    changes: Deque<(u32, Tone), CAPACITY>,
    tone: Tone,
    /// When to fall silent, unless another frame comes.
    expiry: u32,
}

impl ToneQueue {
    /// How long a tone outlasts its frame, so that one late frame leaves no hole in a note.
    pub const GRACE_MICROS: u32 = 50_000;

    /// A silent queue.
    pub const fn new() -> Self {
        Self {
            changes: Deque::new(),
            tone: Tone::SILENCE,
            expiry: 0,
        }
    }

    /// Schedules a frame's tones to begin at `start`, in place of any that were due from then on.
    pub fn push(&mut self, start: u32, frame: &FrameTones) {
        while self
            .changes
            .back()
            .is_some_and(|&(due, _)| has_come(start, due))
        {
            self.changes.pop_back();
        }
        for change in frame.changes() {
            let latest = self.changes.back().map_or(self.tone, |&(_, tone)| tone);
            if change.tone == latest {
                continue;
            }
            if self.changes.is_full() {
                self.apply_oldest();
            }
            // There is room: a full queue has just lost its oldest change.
            let _ = self
                .changes
                .push_back((start.wrapping_add(change.offset_micros), change.tone));
        }
        self.expiry = start
            .wrapping_add(frame.duration_micros())
            .wrapping_add(Self::GRACE_MICROS);
    }

    /// The tone that should sound at `now`. Of several overdue changes, the latest counts.
    pub fn tone_at(&mut self, now: u32) -> Tone {
        while self.next_change().is_some_and(|due| has_come(due, now)) {
            self.apply_oldest();
        }
        self.tone
    }

    /// When [`tone_at`](Self::tone_at) next needs calling, unless all is silent.
    pub fn next_change(&self) -> Option<u32> {
        match self.changes.front() {
            Some(&(due, _)) => Some(due),
            None => (!self.tone.is_silent()).then_some(self.expiry),
        }
    }

    /// Falls silent at once, and forgets what was waiting.
    pub fn clear(&mut self) {
        self.changes.clear();
        self.tone = Tone::SILENCE;
    }

    fn apply_oldest(&mut self) {
        self.tone = self
            .changes
            .pop_front()
            .map_or(Tone::SILENCE, |(_, tone)| tone);
    }
}

/// Whether `moment` is at or before `now` on a wrapping clock.
#[inline]
pub fn has_come(moment: u32, now: u32) -> bool {
    now.wrapping_sub(moment).cast_signed() >= 0
}
