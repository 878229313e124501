//! When a save is read and written, and what becomes of one that cannot be read.

use n3310_core::runtime::{GameId, Log, MAX_RECORD_BYTES, RecordError, SaveData};

/// The least time between two writes, in microseconds.
const WRITE_INTERVAL: u64 = 2_000_000;

/// The one place where a host keeps one game's record. It reports its own failures to the user.
pub trait Storage {
    /// Fills `record` with as much of what is stored as fits, and returns that length, which is 0
    /// if nothing is. `None` means that there is no telling.
    fn load(&mut self, record: &mut [u8]) -> Option<usize>;

    /// Keeps what is stored under another name, and says whether that worked.
    fn set_aside(&mut self) -> bool;

    /// Replaces what is stored, wholly or not at all.
    fn store(&mut self, record: &[u8]);
}

/// Writes a game's save soon after it changes.
pub struct Saves<S> {
    /// `None` when the run must leave the stored save alone.
    storage: Option<S>,
    game: GameId,
    written_revision: u32,
    next_write: u64,
}

impl<S: Storage> Saves<S> {
    /// For a run that never touches the player's save.
    pub const fn none() -> Self {
        Self {
            storage: None,
            game: GameId(0),
            written_revision: 0,
            next_write: 0,
        }
    }

    /// Reads the save that the game starts with. What cannot be read is never overwritten.
    pub fn open(mut storage: S, game: GameId, log: Log) -> (Self, SaveData) {
        let mut record = [0; MAX_RECORD_BYTES];
        let mut data = SaveData::NONE;
        let writable = match storage.load(&mut record) {
            None => false,
            Some(0) => true,
            Some(length) => match SaveData::decode(game, &record[..length.min(MAX_RECORD_BYTES)]) {
                Ok(decoded) => {
                    data = decoded;
                    true
                }
                Err(error) => {
                    let moved = error != RecordError::NewerFormat && storage.set_aside();
                    let remedy = match moved {
                        true => format_args!("it has been set aside"),
                        false => format_args!("it is kept, and this run saves nothing"),
                    };
                    log(format_args!("warning: {error}: {remedy}"));
                    moved
                }
            },
        };
        let storage = writable.then_some(storage);
        let saves = Self {
            storage,
            game,
            ..Self::none()
        };
        (saves, data)
    }

    /// Writes a changed save, unless the last write was a moment ago.
    pub(crate) fn write_soon(&mut self, revision: u32, data: &SaveData, now: u64) {
        if revision != self.written_revision && now >= self.next_write {
            self.next_write = now + WRITE_INTERVAL;
            self.write_now(revision, data);
        }
    }

    /// Takes this revision to be stored already, so that only a later one is written.
    pub(crate) fn skip_to(&mut self, revision: u32) {
        self.written_revision = revision;
    }

    /// Writes a changed save.
    pub(crate) fn write_now(&mut self, revision: u32, data: &SaveData) {
        if let Some(storage) = &mut self.storage
            && revision != self.written_revision
        {
            storage.store(data.encode(self.game, &mut [0; MAX_RECORD_BYTES]));
        }
        self.written_revision = revision;
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    const GAME: GameId = GameId::new("test");

    #[derive(Default)]
    struct Memory {
        stored: Vec<u8>,
        aside: Vec<u8>,
        writes: usize,
    }

    impl Storage for &mut Memory {
        fn load(&mut self, record: &mut [u8]) -> Option<usize> {
            record[..self.stored.len()].copy_from_slice(&self.stored);
            Some(self.stored.len())
        }

        fn set_aside(&mut self) -> bool {
            self.aside = core::mem::take(&mut self.stored);
            true
        }

        fn store(&mut self, record: &[u8]) {
            self.stored = record.into();
            self.writes += 1;
        }
    }

    fn data(byte: u8) -> SaveData {
        SaveData::new(1, &[byte]).unwrap()
    }

    /// Starts a game on these stored bytes, and has it save once.
    fn save_over(stored: &[u8]) -> Memory {
        let mut memory = Memory {
            stored: stored.into(),
            ..Memory::default()
        };
        let (mut saves, start) = Saves::open(&mut memory, GAME, |_| {});
        assert_eq!(start, SaveData::NONE);
        saves.write_now(1, &data(7));
        memory
    }

    #[test]
    fn saving_on_every_frame_writes_every_two_seconds_and_at_the_end() {
        let mut memory = Memory::default();
        let (mut saves, _) = Saves::open(&mut memory, GAME, |_| {});
        for frame in 1..=250 {
            saves.write_soon(frame.into(), &data(frame), u64::from(frame) * 20_000);
        }
        saves.write_now(250, &data(250));
        saves.write_now(250, &data(250));
        assert_eq!(memory.writes, 4);
        assert_eq!(Saves::open(&mut memory, GAME, |_| {}).1, data(250));
    }

    #[test]
    fn a_damaged_save_is_set_aside() {
        let memory = save_over(b"scribble");
        assert_eq!(memory.aside, b"scribble");
        assert_eq!(SaveData::decode(GAME, &memory.stored), Ok(data(7)));
    }

    #[test]
    fn a_newer_engine_s_save_stays_in_place() {
        assert_eq!(save_over(b"n3s\x02 future").stored, b"n3s\x02 future");
    }
}
