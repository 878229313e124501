use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use cargo_metadata::{Error, Metadata, MetadataCommand, Package, Target};

use crate::{Build, Platform};

/// Which of a package's programs to build.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Program {
    /// The one that `cargo run` runs.
    #[default]
    Main,
    /// The binary with this name.
    Bin(String),
    /// The example with this name.
    Example(String),
}

/// A game's package, and the program in it.
#[derive(Clone, Debug)]
pub struct Project {
    pub(crate) folder: PathBuf,
    pub(crate) target: Target,
    pub(crate) package: String,
    /// The folders that hold path dependencies and generated code. Cargo names the workspace's own
    /// files by relative paths.
    pub(crate) source_roots: Vec<PathBuf>,
    output_folder: PathBuf,
}

impl Project {
    /// Finds the game that `cargo run` would run in `folder`, or another of its programs.
    pub fn open(folder: &Path, program: &Program) -> Result<Self> {
        let shown = folder.display();
        ensure!(
            folder.is_dir(),
            "{shown} is not a folder\nhelp: name the folder that has the game's Cargo.toml"
        );
        let metadata = MetadataCommand::new()
            .current_dir(folder)
            .no_deps()
            .exec()
            .map_err(|error| match error {
                Error::Io(error) => {
                    anyhow!("cannot run cargo: {error}\nhelp: install Rust from https://rustup.rs")
                }
                Error::CargoMetadata { stderr } => anyhow!(
                    "cargo cannot read a game in `{shown}`: {}",
                    stderr.trim().trim_start_matches("error: ")
                ),
                error => error.into(),
            })?;
        let package = only_package(&metadata, folder)?;
        let dependencies = package
            .dependencies
            .iter()
            .filter_map(|dependency| dependency.path.as_ref()?.parent());
        Ok(Self {
            folder: package.manifest_path.with_file_name("").into(),
            target: find_target(package, program)?.clone(),
            package: package.name.to_string(),
            source_roots: dependencies
                .chain([&*metadata.target_directory])
                .map(PathBuf::from)
                .collect(),
            output_folder: metadata.target_directory.join("dist").into(),
        })
    }

    /// The program's name.
    pub fn name(&self) -> &str {
        &self.target.name
    }

    /// The folder that has the game's `Cargo.toml`.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The folder under `target` for what we make. It exists once this returns.
    pub fn output_folder(&self) -> Result<&Path> {
        let folder = &self.output_folder;
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(folder)
    }

    /// Prepares a build; [`Build::run`] does it.
    pub fn build(&self, platform: Platform) -> Build<'_> {
        Build::new(self, platform)
    }
}

fn only_package<'a>(metadata: &'a Metadata, folder: &Path) -> Result<&'a Package> {
    match metadata.workspace_default_packages()[..] {
        [package] => Ok(package),
        ref packages => {
            let names: Vec<&str> = packages
                .iter()
                .map(|package| package.name.as_str())
                .collect();
            bail!(
                "{} is a workspace of several packages\nhelp: name the folder of one: {}",
                folder.display(),
                names.join(", ")
            )
        }
    }
}

fn find_target<'a>(package: &'a Package, program: &Program) -> Result<&'a Target> {
    let (name, is_example) = match program {
        Program::Main => (package.default_run.as_ref(), false),
        Program::Bin(name) => (Some(name), false),
        Program::Example(name) => (Some(name), true),
    };
    let programs = || {
        package
            .targets
            .iter()
            .filter(|target| target.is_bin() || target.is_example())
    };
    let mut matches = programs().filter(|target| {
        target.is_example() == is_example && name.is_none_or(|name| *name == target.name)
    });
    if let (Some(target), None) = (matches.next(), matches.next()) {
        return Ok(target);
    }
    let manifest = &package.manifest_path;
    let choices: Vec<String> = programs()
        .map(|target| format!("{} {}", flag(target), target.name))
        .collect();
    ensure!(
        !choices.is_empty(),
        "{manifest} has no program\nhelp: add a src/main.rs that calls `n3310::main!`"
    );
    let problem = name.map_or("does not say which program to run".to_owned(), |name| {
        format!("has no `{name}`")
    });
    bail!(
        "{manifest} {problem}\nhelp: choose one of {}",
        choices.join(", ")
    )
}

/// Cargo's flag for selecting a program, which is ours too.
pub(crate) fn flag(target: &Target) -> &'static str {
    if target.is_example() {
        "--example"
    } else {
        "--bin"
    }
}
