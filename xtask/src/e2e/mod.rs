//! The tests that need more than Rust. Each area first sets up what it needs.

mod board;
mod command;
mod games;
mod hosts;

use anyhow::Result;
use clap::ValueEnum;
use xshell::Shell;

use crate::setup;

/// Run the end-to-end tests, installing what they need
#[derive(clap::Args)]
pub struct Arguments {
    /// The areas to test [default: all]
    areas: Vec<Area>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Area {
    /// `n3310 capture` and `verify` on whole games
    Command,
    /// A real window under Xvfb, a terminal, and Chromium
    Hosts,
    /// Whole replays of the games on every platform, and Bank Shot's budgets
    Games,
    /// The firmware, at the pins of an emulated Pico
    Board,
}

pub fn run(shell: &Shell, arguments: &Arguments) -> Result<()> {
    // Tests find the command here.
    shell.set_var("N3310", setup::n3310_command(shell)?);
    let areas = if arguments.areas.is_empty() {
        Area::value_variants()
    } else {
        &arguments.areas
    };
    areas.iter().try_for_each(|area| match area {
        Area::Command => command::run(shell),
        Area::Board => board::run(shell),
        Area::Hosts => hosts::run(shell),
        Area::Games => games::run(shell),
    })
}
