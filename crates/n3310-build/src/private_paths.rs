//! Panic messages hold source paths. These flags keep the author's folders out of what they ship.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use crate::Project;

const ENCODED_FLAGS: &str = "CARGO_ENCODED_RUSTFLAGS";

pub fn hide(cargo: &mut Command, project: &Project, triple: &str) {
    let flags = folders(project).map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    // Cargo takes flags from one source only, and the environment outranks its configuration.
    if let Some(own) = flags_from_environment() {
        let all: Vec<String> = own.into_iter().chain(flags).collect();
        cargo.env(ENCODED_FLAGS, all.join("\x1f"));
    } else {
        let list = serde_json::Value::from_iter(flags);
        cargo
            .arg("--config")
            .arg(format!("target.\"{triple}\".rustflags = {list}"));
    }
}

/// Outermost first, because rustc uses the last prefix that matches.
fn folders(project: &Project) -> impl Iterator<Item = PathBuf> {
    let home = env::home_dir();
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(home.as_ref()?.join(".cargo")));
    let downloads =
        ["registry/src", "git/checkouts"].map(|part| Some(cargo_home.as_ref()?.join(part)));
    let known = [home].into_iter().chain(downloads).flatten();
    let mut folders: Vec<PathBuf> = known.chain(project.source_roots.clone()).collect();
    folders.sort();
    folders.dedup();
    folders.into_iter()
}

fn flags_from_environment() -> Option<Vec<String>> {
    let (flags, separator) = match env::var(ENCODED_FLAGS) {
        Ok(flags) => (flags, '\x1f'),
        Err(_) => (env::var("RUSTFLAGS").ok()?, ' '),
    };
    Some(
        flags
            .split(separator)
            .filter(|flag| !flag.is_empty())
            .map(str::to_owned)
            .collect(),
    )
}
