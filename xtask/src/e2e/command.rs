//! The `n3310` command on whole games.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::setup;

pub fn run(shell: &Shell) -> Result<()> {
    setup::rust_targets(shell, &[setup::PICO_TARGET, setup::WEB_TARGET])?;
    setup::debian_packages(shell, &[setup::NODE, setup::NPM])?;
    Ok(cmd!(shell, "cargo test --package e2e-command --features e2e").run()?)
}
