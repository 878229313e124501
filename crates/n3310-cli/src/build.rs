//! `n3310 build`.

use std::path::PathBuf;

use anyhow::Result;
use clap::ArgGroup;

use crate::firmware::{self, Board};
use crate::game::GameArguments;
use crate::{desktop, web};

/// Make a web page, firmware or a stand-alone program
#[derive(Debug, clap::Args)]
#[command(group(ArgGroup::new("platform").required(true).args(["web", "board", "desktop"])))]
pub struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    /// One self-contained page (.html), or a zip for itch.io (.zip)
    #[arg(long)]
    web: bool,
    /// Firmware for this board (.uf2; .hex for the Teensy)
    #[arg(long, value_name = "NAME")]
    board: Option<Board>,
    /// A program for this system
    #[arg(long)]
    desktop: bool,
    #[command(flatten)]
    firmware: firmware::Options,
    /// The file to write [default: in target/dist]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// Runs the verb.
pub fn run(arguments: &Arguments) -> Result<()> {
    let project = arguments.game.project()?;
    let output = arguments.output.as_deref();
    match arguments.board {
        Some(board) => firmware::build(&project, board, &arguments.firmware, output),
        None if arguments.web => web::build(&project, output),
        None => desktop::build(&project, output),
    }
}
