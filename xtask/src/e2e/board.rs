//! The firmware, at the pins of an emulated Pico.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::setup::{self, PICO_TARGET, PICO2_TARGET, TEENSY_TARGET};

pub fn run(shell: &Shell) -> Result<()> {
    setup::rust_targets(shell, &[PICO_TARGET, PICO2_TARGET, TEENSY_TARGET])?;
    setup::debian_packages(shell, &[setup::NODE, setup::NPM])?;
    Ok(cmd!(shell, "cargo test --package e2e-board --features e2e").run()?)
}
