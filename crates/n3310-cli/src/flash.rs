//! `n3310 flash`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::firmware::{self, Board, Firmware};
use crate::game::GameArguments;

/// Where Linux and macOS mount drives: in these folders, or in a folder of the user's within them.
const MOUNT_FOLDERS: [&str; 4] = ["/media", "/run/media", "/mnt", "/Volumes"];

/// Build firmware and copy it to a Pico
///
/// First put the Pico in its boot loader: plug it in while holding BOOTSEL or, if it already runs
/// an n3310 game, the # key. Saves are kept.
#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    /// The board
    #[arg(long, value_name = "NAME")]
    board: Board,
    /// Where the Pico's drive is mounted [default: look for it]
    #[arg(long, value_name = "PATH")]
    drive: Option<PathBuf>,
    #[command(flatten)]
    firmware: firmware::Options,
}

/// Runs the verb.
pub fn run(arguments: &Arguments) -> Result<()> {
    let board = arguments.board;
    let Some(wanted) = board.boot_drive() else {
        bail!(
            "{board} has no boot drive\n\
             help: run `n3310 build --board {board}`, and load the .hex with the Teensy Loader"
        );
    };
    let project = arguments.game.project()?;
    if let Some(drive) = &arguments.drive {
        check_drive(drive, wanted.name())?;
    }
    let firmware = Firmware::compile(&project, board, &arguments.firmware)?;
    // Looked for only now, so that the Pico can be plugged in during the build.
    let drive = match &arguments.drive {
        Some(drive) => drive.clone(),
        None => find_drive(mount_points(), wanted.name())?,
    };
    let path = drive.join(format!("{}.uf2", project.name()));
    copy(&firmware.file()?, &path).with_context(|| format!("cannot write {}", path.display()))?;
    println!("wrote {}\n{}", path.display(), firmware.sizes);
    if board_id(&drive).is_none() && path.exists() {
        println!(
            "note: {} has no INFO_UF2.TXT, so it may not be a Pico",
            drive.display()
        );
    }
    Ok(())
}

/// Writes in place: the drive is not a real file system, and goes away after the last block.
fn copy(bytes: &[u8], path: &Path) -> Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    match file.sync_all() {
        Err(error) if path.exists() => Err(error.into()),
        _ => Ok(()),
    }
}

fn board_id(drive: &Path) -> Option<String> {
    let info = fs::read_to_string(drive.join("INFO_UF2.TXT")).ok()?;
    let id = info
        .lines()
        .find_map(|line| line.strip_prefix("Board-ID:"))?;
    Some(id.trim().to_owned())
}

/// A chip ignores firmware for another, and says nothing.
fn check_drive(drive: &Path, wanted: &str) -> Result<()> {
    let shown = drive.display();
    ensure!(
        drive.is_dir(),
        "{shown} is not a folder\nhelp: name the place where {wanted} is mounted"
    );
    match board_id(drive) {
        Some(id) if id != wanted => bail!(
            "{shown} is the drive {id}, but this board's is {wanted}\n\
             help: a Pico takes --board pico or pico-v1, and a Pico 2 pico2 or pico2-v1"
        ),
        _ => Ok(()),
    }
}

fn mount_points() -> Vec<PathBuf> {
    if cfg!(windows) {
        return ('D'..='Z')
            .map(|letter| format!("{letter}:\\").into())
            .collect();
    }
    let children = |folder: &PathBuf| {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
    };
    let upper: Vec<PathBuf> = MOUNT_FOLDERS
        .map(PathBuf::from)
        .iter()
        .flat_map(children)
        .collect();
    upper
        .iter()
        .flat_map(children)
        .chain(upper.clone())
        .collect()
}

fn find_drive(mut candidates: Vec<PathBuf>, wanted: &str) -> Result<PathBuf> {
    candidates.retain(|folder| board_id(folder).is_some());
    if candidates.len() > 1 {
        candidates.retain(|folder| board_id(folder).is_some_and(|id| id == wanted));
    }
    match &candidates[..] {
        [drive] => check_drive(drive, wanted).map(|()| drive.clone()),
        [] => bail!(
            "no {wanted} drive is mounted\n\
             help: plug the Pico in while holding BOOTSEL, or # if it runs an n3310 game; \
             or name the drive with --drive"
        ),
        [first, second, ..] => bail!(
            "both {} and {} are Picos\nhelp: choose one with --drive",
            first.display(),
            second.display()
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Searches mock drives with these ids, where an empty one is an ordinary disk.
    fn find_pico_among(ids: &[&str]) -> Result<String> {
        let root = tempfile::tempdir()?;
        let mut drives = Vec::new();
        for (index, id) in ids.iter().enumerate() {
            drives.push(root.path().join(index.to_string()));
            fs::create_dir(&drives[index])?;
            if !id.is_empty() {
                let info = format!("UF2 Bootloader v3.0\r\nBoard-ID: {id}\r\n");
                fs::write(drives[index].join("INFO_UF2.TXT"), info)?;
            }
        }
        let found = find_drive(drives, "RPI-RP2")?;
        Ok(found.strip_prefix(root.path())?.display().to_string())
    }

    #[test]
    fn the_one_drive_of_the_right_chip_is_chosen() {
        assert_eq!(find_pico_among(&["", "RP2350", "RPI-RP2"]).unwrap(), "2");
    }

    #[test]
    fn no_drive_the_wrong_chip_and_two_picos_are_each_explained() {
        let refusal = |ids| find_pico_among(ids).unwrap_err().to_string();
        assert!(refusal(&[""]).contains("holding BOOTSEL"));
        assert!(refusal(&["RP2350"]).contains("is the drive RP2350"));
        assert!(refusal(&["RPI-RP2", "RPI-RP2"]).contains("choose one with --drive"));
    }
}
