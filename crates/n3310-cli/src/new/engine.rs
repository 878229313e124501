//! Where a new game takes the engine from.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::Value;

#[derive(Debug, PartialEq)]
pub enum Engine {
    Folder(PathBuf),
    Git {
        url: String,
        revision: Option<String>,
    },
    Registry,
}

impl Engine {
    /// A git URL, a checkout of the engine, or its `n3310` crate.
    pub fn at(place: &str) -> Result<Self> {
        if place.contains("://") {
            return Ok(Self::Git {
                url: place.to_owned(),
                revision: None,
            });
        }
        // Cargo does not take git's short form of an SSH address.
        if let Some((host, path)) = place
            .split_once(':')
            .filter(|(host, _)| host.starts_with("git@"))
        {
            return Ok(Self::Git {
                url: format!("ssh://{host}/{path}"),
                revision: None,
            });
        }
        let candidates = [Path::new(place).join("crates/n3310"), place.into()];
        candidates.iter().find_map(|folder| Self::in_folder(folder)).with_context(|| {
            format!("{place} does not hold the engine\nhelp: give --engine a checkout of n3310, or its git URL")
        })
    }

    /// The source that this very command was built from, so that the two always match.
    pub fn of_this_command() -> Self {
        let beside_our_source = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("n3310");
        installed_package()
            .and_then(|package| Self::from_git_package(&package))
            .or_else(|| Self::in_folder(&beside_our_source))
            .unwrap_or(Self::Registry)
    }

    /// The keys of a dependency in Cargo.toml.
    pub fn to_toml(&self) -> String {
        // A JSON string is a TOML string too.
        let quoted = |text: &str| Value::from(text).to_string();
        match self {
            Self::Folder(folder) => format!("path = {}", quoted(&folder.to_string_lossy())),
            Self::Git {
                url,
                revision: None,
            } => format!("git = {}", quoted(url)),
            Self::Git {
                url,
                revision: Some(revision),
            } => format!("git = {}, rev = {}", quoted(url), quoted(revision)),
            Self::Registry => format!("version = {}", quoted(env!("CARGO_PKG_VERSION"))),
        }
    }

    fn in_folder(folder: &Path) -> Option<Self> {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).ok()?;
        manifest
            .lines()
            .find(|line| line.trim() == r#"name = "n3310""#)?;
        Some(Self::Folder(std::path::absolute(folder).ok()?))
    }

    /// Reads `n3310-cli 0.1.0 (git+URL?branch=NAME#COMMIT)`.
    fn from_git_package(package: &str) -> Option<Self> {
        let source = package.split_once("(git+")?.1.strip_suffix(')')?;
        let (address, commit) = source.rsplit_once('#')?;
        let url = address.split('?').next()?.to_owned();
        Some(Self::Git {
            url,
            revision: Some(commit.to_owned()),
        })
    }
}

/// How `cargo install` recorded this command, if it installed it.
fn installed_package() -> Option<String> {
    let root = env::current_exe().ok()?.ancestors().nth(2)?.to_owned();
    let record: Value = serde_json::from_slice(&fs::read(root.join(".crates2.json")).ok()?).ok()?;
    let mut packages = record["installs"].as_object()?.keys();
    packages
        .find(|package| package.starts_with("n3310-cli "))
        .cloned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_install_from_a_branch_pins_its_commit() {
        let engine = Engine::from_git_package(
            "n3310-cli 0.1.0 (git+https://example.org/n3310?branch=next#0a1b)",
        );
        assert_eq!(
            engine.unwrap().to_toml(),
            r#"git = "https://example.org/n3310", rev = "0a1b""#
        );
    }

    #[test]
    fn a_short_ssh_address_becomes_a_url() {
        let engine = Engine::at("git@example.org:ada/n3310.git").unwrap();
        assert_eq!(
            engine.to_toml(),
            r#"git = "ssh://git@example.org/ada/n3310.git""#
        );
    }
}
