use super::{Clip, Note, Playable};

/// A place in a sound. The [`Player`](super::Player) keeps one for the music and one for the
/// effect; a game can keep its own, to follow a tune without playing it.
#[derive(Clone, Copy)]
pub struct Playback {
    pub(super) clip: Clip,
    index: u32,
    note: Option<Note>,
}

impl Playback {
    /// The start of a sound.
    pub fn new(sound: impl Playable) -> Self {
        let mut playback = Self {
            clip: sound.into(),
            index: 0,
            note: None,
        };
        playback.reset();
        playback
    }

    /// Goes back to the start.
    pub fn reset(&mut self) {
        self.seek(0);
    }

    /// What is left of the current note, or `None` at the end.
    pub fn note(&self) -> Option<Note> {
        self.note
    }

    /// The number of the current note.
    pub fn index(&self) -> u32 {
        self.index
    }

    /// Whether the sound has ended.
    pub fn is_done(&self) -> bool {
        self.note.is_none()
    }

    /// Moves on by some microseconds.
    pub fn step(&mut self, mut micros: u32) {
        while let Some(note) = self.note {
            if micros < note.micros() {
                self.note = Some(note.with_micros(note.micros() - micros));
                return;
            }
            micros -= note.micros();
            self.seek(self.index.wrapping_add(1));
        }
    }

    fn seek(&mut self, index: u32) {
        self.index = index;
        self.note = self.clip.note(index);
    }
}
