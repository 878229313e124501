//! Installs what a chore needs, or says exactly what to install.

use std::env;
use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use n3310_build::{is_target_installed, require_target};
use xshell::{Shell, cmd};

pub const PICO_TARGET: &str = "thumbv6m-none-eabi";
pub const PICO2_TARGET: &str = "thumbv8m.main-none-eabihf";
pub const TEENSY_TARGET: &str = "thumbv7em-none-eabihf";
pub const WEB_TARGET: &str = "wasm32-unknown-unknown";

pub const NODE: Package = program("nodejs", "node");
pub const NPM: Package = program("npm", "npm");
pub const CHROMIUM: Package = program("chromium", "chromium");
/// What it takes to open a window with no screen, and to press keys in it.
pub const VIRTUAL_DISPLAY: [Package; 8] = [
    program("xvfb", "Xvfb"),
    program("xauth", "xauth"),
    program("xdotool", "xdotool"),
    library("libegl1", "libEGL.so.1"),
    library("libegl-mesa0", "libEGL_mesa.so.0"),
    library("libxkbcommon-x11-0", "libxkbcommon-x11.so.0"),
    library("libxcursor1", "libXcursor.so.1"),
    library("libxi6", "libXi.so.6"),
];

/// Something to install, under its Debian name.
#[derive(Clone, Copy)]
pub enum Package {
    /// It is there if this program is on the path.
    Program {
        name: &'static str,
        program: &'static str,
    },
    /// It is there if the loader knows this library, such as `libEGL.so.1`.
    Library {
        name: &'static str,
        library: &'static str,
    },
}

pub const fn program(name: &'static str, program: &'static str) -> Package {
    Package::Program { name, program }
}

pub const fn library(name: &'static str, library: &'static str) -> Package {
    Package::Library { name, library }
}

impl Package {
    fn name_if_missing(self, shell: &Shell) -> Option<&'static str> {
        match self {
            Self::Program { name, program } => (!is_on_path(program)).then_some(name),
            Self::Library { name, library } => {
                let known = cmd!(shell, "/sbin/ldconfig --print-cache")
                    .read()
                    .unwrap_or_default();
                (!known.contains(library)).then_some(name)
            }
        }
    }
}

pub fn is_on_path(program: &str) -> bool {
    which::which(program).is_ok()
}

/// Chores may run side by side, and installers may not.
fn wait_for_turn() -> Result<File> {
    let file = File::create(env::current_exe()?.with_file_name("setup.lock"))?;
    file.lock()?;
    Ok(file)
}

pub fn rust_targets(shell: &Shell, triples: &[&str]) -> Result<()> {
    let _turn = wait_for_turn()?;
    for triple in triples {
        if !is_target_installed(triple)? && is_on_path("rustup") {
            cmd!(shell, "rustup target add {triple}").run()?;
        }
        require_target(triple)?;
    }
    Ok(())
}

/// Installs the missing packages as root on Debian. Anyone else is told which they are.
pub fn debian_packages(shell: &Shell, packages: &[Package]) -> Result<()> {
    let _turn = wait_for_turn()?;
    let missing: Vec<&str> = packages
        .iter()
        .filter_map(|package| package.name_if_missing(shell))
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    if !is_on_path("apt-get") || cmd!(shell, "id -u").read()? != "0" {
        bail!(
            "install these, or your system's equivalents:\n  sudo apt-get install {}",
            missing.join(" ")
        );
    }
    cmd!(shell, "apt-get update --quiet").run()?;
    let install = cmd!(
        shell,
        "apt-get install --quiet --yes --no-install-recommends {missing...}"
    );
    Ok(install.env("DEBIAN_FRONTEND", "noninteractive").run()?)
}

/// Installs the development tools in package.json.
pub fn npm_packages(shell: &Shell) -> Result<()> {
    debian_packages(shell, &[NODE, NPM])?;
    let _turn = wait_for_turn()?;
    Ok(cmd!(shell, "npm install --no-audit --no-fund --ignore-scripts").run()?)
}

/// Builds the command and the examples, and returns their folder. It reuses the build of the tests:
/// any other choice of packages has other features, and so compiles many crates again.
pub fn programs(shell: &Shell) -> Result<PathBuf> {
    cmd!(shell, "cargo test --workspace --no-run").run()?;
    let xtask = env::current_exe().context("cannot find the target folder")?;
    Ok(xtask.with_file_name(""))
}

/// Builds the `n3310` command and returns its path.
pub fn n3310_command(shell: &Shell) -> Result<PathBuf> {
    let folder = programs(shell)?;
    let [built, copy] = ["n3310", "n3310-checkout"]
        .map(|name| folder.join(name).with_extension(env::consts::EXE_EXTENSION));
    // The tests of `cargo install` put other builds in the first place.
    shell.copy_file(built, &copy)?;
    Ok(copy)
}
