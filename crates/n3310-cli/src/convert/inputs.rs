//! The files that the arguments name.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use n3310_assets::{Kind, mask_path};
use same_file::is_same_file;

use super::Target;
use crate::output::extension;

pub(super) struct Input {
    pub path: PathBuf,
    /// Its path within the folder that was named, or else its file name.
    pub name: PathBuf,
}

/// Files as they are named, and from folders the assets that `target` can be made of.
pub(super) fn gather(
    paths: &[PathBuf],
    target: Option<Target>,
    output: &Path,
) -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    for path in paths {
        if !path.is_dir() {
            inputs.push(Input {
                path: path.clone(),
                name: path.file_name().unwrap_or_default().into(),
            });
            continue;
        }
        let wanted = |name: &PathBuf| {
            Kind::from_extension(name).is_some_and(|kind| {
                target
                    .and_then(Target::source)
                    .is_none_or(|source| source == kind)
            })
        };
        let names: Vec<PathBuf> = walk(path, Path::new(""), output)?
            .into_iter()
            .filter(wanted)
            .collect();
        ensure!(
            !names.is_empty(),
            "{} has no files to convert\nhelp: name a file itself if its extension is unusual",
            path.display()
        );
        inputs.extend(names.into_iter().map(|name| Input {
            path: path.join(&name),
            name,
        }));
    }
    Ok(inputs)
}

/// In order of name. It leaves out hidden files, linked folders, earlier output, and masks, which
/// are read with their images.
fn walk(root: &Path, folder: &Path, output: &Path) -> Result<Vec<PathBuf>> {
    let path = root.join(folder);
    let entries = fs::read_dir(&path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.with_context(|| format!("{} cannot be read", path.display()))?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.sort_by_key(fs::DirEntry::file_name);
    let netpbm = entries
        .iter()
        .map(fs::DirEntry::path)
        .filter(|path| matches!(extension(path).as_str(), "pbm" | "pgm" | "ppm" | "pnm"));
    let masks: Vec<PathBuf> = netpbm.map(|image| mask_path(&image)).collect();
    let mut names = Vec::new();
    for entry in entries {
        let name = folder.join(entry.file_name());
        if !entry.file_type()?.is_dir() {
            names.extend((!masks.contains(&entry.path())).then_some(name));
        } else if !is_same_file(entry.path(), output).unwrap_or(false) {
            names.extend(walk(root, &name, output)?);
        }
    }
    Ok(names)
}
