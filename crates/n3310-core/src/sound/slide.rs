use super::{Note, Pitch};

/// A glide from one pitch to another, in steps of 4 ms.
///
/// ```
/// # use n3310_core::sound::{Pitch, Slide};
/// const FALL: Slide = Slide::new(Pitch::C7, Pitch::C5, 300).fade(255, 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pitches: [Pitch; 2],
    amplitudes: [u8; 2],
    micros: u32,
}

impl Slide {
    /// A slide at full amplitude that lasts `millis`. A rest counts as the lowest pitch.
    pub const fn new(from: Pitch, to: Pitch, millis: u32) -> Self {
        Self {
            pitches: [from, to],
            amplitudes: [u8::MAX; 2],
            micros: millis.saturating_mul(1000),
        }
    }

    /// Changes the amplitude along the way.
    pub const fn fade(self, from: u8, to: u8) -> Self {
        Self {
            amplitudes: [from, to],
            ..self
        }
    }

    pub(super) fn step(&self, index: u32) -> Option<Note> {
        let last = (self.micros / Note::SHORTEST_MICROS).saturating_sub(1);
        let micros = match last.checked_sub(index)? {
            0 => self.micros - last * Note::SHORTEST_MICROS,
            _ => Note::SHORTEST_MICROS,
        };
        let between = |[from, to]: [u32; 2]| {
            let distance = i64::from(to) - i64::from(from);
            (i64::from(from) + distance * i64::from(index) / i64::from(last.max(1))) as u32
        };
        let pitch = from_octaves(between(self.pitches.map(to_octaves)));
        let amplitude = between(self.amplitudes.map(u32::from)) as u8;
        Some(Note::from_micros(pitch, amplitude, micros))
    }
}

const FRACTION_BITS: u32 = 23;

/// A rough logarithm, so that each octave of a slide takes as long as the next: the whole part is
/// the octave, and the fraction runs straight from one octave to the one above.
fn to_octaves(pitch: Pitch) -> u32 {
    let steps = pitch.max(Pitch::from_steps(1)).steps();
    let octave = steps.ilog2();
    (octave << FRACTION_BITS) + ((steps - (1 << octave)) << (FRACTION_BITS - octave))
}

/// The exact inverse of [`to_octaves`].
fn from_octaves(octaves: u32) -> Pitch {
    let (octave, fraction) = (octaves >> FRACTION_BITS, octaves % (1 << FRACTION_BITS));
    Pitch::from_steps((1 << octave) + (fraction >> (FRACTION_BITS - octave)))
}
