//! Puts rp2040js and the harness in the user's cache folder.

use crate::{Error, Result};
use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    process::Command,
};

const PACKAGE: &str = "rp2040js@1.4.3";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../harness/", $name)))),*]
    };
}

const HARNESS: &[(&str, &str)] = embed![
    "boot-rom.mjs",
    "flash.mjs",
    "key-matrix.mjs",
    "lcd-bus.mjs",
    "machine.mjs",
    "main.mjs",
    "pin-probe.mjs",
    "power-supply.mjs",
    "silicon.mjs",
    "usb-serial.mjs",
];

/// Makes the emulator ready to run, and returns the path of its main script.
///
/// Starting a [`Chip`](crate::Chip) does this too; call it earlier to learn of a missing Node.js
/// before a long build. Any number of programs may call it at once.
pub fn install() -> Result<PathBuf> {
    let node = Command::new("node").arg("--version").output();
    node.map_err(Error::starting("node"))?;

    let cache = dirs::cache_dir().ok_or(Error::NoCacheFolder)?;
    let folder = cache.join("n3310").join(PACKAGE.replace('@', "-"));
    fs::create_dir_all(&folder).map_err(Error::file(&folder))?;
    let lock = File::create(folder.join("lock")).map_err(Error::file(&folder))?;
    lock.lock().map_err(Error::file(&folder))?;

    fill_once(&folder.join("node_modules"), || fetch_package(&folder))?;
    // Named by its contents, so that two versions of n3310 can share the package.
    let mut hasher = DefaultHasher::new();
    HARNESS.hash(&mut hasher);
    let harness = folder.join(format!("harness-{:016x}", hasher.finish()));
    fill_once(&harness, || write_harness(&harness))?;
    Ok(harness.join("main.mjs"))
}

/// Runs `fill` unless an earlier run got to its end.
fn fill_once(folder: &Path, fill: impl FnOnce() -> Result<()>) -> Result<()> {
    let complete = folder.join(".complete");
    if complete.exists() {
        return Ok(());
    }
    if folder.exists() {
        fs::remove_dir_all(folder).map_err(Error::file(folder))?;
    }
    fill()?;
    fs::write(&complete, "").map_err(Error::file(&complete))
}

fn fetch_package(folder: &Path) -> Result<()> {
    let npm = Command::new(NPM)
        .args(["install", PACKAGE, "--no-save", "--ignore-scripts"])
        .args(["--no-audit", "--no-fund", "--prefix"])
        .arg(folder)
        .output()
        .map_err(Error::starting(NPM))?;
    if npm.status.success() {
        return Ok(());
    }
    Err(Error::Fetch {
        package: PACKAGE,
        output: String::from_utf8_lossy(&npm.stderr).trim().to_owned(),
    })
}

fn write_harness(folder: &Path) -> Result<()> {
    fs::create_dir(folder).map_err(Error::file(folder))?;
    HARNESS.iter().try_for_each(|(name, source)| {
        fs::write(folder.join(name), source).map_err(Error::file(folder))
    })
}
