//! The compile-time reader behind [`tune!`](crate::tune).

mod word;

use word::Word;

use super::{Note, Pitch};

/// Time runs in picoseconds here, so that rounding never adds up over a long tune.
const PICOS_PER_MICRO: u64 = 1_000_000;
const PICOS_PER_MINUTE: u64 = 60_000_000 * PICOS_PER_MICRO;
const REPEAT_GAP_MICROS: u32 = 12_000;

/// The number of notes that `text` gives.
pub const fn count(text: &str) -> usize {
    read(text, &mut [])
}

/// The notes of `text`, of which there are `N`.
pub const fn notes<const N: usize>(text: &str) -> [Note; N] {
    let mut notes = [Note::rest(0); N];
    read(text, &mut notes);
    notes
}

/// Fills as much of `notes` as there is, and returns how many the text gives.
const fn read(text: &str, notes: &mut [Note]) -> usize {
    let mut score = Score::new(notes);
    let mut rest = text.as_bytes();
    while let Some(mut word) = Word::next(&mut rest) {
        score.read_word(&mut word);
        word.require(
            word.is_used_up(),
            "has something after it that is not a length such as `:8`",
        );
    }
    score.flush();
    assert!(score.count > 0, "this tune has no notes");
    score.count
}

#[derive(Clone, Copy)]
enum Length {
    /// This many to a whole note, and whether it is dotted.
    Division(u32, bool),
    Millis(u32),
}

struct Score<'a> {
    bpm: u32,
    amplitude: u8,
    octave: u32,
    length: Length,
    /// The part of a microsecond that the notes so far were short by.
    owed_picos: u64,
    /// The last note, which the next word may still lengthen or shorten.
    open: Option<Note>,
    notes: &'a mut [Note],
    count: usize,
}

impl<'a> Score<'a> {
    const fn new(notes: &'a mut [Note]) -> Self {
        Self {
            bpm: 120,
            amplitude: u8::MAX,
            octave: 5,
            length: Length::Division(4, false),
            owed_picos: 0,
            open: None,
            notes,
            count: 0,
        }
    }

    const fn read_word(&mut self, word: &mut Word<'_>) {
        if word.take("|") {
        } else if word.take("bpm=") {
            self.bpm = word.number(10, 2000, "needs a tempo from 10 to 2000");
        } else if word.take("amp=") {
            self.amplitude = word.number(0, 255, "needs an amplitude from 0 to 255") as u8;
        } else if word.take("~") {
            let micros = self.read_length(word);
            let Some(note) = self.open else {
                word.fail("has no note before it to hold on")
            };
            self.open = Some(note.with_micros(note.micros().saturating_add(micros)));
        } else {
            let pitch = self.read_pitch(word);
            let micros = self.read_length(word);
            self.add(Note::from_micros(pitch, self.amplitude, micros));
        }
    }

    const fn read_pitch(&mut self, word: &mut Word<'_>) -> Pitch {
        const LETTERS: [(&str, i32); 7] = [
            ("c", 0),
            ("d", 2),
            ("e", 4),
            ("f", 5),
            ("g", 7),
            ("a", 9),
            ("b", 11),
        ];
        if word.take("r") {
            return Pitch::REST;
        }
        if word.is_at_digit() {
            let hz = word.number(10, 20_000, "needs a frequency from 10 to 20000 Hz");
            let has_unit = word.take("hz");
            word.require(has_unit, "needs `hz` after the frequency");
            return Pitch::hz(hz);
        }
        let mut letter = 0;
        while !word.take(LETTERS[letter].0) {
            letter += 1;
            word.require(
                letter < LETTERS.len(),
                "is not a note such as `c#5`, a rest `r`, or `440hz`",
            );
        }
        let accidental = if word.take("#") {
            1
        } else {
            -(word.take("b") as i32)
        };
        if word.is_at_digit() {
            self.octave = word.number(0, 8, "needs an octave from 0 to 8");
        }
        let index = self.octave as i32 * 12 + LETTERS[letter].1 + accidental;
        word.require(
            0 <= index && index < Pitch::NOTE_COUNT as i32,
            "is outside C0 to B8",
        );
        Pitch::from_index(index as u32)
    }

    /// Returns the word's duration in microseconds.
    const fn read_length(&mut self, word: &mut Word<'_>) -> u32 {
        if word.take(":") {
            let number = word.number(
                1,
                60_000,
                "needs a length such as `:8` or `:30ms`, a minute at most",
            );
            self.length = if word.take("ms") {
                Length::Millis(number)
            } else {
                Length::Division(number, word.take("."))
            };
        }
        let picos = self.owed_picos
            + match self.length {
                Length::Millis(millis) => millis as u64 * 1000 * PICOS_PER_MICRO,
                Length::Division(division, dotted) => {
                    let quarters = if dotted { 6 } else { 4 };
                    PICOS_PER_MINUTE * quarters / (self.bpm * division) as u64
                }
            };
        self.owed_picos = picos % PICOS_PER_MICRO;
        let micros = (picos / PICOS_PER_MICRO) as u32;
        word.require(
            micros >= Note::SHORTEST_MICROS,
            "is shorter than the shortest note, 4 ms",
        );
        micros
    }

    const fn add(&mut self, note: Note) {
        if let Some(last) = self.open
            && !note.pitch().is_rest()
            && last.pitch().steps() == note.pitch().steps()
            && last.micros() >= 2 * REPEAT_GAP_MICROS
        {
            self.open = Some(last.with_micros(last.micros() - REPEAT_GAP_MICROS));
            self.flush();
            self.open = Some(Note::rest(0).with_micros(REPEAT_GAP_MICROS));
        }
        self.flush();
        self.open = Some(note);
    }

    const fn flush(&mut self) {
        if let Some(note) = self.open.take() {
            if self.count < self.notes.len() {
                self.notes[self.count] = note;
            }
            self.count += 1;
        }
    }
}
