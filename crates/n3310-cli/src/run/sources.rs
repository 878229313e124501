//! The files that a game is built from, to tell when one has changed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

/// When each file was last written, and its length.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Sources(BTreeMap<PathBuf, Option<(SystemTime, u64)>>);

impl Sources {
    /// What cargo says that the program was built from, and all else in the game's folder: a file
    /// that a failed build was missing is on no list.
    pub fn find(folder: &Path, program: Option<&Path>) -> Self {
        let entries = WalkDir::new(folder).into_iter();
        let entries = entries.filter_entry(|entry| entry.depth() == 0 || !is_unrelated(entry));
        let files = entries
            .flatten()
            .filter(|entry| !entry.file_type().is_dir());
        let rule = program.and_then(|program| fs::read_to_string(program.with_extension("d")).ok());
        let paths = files
            .map(DirEntry::into_path)
            .chain(prerequisites(&rule.unwrap_or_default()));
        let stamp = |path: &Path| {
            let metadata = path.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        };
        Self(paths.map(|path| (path.clone(), stamp(&path))).collect())
    }
}

fn is_unrelated(entry: &DirEntry) -> bool {
    let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
    // Cargo puts this in its target folder, whatever that is called.
    is_hidden || entry.file_type().is_dir() && entry.path().join("CACHEDIR.TAG").exists()
}

/// The paths after the colon of cargo's rule for make, in which only spaces are escaped.
fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let rule = rule.trim_end().replace("\\ ", "\0");
    let words = rule.split(' ').skip(1);
    words.map(|word| word.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_seen_in_the_folder_and_in_what_cargo_lists_but_not_in_the_target_folder() {
        let root = tempfile::tempdir().unwrap();
        let (game, art) = (root.path().join("game"), root.path().join("my art.png"));
        let target = game.join("out");
        fs::create_dir_all(&target).unwrap();
        fs::write(target.join("CACHEDIR.TAG"), "").unwrap();
        let listed = art.to_str().unwrap().replace(' ', "\\ ");
        fs::write(target.join("hop.d"), format!("out/a\\ hop: {listed}\n")).unwrap();

        let is_seen = |path: PathBuf| {
            let find = || Sources::find(&game, Some(&target.join("hop")));
            let before = find();
            fs::write(path, "new").unwrap();
            find() != before
        };
        assert!(is_seen(art));
        assert!(is_seen(game.join("level.rs")));
        assert!(!is_seen(game.join(".level.rs.swp")));
        assert!(!is_seen(target.join("hop")));
    }
}
