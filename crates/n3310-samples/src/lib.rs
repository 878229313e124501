//! Writes the files on which the importers are tested and timed.

pub mod aseprite;
pub mod font;
pub mod midi;
pub mod picture;
pub mod wav;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

/// Bytes as a zlib stream.
pub fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).expect("memory takes any write");
    encoder.finish().expect("memory takes any write")
}
