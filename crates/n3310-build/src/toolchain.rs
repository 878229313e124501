use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// A cargo command: the one that started this program, if one did.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// Whether the standard library for a target is there. Asks rustc, as not everyone has rustup.
pub fn is_target_installed(triple: &str) -> Result<bool> {
    let libraries = rustc_print(&["target-libdir", "--target", triple])?;
    Ok(PathBuf::from(libraries).is_dir())
}

/// Fails, with the command that installs it, unless a target is there.
pub fn require_target(triple: &str) -> Result<()> {
    ensure!(
        is_target_installed(triple)?,
        "the Rust target {triple} is not installed\nhelp: run `rustup target add {triple}`"
    );
    Ok(())
}

pub(crate) fn host_triple() -> Result<String> {
    rustc_print(&["host-tuple"])
}

fn rustc_print(request: &[&str]) -> Result<String> {
    let output = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
        .arg("--print")
        .args(request)
        .output()
        .context("cannot run rustc; install Rust from https://rustup.rs")?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}
