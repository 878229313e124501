//! `n3310 convert`.

use anyhow::{Result, bail};

/// Not built yet
#[derive(Debug, clap::Args)]
pub struct Arguments {}

/// Runs the verb.
pub fn run(_arguments: &Arguments) -> Result<()> {
    bail!("not built yet")
}
