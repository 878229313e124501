//! Packs a game's wasm to about 70% of what gzip leaves, and builds the module that unpacks it.

mod coder;
mod model;
// Named only so that rustfmt finds it.
#[cfg(false)]
mod unpacker;

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use self::coder::Coder;

const SOURCES: [(&str, &str); 3] = [
    ("unpacker.rs", include_str!("unpacker.rs")),
    ("coder.rs", include_str!("coder.rs")),
    ("model.rs", include_str!("model.rs")),
];

pub fn pack(module: &[u8]) -> Vec<u8> {
    new_coder().pack(module)
}

#[allow(unsafe_code, reason = "a coder is too large to be made on the stack")]
fn new_coder() -> Box<Coder> {
    // SAFETY: a coder is made of numbers, and all zeros is its starting state.
    unsafe { Box::new_zeroed().assume_init() }
}

/// Compiles the unpacker from the same source as [`pack`].
pub fn unpacker() -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    for (name, source) in SOURCES {
        fs::write(folder.path().join(name), source)?;
    }
    let module = folder.path().join("unpacker.wasm");
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc
        .arg(folder.path().join(SOURCES[0].0))
        .arg("-o")
        .arg(&module);
    rustc.args([
        "--edition=2024",
        "--crate-type=cdylib",
        "--target=wasm32-unknown-unknown",
    ]);
    rustc.args([
        "-Copt-level=s",
        "-Clto",
        "-Cstrip=symbols",
        "-Clink-arg=--compress-relocations",
    ]);
    ensure!(
        rustc.status().context("cannot run rustc")?.success(),
        "the unpacker did not compile"
    );
    Ok(fs::read(module)?)
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    fn unpack(packed: &[u8], length: usize) -> Vec<u8> {
        let (mut coder, mut window, stream) = (new_coder(), 0, RefCell::new(packed.iter()));
        let read = || *stream.borrow_mut().next().unwrap();
        (0..length)
            .map(|_| coder.unpack(&mut window, read))
            .collect()
    }

    #[test]
    fn text_runs_and_noise_come_back_as_they_were() {
        let noise = (0..2000_u32).map(|index| (index.pow(2).wrapping_mul(0x9e37_79b9) >> 24) as u8);
        for bytes in [
            SOURCES[2].1.into(),
            vec![0; 3000],
            vec![0xff; 3000],
            noise.collect(),
            vec![],
        ] {
            assert_eq!(unpack(&pack(&bytes), bytes.len()), bytes);
        }
    }

    #[test]
    fn bytes_past_the_limit_follow_as_they_are() {
        let bytes = [SOURCES[1].1.as_bytes(), &[7; coder::PACKED_BYTES]].concat();
        let packed = pack(&bytes);
        assert!(packed.ends_with(&bytes[coder::PACKED_BYTES..]));
        assert_eq!(unpack(&packed, bytes.len()), bytes);
    }
}
