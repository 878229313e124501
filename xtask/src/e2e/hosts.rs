//! The desktop and the web: a real window, a real terminal and a real browser.

use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::setup::{self, Package, library, program};

const FOREIGN_DESKTOPS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
/// The first release for which conda-forge has the standard libraries of both.
const CONDA_RUST: &str = "1.96";

/// Each game's folder and program.
const GAMES: [(&str, &str); 3] = [
    ("games/snake", "snake"),
    ("e2e/hosts", "probe"),
    ("e2e/hosts", "sideways"),
];

const PACKAGES: [Package; 4] = [
    setup::CHROMIUM,
    program("x11-xkb-utils", "setxkbmap"),
    program("tmux", "tmux"),
    library("libasound2", "libasound.so.2"),
];

pub fn run(shell: &Shell) -> Result<()> {
    setup::rust_targets(shell, &[setup::WEB_TARGET])?;
    setup::debian_packages(shell, &[&setup::VIRTUAL_DISPLAY[..], &PACKAGES].concat())?;
    setup::npm_packages(shell)?;

    let n3310 = PathBuf::from(shell.var("N3310")?);
    let programs = n3310.parent().context("the command has no folder")?;
    let pages = programs.join("pages");
    cmd!(
        shell,
        "cargo build --package e2e-hosts --package snake --bins"
    )
    .run()?;
    for (folder, name) in GAMES {
        let page = pages.join(name).with_extension("html");
        cmd!(
            shell,
            "{n3310} build {folder} --bin {name} --web --output {page}"
        )
        .run()?;
    }
    let mut tests = shell.read_dir("e2e/hosts")?;
    tests.retain(|path| path.to_string_lossy().ends_with(".test.mjs"));
    // The tests mostly wait, which leaves a core for the check.
    let (other_shell, conda_folder) = (shell.clone(), programs.join("conda-rust"));
    let check = thread::spawn(move || check_foreign_desktops(&other_shell, &conda_folder));
    let outcome = cmd!(shell, "node --test --test-reporter=spec {tests...}").run();
    check.join().expect("the check does not panic")?;
    Ok(outcome?)
}

/// Type-checks the code for Windows and macOS, which no test here can run.
fn check_foreign_desktops(shell: &Shell, conda_folder: &Path) -> Result<()> {
    let targets = FOREIGN_DESKTOPS.map(|target| format!("--target={target}"));
    let mut check = cmd!(shell, "cargo check --package n3310-desktop {targets...}");
    if let Err(missing) = setup::rust_targets(shell, &FOREIGN_DESKTOPS) {
        if !setup::is_on_path("micromamba") {
            return Err(missing);
        }
        let rustc = conda_folder.join("bin/rustc");
        if !rustc.exists() {
            let libraries =
                FOREIGN_DESKTOPS.map(|target| format!("rust-std-{target}={CONDA_RUST}"));
            let create = cmd!(
                shell,
                "micromamba create --quiet --yes --channel conda-forge --prefix {conda_folder}"
            );
            create
                .arg(format!("rust={CONDA_RUST}"))
                .args(libraries)
                .run()?;
        }
        check = check
            .env("RUSTC", rustc)
            .env("CARGO_TARGET_DIR", conda_folder.join("target"));
    }
    Ok(check.run()?)
}
