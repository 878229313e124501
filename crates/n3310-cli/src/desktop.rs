//! `n3310 build --desktop`.

use std::path::Path;

use anyhow::{Result, bail};
use n3310_build::Project;

pub fn build(_project: &Project, _output: Option<&Path>) -> Result<()> {
    bail!("not built yet")
}
