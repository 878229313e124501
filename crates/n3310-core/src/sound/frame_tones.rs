use core::fmt;

use super::{Note, Tone};
use crate::config::MIN_FPS;

/// A tone, and when in its frame it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct ToneChange {
    /// The time from the start of the frame.
    pub offset_micros: u32,
    /// The tone from then on.
    pub tone: Tone,
}

/// What the buzzer plays during one frame. The first change is at offset 0, so a frame makes sense
/// even if those before it were dropped.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct FrameTones {
    duration_micros: u32,
    count: u32,
    changes: [ToneChange; Self::CAPACITY],
}

impl FrameTones {
    /// The longest frame full of the shortest notes, and the ends of an effect's note and of the
    /// music's note under it.
    pub const CAPACITY: usize = (1_000_000 / MIN_FPS / Note::SHORTEST_MICROS) as usize + 2;

    pub(crate) const EMPTY: Self = Self {
        duration_micros: 0,
        count: 0,
        changes: [Self::OPENING_SILENCE; Self::CAPACITY],
    };

    const OPENING_SILENCE: ToneChange = ToneChange {
        offset_micros: 0,
        tone: Tone::SILENCE,
    };

    /// The length of the frame.
    pub const fn duration_micros(&self) -> u32 {
        self.duration_micros
    }

    /// The changes, in order.
    pub fn changes(&self) -> &[ToneChange] {
        &self.changes[..Self::CAPACITY.min(self.count as usize)]
    }

    /// Starts a silent frame.
    pub(crate) fn begin(&mut self, duration_micros: u32) {
        self.duration_micros = duration_micros;
        self.changes[0] = Self::OPENING_SILENCE;
        self.count = 1;
    }

    /// Sets the tone from an offset on. Offsets must rise.
    pub(crate) fn set(&mut self, offset_micros: u32, tone: Tone) {
        if offset_micros == 0 {
            self.count = 0;
        } else if self.changes().last().is_some_and(|last| last.tone == tone) {
            return;
        }
        self.changes[self.count as usize] = ToneChange {
            offset_micros,
            tone,
        };
        self.count += 1;
    }
}

impl PartialEq for FrameTones {
    fn eq(&self, other: &Self) -> bool {
        self.duration_micros == other.duration_micros && self.changes() == other.changes()
    }
}

impl Eq for FrameTones {}

impl fmt::Debug for FrameTones {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for change in self.changes() {
            write!(
                formatter,
                "{:?} from {} µs, ",
                change.tone, change.offset_micros
            )?;
        }
        write!(formatter, "until {} µs", self.duration_micros)
    }
}

/// A frame that lasts as long as the note.
impl From<Note> for FrameTones {
    fn from(note: Note) -> Self {
        let mut frame = Self::EMPTY;
        frame.begin(note.micros());
        frame.set(0, note.tone());
        frame
    }
}
