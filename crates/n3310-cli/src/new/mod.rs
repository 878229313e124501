//! `n3310 new`.

mod engine;
mod name;

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::TempPath;

use engine::Engine;

/// Start a game: a small playable one, with assets and tests
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The folder to make it in, whose name becomes the game's
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Take the engine from here [default: where this command was installed from]
    #[arg(long, value_name = "PATH_OR_GIT_URL")]
    engine: Option<String>,
}

// Two are stored under other names, which cargo and git would otherwise act on.
const TEXT_FILES: [(&str, &str); 7] = [
    ("Cargo.toml", include_str!("../../template/manifest.toml")),
    (".gitignore", include_str!("../../template/gitignore")),
    ("README.md", include_str!("../../template/README.md")),
    ("src/lib.rs", include_str!("../../template/src/lib.rs")),
    ("src/main.rs", include_str!("../../template/src/main.rs")),
    (
        "tests/play.rs",
        include_str!("../../template/tests/play.rs"),
    ),
    (
        "assets/chime.rtttl",
        include_str!("../../template/assets/chime.rtttl"),
    ),
];
const HERO: (&str, &[u8]) = (
    "assets/hero.png",
    include_bytes!("../../template/assets/hero.png"),
);

/// Runs the verb.
pub fn run(arguments: &Arguments) -> Result<()> {
    let folder = &arguments.folder;
    let engine = match &arguments.engine {
        Some(place) => Engine::at(place)?,
        None => Engine::of_this_command(),
    };
    let absolute = path::absolute(folder)?;
    let title = absolute
        .file_name()
        .context("name a folder for the game, such as `my-game`")?;
    let files = files(&title.to_string_lossy(), &engine);

    if let Some((name, _)) = files
        .iter()
        .find(|(name, _)| folder.join(name).symlink_metadata().is_ok())
    {
        bail!(
            "{} already exists, so nothing was written\nhelp: choose a new folder",
            folder.join(name).display()
        );
    }
    create_all(folder, &files)?;
    println!(
        "made a game in {}; to play it, run `cargo run` there",
        folder.display()
    );
    Ok(())
}

fn files(title: &str, engine: &Engine) -> Vec<(&'static str, Vec<u8>)> {
    let package = name::package_name(title);
    // Games on itch.io share one storage, and a jam has many with the same name.
    let id = format!(
        "{package}-{:08x}",
        RandomState::new().hash_one(title) as u32
    );
    // The user's own text goes in last, and one piece to a file, so it is never itself replaced.
    let fill = |text: &str| {
        let text = text
            .replace("PACKAGE_NAME", &package)
            .replace("CRATE_NAME", &package.replace('-', "_"))
            .replace("GAME_ID", &id);
        if text.contains("GAME_TITLE") {
            text.replace("GAME_TITLE", &format!("{title:?}"))
        } else {
            text.replace("ENGINE_SOURCE", &engine.to_toml())
        }
    };
    let texts = TEXT_FILES
        .into_iter()
        .map(|(name, text)| (name, fill(text).into_bytes()));
    texts.chain([(HERO.0, HERO.1.to_vec())]).collect()
}

/// Leaves no file behind if one fails, since they would be in the way of the next try.
fn create_all(folder: &Path, files: &[(&str, Vec<u8>)]) -> Result<()> {
    let mut created = Vec::new();
    for (name, bytes) in files {
        let path = folder.join(name);
        let mut create = || {
            fs::create_dir_all(path.with_file_name(""))?;
            let mut file = File::create_new(&path)?;
            created.push(TempPath::try_from_path(&path)?);
            file.write_all(bytes)
        };
        create().with_context(|| format!("cannot create {}", path.display()))?;
    }
    for path in created {
        path.keep()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_takes_back_the_files_before_it() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("assets"), "in the way").unwrap();
        let files = [("Cargo.toml", vec![]), ("assets/hero.png", vec![])];
        assert!(create_all(folder.path(), &files).is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
