//! Output files, which are whole or else as they were.

use std::fs::File;
use std::io::{BufWriter, Seek};
use std::path::Path;

use anyhow::{Context, Result};
use n3310_capture::{draft_file, replace_file};

/// Replaces the file at `path` with these bytes, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace_file(path, bytes).with_context(|| failure(path))
}

/// Replaces the file at `path` with what `fill` writes, unless that fails or is interrupted.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<&File>) -> Result<()>,
) -> Result<()> {
    let replace = || -> Result<()> {
        let draft = draft_file(path)?;
        let mut writer = BufWriter::new(&draft);
        fill(&mut writer)?;
        // Seeking flushes the buffer.
        writer.rewind()?;
        Ok(replace_file(path, &draft)?)
    };
    replace().with_context(|| failure(path))
}

fn failure(path: &Path) -> String {
    format!("{} was not written", path.display())
}

/// The path's extension in lower case; empty if it has none.
pub fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}
