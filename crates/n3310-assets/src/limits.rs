//! Sizes past which a file is refused. Each is several times what a 2 MB flash holds, and small
//! enough that an import stays within 1 GB of memory.

use crate::error::{Error, Result};

pub(crate) struct Limit {
    pub most: usize,
    unit: &'static str,
}

const fn limit(most: usize, unit: &'static str) -> Limit {
    Limit { most, unit }
}

pub(crate) const FILE_BYTES: Limit = limit(128 << 20, "bytes to read");
pub(crate) const TEXT_BYTES: Limit = limit(16 << 20, "bytes in a text file");
pub(crate) const ROM_BYTES: Limit = limit(16 << 20, "bytes of ROM");
pub(crate) const SIDE: Limit = limit(32_767, "pixels or tiles on a side");
pub(crate) const PIXELS: Limit = limit(64 << 20, "pixels in all");
pub(crate) const LAYER_PIXELS: Limit = limit(256 << 20, "pixels in all layers");
pub(crate) const FRAMES: Limit = limit(65_535, "frames");
pub(crate) const CELS: Limit = limit(1 << 20, "cels");
pub(crate) const NOTES: Limit = limit(1 << 20, "notes");
pub(crate) const TUNE_SECONDS: Limit = limit(24 * 60 * 60, "seconds of music");
pub(crate) const RECORDING_SECONDS: Limit = limit(600, "seconds of recording");
pub(crate) const GLYPH_SIDE: Limit = limit(127, "pixels in a glyph's size or offset");
pub(crate) const CELLS: Limit = limit(8 << 20, "cells in all layers");
pub(crate) const MAP_ITEMS: Limit = limit(1 << 18, "layers, objects, points and properties");

impl Limit {
    pub fn check(&self, count: usize) -> Result<()> {
        if count <= self.most {
            return Ok(());
        }
        Err(self.exceeded(count))
    }

    pub fn exceeded(&self, count: impl std::fmt::Display) -> Error {
        Error::new(
            format!(
                "too large: {count} {}, and the limit is {}",
                self.unit, self.most
            ),
            "make it smaller, or split it into several files",
        )
    }

    /// Adds to a running total that must stay within the limit.
    pub fn add(&self, total: &mut usize, count: usize) -> Result<()> {
        *total = total.saturating_add(count);
        self.check(*total)
    }
}
