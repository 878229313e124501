//! A game for the browser.

use std::path::Path;

use anyhow::{Result, bail};
use n3310_build::Project;

use crate::script::Script;
use crate::trace::Trace;

/// Writes the page or the zip.
pub fn build(_project: &Project, _output: Option<&Path>) -> Result<()> {
    bail!("not built yet")
}

/// Runs a script on the wasm that the page holds.
pub fn trace(_project: &Project, _script: &Script) -> Result<Trace> {
    bail!("not built yet")
}
