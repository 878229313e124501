use super::{Note, Slide};

/// A sequence of notes. [`Tune`](super::Tune) is one, and a game can compute its own.
///
/// A sound has no state: the player keeps the place. So it can live in ROM and never end.
///
/// ```
/// # use n3310_core::{Phone, sound::{Note, Pitch, Playable, Sound}};
/// struct Siren;
///
/// impl Sound for Siren {
///     fn note(&self, index: u32, millis: u32) -> Option<Note> {
///         let pitch = if index % 2 == 0 { Pitch::A5 } else { Pitch::D6 };
///         Some(Note::new(pitch, millis))
///     }
/// }
///
/// fn alarm(phone: &mut Phone) {
///     phone.sound().play(Siren.parameter(250));
/// }
/// ```
pub trait Sound: Sync {
    /// The note at `index`, or `None` past the end. `parameter` is what
    /// [`Playable::parameter`] was given, or 0.
    fn note(&self, index: u32, parameter: u32) -> Option<Note>;
}

/// Something to play, with its options. See [`Playable`].
#[derive(Clone, Copy)]
pub struct Clip {
    source: Source,
    parameter: u32,
    semitones: i16,
    /// Going through a pointer keeps the code for transposing out of games that never do.
    shift: fn(Note, i32) -> Note,
    pub(super) priority: u8,
}

#[derive(Clone, Copy)]
enum Source {
    Sound(&'static dyn Sound),
    Note(Note),
    /// Going through a pointer keeps the code for slides out of games that have none.
    Slide(Slide, fn(&Slide, u32) -> Option<Note>),
}

impl Clip {
    const fn new(source: Source) -> Self {
        Self {
            source,
            parameter: 0,
            semitones: 0,
            shift: |note, _| note,
            priority: 0,
        }
    }

    /// The note at `index` as it is played: transposed, and no shorter than the shortest.
    pub(super) fn note(&self, index: u32) -> Option<Note> {
        let note = match &self.source {
            Source::Sound(sound) => sound.note(index, self.parameter),
            Source::Note(note) => (index == 0).then_some(*note),
            Source::Slide(slide, step) => step(slide, index),
        }?;
        let micros = note.micros().max(Note::SHORTEST_MICROS);
        Some((self.shift)(note, self.semitones.into()).with_micros(micros))
    }
}

impl<S: Sound> From<&'static S> for Clip {
    fn from(sound: &'static S) -> Self {
        Self::new(Source::Sound(sound))
    }
}

impl From<&'static dyn Sound> for Clip {
    fn from(sound: &'static dyn Sound) -> Self {
        Self::new(Source::Sound(sound))
    }
}

impl From<Note> for Clip {
    fn from(note: Note) -> Self {
        Self::new(Source::Note(note))
    }
}

impl From<Slide> for Clip {
    fn from(slide: Slide) -> Self {
        Self::new(Source::Slide(slide, Slide::step))
    }
}

/// Anything that the player takes: a `&'static` [`Sound`], a [`Note`] or a [`Slide`]. Options
/// chain on: `COIN.transposed(2).priority(1)`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be played",
    note = "play a `Note`, a `Slide`, or a reference to a static tune: `&JUMP`"
)]
pub trait Playable: Into<Clip> {
    /// Plays higher, or with a negative number lower, by some semitones.
    fn transposed(self, semitones: i32) -> Clip {
        let clip = self.into();
        let total = semitones.saturating_add(clip.semitones.into());
        Clip {
            semitones: total.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
            shift: Note::shifted,
            ..clip
        }
    }

    /// Keeps effects of a lower priority from cutting this one off. The default is 0.
    fn priority(self, priority: u8) -> Clip {
        Clip {
            priority,
            ..self.into()
        }
    }

    /// Passes a number to [`Sound::note`].
    fn parameter(self, parameter: u32) -> Clip {
        Clip {
            parameter,
            ..self.into()
        }
    }
}

impl<T: Into<Clip>> Playable for T {}
