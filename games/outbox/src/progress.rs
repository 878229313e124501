//! What is saved.

use core::fmt::{self, Write};

use n3310::prelude::*;

use crate::levels::{LEVEL_COUNT, LEVELS};

saved! {
    /// How far the message has got.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Progress {
        levels_finished: u8,
        /// For each level, a bit for each letter of its word that has been found.
        letters: [u8; LEVEL_COUNT],
    }
}

impl Progress {
    /// Whether the end of a level has been reached.
    pub fn has_finished(&self, level: usize) -> bool {
        level < usize::from(self.levels_finished)
    }

    /// How many letters of the message have yet to be found.
    pub fn letters_missing(&self) -> usize {
        (0..LEVEL_COUNT).map(|level| self.missing_from(level)).sum()
    }

    pub(crate) fn finish(&mut self, level: usize) {
        self.levels_finished = self.levels_finished.max(level as u8 + 1);
    }

    pub(crate) fn levels_open(&self) -> usize {
        LEVEL_COUNT.min(usize::from(self.levels_finished) + 1)
    }

    /// The first level that is unfinished, or else the first with a letter missing.
    pub(crate) fn next_level(&self) -> usize {
        let unfinished = (0..LEVEL_COUNT).find(|&level| !self.has_finished(level));
        let incomplete = (0..LEVEL_COUNT).find(|&level| !self.is_complete(level));
        unfinished.or(incomplete).unwrap_or(0)
    }

    pub(crate) fn is_complete(&self, level: usize) -> bool {
        self.has_finished(level) && self.missing_from(level) == 0
    }

    pub(crate) fn find(&mut self, level: usize, place: usize) {
        self.letters[level] |= 1 << place;
    }

    pub(crate) fn has_found(&self, level: usize, place: usize) -> bool {
        self.letters[level] >> place & 1 == 1
    }

    pub(crate) fn missing_from(&self, level: usize) -> usize {
        let places = 0..LEVELS[level].word.len();
        places
            .filter(|&place| !self.has_found(level, place))
            .count()
    }

    /// A level's word, with a blank for each missing letter.
    pub(crate) fn word(&self, level: usize) -> impl fmt::Display {
        fmt::from_fn(move |formatter| {
            LEVELS[level]
                .word
                .char_indices()
                .try_for_each(|(place, letter)| {
                    formatter.write_char(if self.has_found(level, place) {
                        letter
                    } else {
                        '-'
                    })
                })
        })
    }
}
