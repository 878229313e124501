//! The finished games, played right through on every platform, and Bank Shot's budgets.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::setup;

const BANK_SHOT: &str = "games/bank-shot";
/// Under a tenth of a frame, at 60 frames a second on a Pico.
const MOST_CYCLES_IN_A_FRAME: u64 = 200_000;
const MOST_GZIPPED_PAGE_BYTES: usize = 60_000;

pub fn run(shell: &Shell) -> Result<()> {
    setup::rust_targets(shell, &[setup::PICO_TARGET, setup::WEB_TARGET])?;
    setup::debian_packages(shell, &[setup::NODE, setup::NPM])?;
    verify(shell, "games/outbox", "whole-game")?;

    let cycles = verify(shell, BANK_SHOT, "all-levels")?;
    ensure!(
        cycles <= MOST_CYCLES_IN_A_FRAME,
        "a frame of Bank Shot may take {MOST_CYCLES_IN_A_FRAME} cycles at most"
    );
    ensure!(
        gzipped_page_bytes(shell, BANK_SHOT)? <= MOST_GZIPPED_PAGE_BYTES,
        "Bank Shot's page may be {MOST_GZIPPED_PAGE_BYTES} bytes at most"
    );
    Ok(())
}

/// Returns the cycles of the firmware's worst frame.
fn verify(shell: &Shell, game: &str, replay: &str) -> Result<u64> {
    let n3310 = shell.var("N3310")?;
    let replay = format!("{game}/replays/{replay}.replay");
    let report = cmd!(shell, "{n3310} verify {game} --replay {replay} --json").read()?;
    let report: Value = serde_json::from_str(&report)?;
    println!("{game}: {report}");
    report["cycles_worst"]
        .as_u64()
        .context("the report has no cycles_worst")
}

fn gzipped_page_bytes(shell: &Shell, game: &str) -> Result<usize> {
    let n3310 = shell.var("N3310")?;
    let scratch = shell.create_temp_dir()?;
    let page = scratch.path().join("page.html");
    cmd!(shell, "{n3310} build {game} --web --output {page}").run()?;
    let bytes = cmd!(shell, "gzip -9 --stdout {page}")
        .output()?
        .stdout
        .len();
    println!("{game}: the page is {bytes} bytes gzipped");
    Ok(bytes)
}
