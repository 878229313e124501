//! `n3310 build --desktop`.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use n3310_build::{Platform, Project};

use crate::output;

/// Makes Windows start the program without a console. The attribute that does this would have to
/// stand in every game's `main.rs`, and would hide the output of `cargo run` too.
const NO_CONSOLE: &[&str] = if cfg!(all(windows, target_env = "msvc")) {
    &[
        "-Clink-arg=/SUBSYSTEM:WINDOWS",
        "-Clink-arg=/ENTRY:mainCRTStartup",
    ]
} else if cfg!(windows) {
    &["-Clink-arg=-Wl,--subsystem,windows"]
} else {
    &[]
};

/// Writes a program for this system that needs no other file.
pub fn build(project: &Project, output: Option<&Path>) -> Result<()> {
    let path = match output {
        Some(path) => path.to_owned(),
        None => project
            .output_folder()?
            .join(format!("{}{EXE_SUFFIX}", project.name())),
    };
    let build = project
        .build(Platform::Desktop)
        .rustc_argument("-Cstrip=symbols");
    let built = NO_CONSOLE
        .iter()
        .fold(build, |build, flag| build.rustc_argument(flag))
        .run()?;
    let program = fs::read(&built)?;
    output::write(&path, &program)?;
    fs::set_permissions(&path, built.metadata()?.permissions())
        .with_context(|| format!("cannot make {} executable", path.display()))?;
    println!("wrote {}: {} bytes", path.display(), program.len());
    Ok(())
}
