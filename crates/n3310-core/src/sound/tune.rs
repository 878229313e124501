use super::{Note, Sound};

/// A list of notes in ROM. Write one with [`tune!`](crate::tune), import one with
/// `include_sound!`, or list the notes yourself.
///
/// ```
/// # use n3310_core::{Phone, sound::{Note, Pitch, Tune}};
/// static KNOCK: Tune = Tune::new(&[Note::new(Pitch::C5, 60), Note::rest(40), Note::new(Pitch::G4, 60)]);
/// assert_eq!(KNOCK.millis(), 160);
///
/// let mut phone = Phone::for_test();
/// let ticket = phone.sound().play(&KNOCK);
/// assert!(phone.sound().is_playing(ticket));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tune {
    notes: &'static [Note],
}

impl Tune {
    /// A tune of these notes.
    pub const fn new(notes: &'static [Note]) -> Self {
        Self { notes }
    }

    /// The notes.
    pub const fn notes(&self) -> &'static [Note] {
        self.notes
    }

    /// How long it plays, in whole milliseconds.
    pub fn millis(&self) -> u32 {
        let micros = |note: &Note| u64::from(note.micros().max(Note::SHORTEST_MICROS));
        (self.notes.iter().map(micros).sum::<u64>() / 1000) as u32
    }
}

impl Sound for Tune {
    fn note(&self, index: u32, _parameter: u32) -> Option<Note> {
        self.notes.get(index as usize).copied()
    }
}

/// Makes a [`Tune`] from text, at compile time.
///
/// | Word | Means |
/// |---|---|
/// | `c5`, `f#4`, `bb3` | a note from C0 to B8; without a digit, in the last octave given (first 5) |
/// | `440hz`, `r` | a frequency; a rest |
/// | `~` | the note before, held on |
/// | `:8`, `:4.`, `:12`, `:30ms` after any of those | an eighth, a dotted quarter, a triplet eighth, a time; it lasts until the next (first `:4`) |
/// | `bpm=140`, `amp=128` | quarter notes a minute (first 120); amplitude (first 255) |
/// | <code>&#124;</code> | nothing: a bar line for the reader |
///
/// A note gives up its last 12 ms to silence if the same pitch follows, so that both are heard.
///
/// ```
/// # use n3310_core::{sound::Tune, tune};
/// static FANFARE: Tune = tune!("bpm=160 c5:8 e g c6:4. r:8 | g5:8 c6:2");
/// assert_eq!(FANFARE.millis(), 2250);
/// ```
///
/// A mistake is a compile error that quotes the word:
///
/// ```compile_fail,E0080
/// # use n3310_core::{sound::Tune, tune};
/// static WRONG: Tune = tune!("c5 h5");
/// ```
#[macro_export]
macro_rules! tune {
    ($text:expr $(,)?) => {
        $crate::sound::Tune::new(&const {
            $crate::sound::notation::notes::<{ $crate::sound::notation::count($text) }>($text)
        })
    };
}
