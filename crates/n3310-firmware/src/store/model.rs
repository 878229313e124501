//! A NOR flash for tests, whose power can fail in the middle of any byte.

use crate::flash::{Flash, PAGE_BYTES, SECTOR_BYTES};
use std::{vec, vec::Vec};

/// The order in which a cut write had reached its bytes.
#[derive(Clone, Copy, Debug)]
pub enum Tear {
    Forwards,
    Backwards,
    /// All bytes at once, each a few bits of the way.
    Scattered,
}

#[derive(Clone)]
pub struct FlashModel {
    pub bytes: Vec<u8>,
    pub erases: Vec<u32>,
    /// How many more bytes are written before the power fails, and how it leaves them.
    pub cut: Option<(usize, Tear)>,
    /// A sector that no longer takes programming.
    pub worn_sector: Option<usize>,
}

impl FlashModel {
    pub fn new(sectors: usize) -> Self {
        Self {
            bytes: vec![0xff; sectors * SECTOR_BYTES],
            erases: vec![0; sectors],
            cut: None,
            worn_sector: None,
        }
    }

    pub fn has_lost_power(&self) -> bool {
        matches!(self.cut, Some((0, _)))
    }

    fn change(&mut self, offset: usize, wanted: &[u8]) {
        let (budget, tear) = self.cut.unwrap_or((usize::MAX, Tear::Forwards));
        let done = budget.min(wanted.len());
        let mut random = fastrand::Rng::with_seed(done as u64);
        for (index, (cell, &byte)) in self.bytes[offset..].iter_mut().zip(wanted).enumerate() {
            let changed_bits = match tear {
                _ if done == wanted.len() => 0xff,
                _ if done == 0 => 0,
                Tear::Forwards => progress(index, done),
                Tear::Backwards => progress(wanted.len() - 1 - index, done),
                Tear::Scattered if random.usize(..wanted.len()) < done => random.u8(..),
                Tear::Scattered => 0,
            };
            *cell ^= (*cell ^ byte) & changed_bits;
        }
        self.cut = self.cut.map(|_| (budget - done, tear));
    }
}

/// The bits of the byte at `position` that changed, when the cut came during byte `done`.
fn progress(position: usize, done: usize) -> u8 {
    match position.cmp(&done) {
        core::cmp::Ordering::Less => 0xff,
        core::cmp::Ordering::Equal => 0x55,
        core::cmp::Ordering::Greater => 0,
    }
}

impl Flash for FlashModel {
    fn save_area(&self) -> &[u8] {
        &self.bytes
    }

    fn erase_sector(&mut self, offset: usize) {
        assert_eq!(offset % SECTOR_BYTES, 0);
        self.erases[offset / SECTOR_BYTES] += 1;
        self.change(offset, &[0xff; SECTOR_BYTES]);
    }

    fn program_page(&mut self, offset: usize, bytes: &[u8; PAGE_BYTES]) {
        assert_eq!(offset % PAGE_BYTES, 0);
        if self.worn_sector != Some(offset / SECTOR_BYTES) {
            let old = &self.bytes[offset..];
            let wanted: Vec<u8> = bytes.iter().zip(old).map(|(new, old)| new & old).collect();
            self.change(offset, &wanted);
        }
    }
}
