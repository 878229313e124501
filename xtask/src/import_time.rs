use anyhow::{Result, bail};
use xshell::Shell;

/// Not built yet
#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_shell: &Shell, _arguments: &Arguments) -> Result<()> {
    bail!("not built yet")
}
