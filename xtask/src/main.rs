//! The project's chores: `cargo xtask --help`.

mod bench;
mod e2e;
mod import_time;
mod lint;
mod pictures;
mod setup;
mod timings;

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Chore {
    /// Check formatting, clippy on every target, the docs build and the JavaScript's types
    Lint,
    E2e(e2e::Arguments),
    Bench(bench::Arguments),
    Pictures(pictures::Arguments),
    ImportTime(import_time::Arguments),
    Timings(timings::Arguments),
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(""));
    match Chore::parse() {
        Chore::Lint => lint::run(&shell),
        Chore::Timings(arguments) => timings::run(&shell, &arguments),
        Chore::E2e(arguments) => e2e::run(&shell, &arguments),
        Chore::Bench(arguments) => bench::run(&shell, &arguments),
        Chore::Pictures(arguments) => pictures::run(&shell, &arguments),
        Chore::ImportTime(arguments) => import_time::run(&shell, &arguments),
    }
}
