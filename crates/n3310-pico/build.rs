//! Puts the chip's linker scripts where the linker will find them.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    let memory = match env::var("TARGET").as_deref() {
        Ok("thumbv6m-none-eabi") => include_str!("link/rp2040.x"),
        Ok("thumbv8m.main-none-eabihf") => include_str!("link/rp2350.x"),
        _ => return Ok(()),
    };
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("memory.x"), memory)?;
    fs::write(folder.join("n3310.x"), include_str!("link/n3310.x"))?;
    println!("cargo::rustc-link-search={}", folder.display());
    println!("cargo::rerun-if-changed=link");
    Ok(())
}
