use anyhow::{Result, bail};
use xshell::Shell;

pub fn run(_shell: &Shell) -> Result<()> {
    bail!("not built yet")
}
