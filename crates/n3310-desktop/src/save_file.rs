//! A game's save as a file in the user's data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use n3310_capture::replace_file;
use n3310_core::runtime::{GameId, MAX_RECORD_BYTES};
use n3310_sim::host::Storage;

use crate::log;

const RETRY_INTERVAL: Duration = Duration::from_secs(5);

/// Writes on a thread of its own, since waiting for the disk would stall the game and its sound.
pub(crate) struct SaveFile {
    path: PathBuf,
    /// What the file held when the game started.
    loaded: Vec<u8>,
    writer: Option<(Sender<Vec<u8>>, JoinHandle<()>)>,
}

impl SaveFile {
    /// The file of the game with this id, if the system has a folder for users' data.
    pub fn for_game(id: &str) -> Option<Self> {
        Some(Self::at(
            dirs::data_dir()?.join("n3310").join(file_name(id)),
        ))
    }

    fn at(path: PathBuf) -> Self {
        Self {
            path,
            loaded: Vec::new(),
            writer: None,
        }
    }
}

/// A name that is safe on every file system. The hash tells apart ids that read alike.
fn file_name(id: &str) -> String {
    let readable = id.chars().filter(char::is_ascii_alphanumeric).take(40);
    let readable = readable.collect::<String>().to_ascii_lowercase();
    format!("{readable}-{:016x}.sav", GameId::new(id).0)
}

impl Storage for SaveFile {
    fn load(&mut self, mut record: &mut [u8]) -> Option<usize> {
        let path = self.path.display();
        let warn = |error| {
            log::write(format_args!(
                "warning: cannot read {path}, so this run saves nothing: {error}"
            ));
        };
        self.loaded = read(&self.path).map_err(warn).ok()?;
        record.write(&self.loaded).ok()
    }

    fn set_aside(&mut self) -> bool {
        let aside = unused_name(&self.path, "unreadable");
        let outcome = fs::rename(&self.path, &aside);
        let (path, aside) = (self.path.display(), aside.display());
        match &outcome {
            Ok(()) => log::write(format_args!("moved {path} to {aside}")),
            Err(error) => log::write(format_args!("warning: cannot move {path}: {error}")),
        }
        outcome.is_ok()
    }

    fn store(&mut self, record: &[u8]) {
        let (records, _) = self.writer.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            let writer = Writer {
                path: self.path.clone(),
                known: self.loaded.clone(),
            };
            (sender, thread::spawn(move || writer.run(&receiver)))
        });
        records
            .send(record.to_vec())
            .expect("the writer runs until it is dropped");
    }
}

impl Drop for SaveFile {
    fn drop(&mut self) {
        if let Some((records, thread)) = self.writer.take() {
            drop(records);
            // A panic in the writer has been printed already.
            let _ = thread.join();
        }
    }
}

struct Writer {
    path: PathBuf,
    /// What the file held when this copy of the game last read or wrote it.
    known: Vec<u8>,
}

impl Writer {
    /// Writes each record. One that fails is tried again, now and then and at the end.
    fn run(mut self, records: &Receiver<Vec<u8>>) {
        let mut unwritten = None;
        loop {
            let received = records.recv_timeout(RETRY_INTERVAL);
            let is_last = received == Err(RecvTimeoutError::Disconnected);
            let was_failing = unwritten.is_some();
            if let Some(record) = received.ok().or(unwritten.take())
                && let Err(error) = self.write(&record)
            {
                if !was_failing {
                    let path = self.path.display();
                    log::write(format_args!("warning: cannot save to {path}: {error}"));
                }
                unwritten = Some(record);
            }
            if is_last {
                return;
            }
        }
    }

    fn write(&mut self, record: &[u8]) -> io::Result<()> {
        let folder = self.path.parent().ok_or(ErrorKind::IsADirectory)?;
        fs::create_dir_all(folder)?;
        // Copies of a game take turns, so that none writes between another's look and its write.
        let turn = File::create(folder.join(".lock"))?;
        turn.lock()?;
        let current = read(&self.path)?;
        if !current.is_empty() && current != self.known && current != record {
            let own = unused_name(&self.path, "copy");
            log::write(format_args!(
                "warning: another copy of the game has saved to {}, so this one saves to {}\n\
                 help: to go on from this one next time, move its file over the other",
                self.path.display(),
                own.display()
            ));
            self.path = own;
        }
        replace_file(&self.path, record)?;
        self.known = record.to_vec();
        Ok(())
    }
}

/// As much of a file as a record can be. A missing one is empty.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let limit = MAX_RECORD_BYTES as u64;
    match File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(bytes),
    }
}

/// `path` with the first extension of `kind-1`, `kind-2` and so on that no file has.
fn unused_name(path: &Path, kind: &str) -> PathBuf {
    let mut names = (1..).map(|number| path.with_extension(format!("{kind}-{number}")));
    let unused = names.find(|name| !name.exists());
    unused.expect("the numbers do not end")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_record_is_on_disk_once_the_file_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/game.sav");
        let mut file = SaveFile::at(path.clone());
        assert_eq!(file.load(&mut [0; 8]), Some(0));
        file.store(b"first");
        file.store(b"last");
        drop(file);
        let mut record = [0; 8];
        assert_eq!(SaveFile::at(path).load(&mut record), Some(4));
        assert_eq!(&record[..4], b"last");
    }

    #[test]
    fn a_copy_of_the_game_does_not_overwrite_what_another_has_saved() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sav");
        fs::write(&path, "start").unwrap();
        let mut copies = ["first", "second"].map(|name| (name, SaveFile::at(path.clone())));
        for (_, copy) in &mut copies {
            copy.load(&mut [0; 8]);
        }
        for (name, mut copy) in copies {
            copy.store(format!("{name} 1").as_bytes());
            copy.store(format!("{name} 2").as_bytes());
        }
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(
            [read("game.sav"), read("game.copy-1")],
            ["first 2", "second 2"]
        );
    }

    #[test]
    fn what_was_set_aside_earlier_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sav");
        for contents in ["one", "two"] {
            fs::write(&path, contents).unwrap();
            assert!(SaveFile::at(path.clone()).set_aside());
        }
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(
            [read("game.unreadable-1"), read("game.unreadable-2")],
            ["one", "two"]
        );
    }

    #[test]
    fn a_file_that_cannot_be_read_is_not_taken_for_an_empty_one() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(SaveFile::at(folder.path().into()).load(&mut [0; 8]), None);
    }

    #[test]
    fn ids_that_read_alike_get_their_own_files_inside_the_folder() {
        assert!(file_name("../My Game!").starts_with("mygame-"));
        assert_ne!(file_name("my game"), file_name("My Game"));
    }
}
