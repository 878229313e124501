//! The finished games, played right through on every platform, and Bank Shot's budgets.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::setup;

struct Game {
    folder: &'static str,
    replay: &'static str,
}

const BANK_SHOT: Game = Game {
    folder: "games/bank-shot",
    replay: "games/bank-shot/replays/all-levels.replay",
};
const OUTBOX: Game = Game {
    folder: "games/outbox",
    replay: "games/outbox/replays/whole-game.replay",
};

/// Under a tenth of a frame, at 60 frames a second on a Pico.
const MOST_CYCLES_IN_A_FRAME: u64 = 200_000;
const MOST_GZIPPED_PAGE_BYTES: usize = 60_000;

pub fn run(shell: &Shell) -> Result<()> {
    setup::rust_targets(shell, &[setup::PICO_TARGET, setup::WEB_TARGET])?;
    setup::debian_packages(shell, &[setup::NODE, setup::NPM])?;
    let n3310 = setup::n3310_command(shell)?;
    for Game { folder, replay } in [BANK_SHOT, OUTBOX] {
        cmd!(shell, "{n3310} verify {folder} --replay {replay}").run()?;
    }
    check_worst_frame(shell, &n3310, &BANK_SHOT)?;
    check_page_size(shell, &n3310, &BANK_SHOT)
}

fn check_worst_frame(shell: &Shell, n3310: &Path, Game { folder, replay }: &Game) -> Result<()> {
    let profile = cmd!(shell, "{n3310} profile {folder} --board pico-v1 --replay {replay} --json");
    let profile: Value = serde_json::from_str(&profile.read()?)?;
    let cycles = (profile["cycles_worst"].as_u64()).context("the profile has no cycles_worst")?;
    let frame = &profile["worst_frame"];
    println!("{folder}: the worst frame, {frame}, takes {cycles} cycles");
    ensure!(
        cycles <= MOST_CYCLES_IN_A_FRAME,
        "a frame of {folder} may take {MOST_CYCLES_IN_A_FRAME} cycles at most"
    );
    Ok(())
}

fn check_page_size(shell: &Shell, n3310: &Path, Game { folder, .. }: &Game) -> Result<()> {
    let scratch = shell.create_temp_dir()?;
    let page = scratch.path().join("page.html");
    cmd!(shell, "{n3310} build {folder} --web --output {page}").run()?;
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&shell.read_binary_file(&page)?)?;
    let bytes = encoder.finish()?.len();
    ensure!(
        bytes <= MOST_GZIPPED_PAGE_BYTES,
        "the page of {folder} is {bytes} bytes gzipped, and may be {MOST_GZIPPED_PAGE_BYTES} at most"
    );
    Ok(())
}
