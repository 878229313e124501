//! Files that are whole, or else as they were.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

/// Replaces the file at `path` wholly or not at all, and makes its folder if need be.
pub fn replace_file(path: &Path, mut contents: impl Read) -> io::Result<()> {
    // Unlike a usual temporary file, this gets the permissions of any new file.
    let mut partial =
        tempfile::Builder::new().make_in(make_folder(path)?, |path| File::create_new(path))?;
    io::copy(&mut contents, partial.as_file_mut())?;
    partial.as_file().sync_all()?;
    partial.persist(path)?;
    Ok(())
}

/// A nameless file beside `path`, for contents that take a while to make. The system removes it
/// however the program ends. An error shows early that `path` cannot be written.
pub fn draft_file(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    tempfile::tempfile_in(make_folder(path)?)
}

fn make_folder(path: &Path) -> io::Result<PathBuf> {
    let folder = path::absolute(path)?.with_file_name("");
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    // Windows lists the file until it is closed.
    #[cfg(unix)]
    #[test]
    fn a_draft_has_no_name_that_could_be_left_behind() {
        let folder = tempfile::tempdir().unwrap();
        let _draft = draft_file(&folder.path().join("run.gif")).unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }

    #[test]
    fn a_failure_half_way_leaves_only_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.gif");
        fs::write(&path, "old").unwrap();
        let unreadable = File::options().append(true).open(&path).unwrap();
        assert!(replace_file(&path, b"new".chain(unreadable)).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_file_gets_its_folder_and_the_usual_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [ours, usual] = ["new/ours", "usual"].map(|name| folder.path().join(name));
        replace_file(&ours, io::empty()).unwrap();
        fs::write(&usual, "").unwrap();
        let [ours, usual] = [ours, usual].map(|path| path.metadata().unwrap().permissions());
        assert_eq!(ours, usual);
    }
}
