//! `n3310 run`.

mod sources;
mod watch;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use n3310_build::Platform;

use crate::game::GameArguments;
use crate::script::ScriptArguments;

/// Play a game. In the window, F1 lists the keys that pause, step and rewind
#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    /// Rebuild when a source or asset file is saved, and carry on at the same moment of play
    #[arg(long)]
    watch: bool,
    /// Play in the terminal, and not in a window
    #[arg(long)]
    terminal: bool,
    /// Write a replay of the run when it ends
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play a replay, and then hand over to you. Your save is left alone
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Play an optimised build, which has no debug keys
    #[arg(long, conflicts_with = "watch")]
    release: bool,
}

/// Runs the verb.
pub fn run(arguments: &Arguments) -> Result<()> {
    // A bad replay is found before the build, which can take minutes.
    let (replay, frames) = (arguments.replay.clone(), Some(1));
    ScriptArguments { replay, frames }.script()?;
    let project = arguments.game.project()?;
    if arguments.watch {
        return watch::watch(&project, &|program| arguments.command(program));
    }
    let platform = if arguments.release {
        Platform::Release
    } else {
        Platform::Debug
    };
    let program = project.build(platform).run()?;
    let status = arguments.command(&program).status();
    let status = status.with_context(|| format!("cannot run {}", program.display()))?;
    ensure!(status.success(), "{} ended with {status}", project.name());
    Ok(())
}

impl Arguments {
    fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.args(self.terminal.then_some("--terminal"));
        for (flag, path) in [("--record", &self.record), ("--replay", &self.replay)] {
            if let Some(path) = path {
                command.arg(flag).arg(path);
            }
        }
        command
    }
}
