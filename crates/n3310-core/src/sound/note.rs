use core::fmt;

use super::Pitch;

/// What the buzzer does at one moment: a pitch and an amplitude, or silence.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Tone(u32);

impl Tone {
    /// No sound.
    pub const SILENCE: Self = Self(0);

    /// A tone. A rest, or an amplitude of 0, gives [`SILENCE`](Self::SILENCE).
    pub const fn new(pitch: Pitch, amplitude: u8) -> Self {
        if pitch.is_rest() || amplitude == 0 {
            return Self::SILENCE;
        }
        Self(pitch.steps() << 8 | amplitude as u32)
    }

    /// The pitch; a rest in silence.
    pub const fn pitch(self) -> Pitch {
        Pitch(self.0 >> 8)
    }

    /// The amplitude. On the buzzer, 255 is a duty of 50%.
    pub const fn amplitude(self) -> u8 {
        self.0 as u8
    }

    /// Whether there is no sound.
    pub const fn is_silent(self) -> bool {
        self.0 == 0
    }
}

impl fmt::Debug for Tone {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_silent() {
            return formatter.write_str("silence");
        }
        write!(
            formatter,
            "{:?} at amplitude {}",
            self.pitch(),
            self.amplitude()
        )
    }
}

/// A tone with a duration.
///
/// ```
/// # use n3310_core::sound::{Note, Pitch};
/// const SOFT_A: Note = Note::new(Pitch::A5, 120).with_amplitude(64);
/// assert_eq!(SOFT_A.micros(), 120_000);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    tone: Tone,
    micros: u32,
}

impl Note {
    /// The shortest note. Shorter ones play for this long, which bounds the work in a frame.
    pub const SHORTEST_MICROS: u32 = 4_000;

    /// A note at full amplitude that lasts `millis`.
    pub const fn new(pitch: Pitch, millis: u32) -> Self {
        Self::from_micros(pitch, u8::MAX, millis.saturating_mul(1000))
    }

    /// Silence that lasts `millis`.
    pub const fn rest(millis: u32) -> Self {
        Self::new(Pitch::REST, millis)
    }

    /// A note from all of its parts, timed in microseconds.
    pub const fn from_micros(pitch: Pitch, amplitude: u8, micros: u32) -> Self {
        Self {
            tone: Tone::new(pitch, amplitude),
            micros,
        }
    }

    /// This note at another amplitude. At 0 it becomes a rest.
    pub const fn with_amplitude(self, amplitude: u8) -> Self {
        Self::from_micros(self.pitch(), amplitude, self.micros)
    }

    /// This note with another duration, in microseconds.
    pub const fn with_micros(self, micros: u32) -> Self {
        Self { micros, ..self }
    }

    /// This note, higher or lower by some semitones.
    pub(super) const fn shifted(self, semitones: i32) -> Self {
        Self::from_micros(
            self.pitch().transposed(semitones),
            self.amplitude(),
            self.micros,
        )
    }

    /// The pitch and amplitude together.
    pub const fn tone(self) -> Tone {
        self.tone
    }

    /// The pitch.
    pub const fn pitch(self) -> Pitch {
        self.tone.pitch()
    }

    /// The amplitude; 0 for a rest.
    pub const fn amplitude(self) -> u8 {
        self.tone.amplitude()
    }

    /// The duration in microseconds.
    pub const fn micros(self) -> u32 {
        self.micros
    }
}
