//! The arguments that say which game a verb is for.

use std::path::PathBuf;

use anyhow::Result;
use n3310_build::{Program, Project};

/// A game's folder, and the program in it.
#[derive(Debug, clap::Args)]
pub struct GameArguments {
    /// The game's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Use one of the package's examples
    #[arg(long, value_name = "NAME", conflicts_with = "bin")]
    example: Option<String>,
    /// Use this program, if the package has several
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
}

impl GameArguments {
    /// Finds the game.
    pub fn project(&self) -> Result<Project> {
        let example = self.example.clone().map(Program::Example);
        let program = example.or(self.bin.clone().map(Program::Bin));
        Project::open(&self.folder, &program.unwrap_or_default())
    }
}
