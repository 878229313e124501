//! Arithmetic coding of the [`Model`]'s bits. Like the model, it is compiled into both sides.

use super::model::Model;

/// Unpacking takes time before the game can start, so bytes past these are stored as they are.
pub const PACKED_BYTES: usize = if cfg!(test) { 8 << 10 } else { 256 << 10 };

/// All zeros is a coder at the start of a stream.
pub struct Coder {
    model: Model,
    position: usize,
    /// The numbers that the stream can still stand for, from `low` to `!above`.
    low: u32,
    above: u32,
}

impl Coder {
    /// Codes the next byte, unless it is one to store as it is.
    ///
    /// `decide` gets the highest number that means a 1, and returns the bit. `shift` is called with
    /// each byte of the stream as it becomes certain. Both work on `side`.
    pub fn next_byte<Side>(
        &mut self,
        side: &mut Side,
        decide: impl Fn(&mut Side, u32) -> bool,
        shift: impl Fn(&mut Side, u8),
    ) -> Option<u8> {
        if self.position == PACKED_BYTES {
            return None;
        }
        self.position += 1;
        Some(self.model.next_byte(|chance| {
            let width = u64::from(!self.above - self.low);
            let split = self.low + ((width * u64::from((chance * 65535.0) as u16)) >> 16) as u32;
            let bit = decide(side, split);
            if bit {
                self.above = !split;
            } else {
                self.low = split + 1;
            }
            while (self.low ^ !self.above) >> 24 == 0 {
                shift(side, (self.low >> 24) as u8);
                (self.low, self.above) = (self.low << 8, self.above << 8);
            }
            bit
        }))
    }

    /// The next byte of the module. `window` holds the last four bytes that were `read`.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn unpack(&mut self, window: &mut u32, read: impl Fn() -> u8) -> u8 {
        let shift = |window: &mut u32, _| *window = *window << 8 | u32::from(read());
        if self.position == 0 {
            (0..4).for_each(|_| shift(window, 0));
        }
        let unpacked = self.next_byte(window, |window, split| *window <= split, shift);
        unpacked.unwrap_or_else(&read)
    }

    /// Packs a whole module.
    #[cfg(not(target_family = "wasm"))]
    pub fn pack(&mut self, module: &[u8]) -> Vec<u8> {
        let (coded, stored) = module.split_at(module.len().min(PACKED_BYTES));
        let mut side = (0, Vec::new());
        for &byte in coded {
            side.0 = byte;
            let top_bit = |(bits, _): &mut (u8, _), _| std::mem::replace(bits, *bits << 1) >= 0x80;
            self.next_byte(&mut side, top_bit, |(_, stream), byte| stream.push(byte));
        }
        [&side.1, &self.low.to_be_bytes()[..], stored].concat()
    }
}
