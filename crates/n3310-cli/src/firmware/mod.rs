//! A game for a board.

use std::path::Path;

use anyhow::{Result, bail};
use n3310_build::Project;

use crate::script::Script;
use crate::trace::Trace;

/// The boards that `--board` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Board {
    /// A Pico on the 3310_pico PCB v1
    PicoV1,
}

/// What else `n3310 build --board` takes.
#[derive(Debug, Default, clap::Args)]
pub struct Options {}

/// Writes the image and reports its sizes.
pub fn build(
    _project: &Project,
    _board: Board,
    _options: &Options,
    _output: Option<&Path>,
) -> Result<()> {
    bail!("not built yet")
}

/// Runs a script on the shipped image, on the emulated board.
pub fn trace(_project: &Project, _board: Board, _script: &Script) -> Result<Trace> {
    bail!("not built yet")
}
