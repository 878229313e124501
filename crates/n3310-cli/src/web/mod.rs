//! A game for the browser.

mod packing;

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use flate2::Compression;
use flate2::write::GzEncoder;
use n3310_build::{Platform, Project};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::output;
use crate::script::Script;
use crate::trace::{self, Trace};

/// Writes the page or the zip.
pub fn build(project: &Project, output: Option<&Path>) -> Result<()> {
    let path = match output {
        Some(path) => path.to_owned(),
        None => project
            .output_folder()?
            .join(format!("{}.html", project.name())),
    };
    let is_zip = match output::extension(&path).as_str() {
        "html" | "htm" => false,
        "zip" => true,
        _ => bail!(
            "cannot tell what {} should be\nhelp: end its name in .html, or in .zip for itch.io",
            path.display()
        ),
    };
    let module = fs::read(compile(project)?)?;
    let payload = packing::payload(&n3310_web::contents(&module))?;
    let page = n3310_web::page(project.name(), &payload).into_bytes();
    let download = gzip(&page)?.len();
    let file = if is_zip { zip(&page)? } else { page };
    output::write(&path, &file)?;
    println!(
        "wrote {}: {} bytes, {download} gzipped",
        path.display(),
        file.len()
    );
    Ok(())
}

/// Runs a script on the wasm that the page holds.
pub fn trace(project: &Project, script: &Script) -> Result<Trace> {
    let mut node = Command::new("node");
    node.args(["--input-type=commonjs", "--eval", n3310_web::TRACE_SCRIPT]);
    node.arg(compile(project)?);
    trace::from_process(node, script)
        .context("the wasm runs on Node.js; install it from nodejs.org")
}

fn compile(project: &Project) -> Result<PathBuf> {
    let build = project
        .build(Platform::Web)
        .rustc_argument("-Cstrip=symbols");
    // The linker otherwise pads every address and call to five bytes.
    build
        .rustc_argument("-Clink-arg=--compress-relocations")
        .run()
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// itch.io opens the `index.html` at the top of a zip.
fn zip(page: &[u8]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("index.html", SimpleFileOptions::default())?;
    archive.write_all(page)?;
    Ok(archive.finish()?.into_inner())
}
