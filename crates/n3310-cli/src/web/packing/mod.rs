//! Packs a page's contents to about three quarters of what gzip leaves.

mod model;
// Named only so that rustfmt finds it.
#[cfg(false)]
mod unpacker;

use std::io::Write;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use n3310_web::Payload;

use self::model::{HISTORIES, Interval, Model};

/// Unpacking holds up the game's start, so bytes past these are only gzipped.
const MOST_PACKED_BYTES: usize = 256 << 10;

/// The contents in the form that the page's loader reads.
pub fn payload(contents: &[u8]) -> Result<Payload> {
    let unpacker = compile_unpacker()?;
    let (head, tail) = contents.split_at(contents.len().min(MOST_PACKED_BYTES));
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    for part in [&unpacker, &pack(head), tail] {
        encoder.write_all(part)?;
        // Each part gets a Huffman code of its own.
        encoder.flush()?;
    }
    Ok(Payload {
        gzipped: encoder.finish()?,
        unpacker_length: unpacker.len(),
        head_length: head.len(),
    })
}

fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut histories = empty_histories();
    let (mut model, mut interval) = (Model::new(&mut histories), Interval::WHOLE);
    let mut stream = Vec::new();
    for mut bits in bytes.iter().copied() {
        model.next_byte(|chance| {
            let bit = interval.narrow(chance, |_| bits >= 0x80);
            bits <<= 1;
            stream.extend(std::iter::from_fn(|| interval.shift()));
            bit
        });
    }
    stream.extend(interval.low.to_be_bytes());
    stream
}

fn empty_histories() -> Box<[u8; HISTORIES]> {
    vec![0; HISTORIES]
        .try_into()
        .expect("the lengths are equal")
}

/// Compiles the unpacker from the same source as [`pack`].
fn compile_unpacker() -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let [source, module] = ["unpacker.rs", "unpacker.wasm"].map(|name| folder.path().join(name));
    fs::write(&source, include_str!("unpacker.rs"))?;
    fs::write(folder.path().join("model.rs"), include_str!("model.rs"))?;
    let status = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
        .args([
            "--edition=2024",
            "--crate-type=cdylib",
            "--target=wasm32-unknown-unknown",
        ])
        .args(["-Copt-level=s", "-Clto", "-Cstrip=symbols"])
        .arg("-Clink-arg=--compress-relocations")
        .arg(format!("-Clink-arg=-zstack-size={}", 2 * HISTORIES))
        .arg(source)
        .arg("-o")
        .arg(&module)
        .status();
    ensure!(
        status.context("cannot run rustc")?.success(),
        "the unpacker did not compile"
    );
    Ok(fs::read(module)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_runs_and_noise_come_back_as_they_were() {
        let noise = (0..2000_u32).map(|index| (index.pow(2).wrapping_mul(0x9e37_79b9) >> 24) as u8);
        let text = include_bytes!("model.rs").into();
        for bytes in [
            text,
            vec![0; 3000],
            vec![0xff; 3000],
            noise.collect(),
            vec![],
        ] {
            let (mut stream, mut unpacked) = (pack(&bytes).into_iter(), Vec::new());
            model::unpack(
                bytes.len(),
                || stream.next().unwrap(),
                |byte| unpacked.push(byte),
                &mut Model::new(&mut empty_histories()),
            );
            assert_eq!(unpacked, bytes);
            assert_eq!(stream.next(), None, "the tail must follow at once");
        }
    }
}
