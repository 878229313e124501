//! The `n3310` command on whole games.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::setup;

pub fn run(shell: &Shell) -> Result<()> {
    setup::rust_targets(shell, &[setup::PICO_TARGET, setup::WEB_TARGET])?;
    setup::debian_packages(shell, &setup::VIRTUAL_DISPLAY)?;
    setup::debian_packages(shell, &[setup::CHROMIUM])?;
    setup::npm_packages(shell)?;
    // The tests share a keyboard, and a target folder in which they would undo each other's builds.
    let test = "cargo test --package e2e-command --features e2e -- --test-threads=1".split(' ');
    // The server must not start afresh in the moment between two windows.
    let server = "--server-args=-noreset -screen 0 1000x800x24";
    Ok(cmd!(shell, "xvfb-run --auto-servernum {server} {test...}").run()?)
}
