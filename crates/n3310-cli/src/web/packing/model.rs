//! An arithmetic coder, and the model that predicts each bit of a wasm module for it.
//!
//! This is compiled twice, into the packer and into the page's unpacker, and both must reach the
//! same numbers. So it uses only `core`, and only float operations that IEEE 754 fixes exactly.

/// What each prediction goes by: masks over the last eight bytes and over the last four opcodes.
const CONTEXTS: [(u64, u32); 8] = [
    (0, 0),
    (0xff, 0),
    (0xffff, 0),
    (0xff_ffff, 0),
    (0xff00_ff00_ff00_ff00, 0),
    (0, 0xff),
    (0, 0xff_ffff),
    (0x00ff_0000_0000_00ff, 0xff00_ffff),
];
const FIRST_WEIGHT: f32 = 0.2;
const WEIGHT_RATE: f32 = 0.001;
const LOGIT_RATE: f32 = 0.04;

/// The length of the table that a [`Model`] borrows.
pub const HISTORIES: usize = 1 << 24;

/// What has been learned about one context.
#[derive(Clone, Copy)]
struct Learned {
    /// The log of the odds of a 1 after each history.
    logits: [f32; 256],
    /// Corrections to its weight: by how many contexts have a history, by the bit's place in its
    /// instruction, and by the last byte.
    weights: [[f32; 256]; 3],
}

/// Mixes the predictions of all [`CONTEXTS`], and learns which to trust.
pub struct Model<'a> {
    /// By a context's hash, the bits that last came after it, behind a leading 1.
    histories: &'a mut [u8; HISTORIES],
    learned: [Learned; CONTEXTS.len()],
    bytes: u64,
    opcodes: u32,
    /// How many operands of the last opcode are to come.
    operands: u8,
}

impl<'a> Model<'a> {
    /// A model that has seen nothing. The table must hold zeros.
    pub fn new(histories: &'a mut [u8; HISTORIES]) -> Self {
        let logits = core::array::from_fn(|history| usual_logit(history as u8));
        let weights = [[0.0; 256]; 3];
        Self {
            histories,
            learned: [Learned { logits, weights }; CONTEXTS.len()],
            bytes: 0,
            opcodes: 0,
            operands: 0,
        }
    }

    /// Goes through one byte, top bit first. `code` gets the chance of a 1 and returns the bit.
    // A browser switches to optimised code only between calls.
    #[inline(never)]
    pub fn next_byte(&mut self, mut code: impl FnMut(f32) -> bool) -> u8 {
        // The histories of one byte's bits lie close together, which spares the cache.
        let starts = CONTEXTS.map(|(bytes, opcodes)| {
            let place = u64::from(self.opcodes & opcodes) << 8 | u64::from(self.operands);
            let place = if opcodes == 0 { 0 } else { place };
            let parts = [bytes ^ u64::from(opcodes), self.bytes & bytes, place];
            (parts.into_iter().fold(0, scramble) >> (64 - HISTORIES.ilog2())) as usize
        });
        let mut partial = 1;
        for place in 0..8 {
            let slots = starts.map(|start| start ^ usize::from(partial));
            let bit = self.next_bit(&slots, self.operands << 3 | place, &mut code);
            partial = partial << 1 | bit;
        }
        self.follow(partial);
        partial
    }

    fn next_bit(
        &mut self,
        slots: &[usize; CONTEXTS.len()],
        place: u8,
        code: &mut impl FnMut(f32) -> bool,
    ) -> u8 {
        let histories = slots.map(|slot| self.histories[slot % HISTORIES].max(1));
        let seen = histories.iter().filter(|&&history| history > 1).count() as u8;
        let [first, second, third] = [seen, place, self.bytes as u8].map(usize::from);
        let (mut logits, mut sum) = ([0.0; CONTEXTS.len()], 0.0);
        for (index, learned) in self.learned.iter().enumerate() {
            let (history, weights) = (histories[index], &learned.weights);
            let weight = FIRST_WEIGHT + weights[0][first] + weights[1][second] + weights[2][third];
            logits[index] = learned.logits[usize::from(history)];
            sum += weight * logits[index];
        }

        let chance = logistic(sum);
        let bit = u8::from(code(chance));
        let error = f32::from(bit) - chance;
        for (index, learned) in self.learned.iter_mut().enumerate() {
            let (history, step) = (histories[index], WEIGHT_RATE * error * logits[index]);
            learned.weights[0][first] += step;
            learned.weights[1][second] += step;
            learned.weights[2][third] += step;
            learned.logits[usize::from(history)] += LOGIT_RATE * error;
            self.histories[slots[index] % HISTORIES] = history << 1 | history & 0x80 | bit;
        }
        bit
    }

    /// Reads everything as instructions. Where that is wrong it only predicts less well.
    fn follow(&mut self, byte: u8) {
        self.bytes = self.bytes << 8 | u64::from(byte);
        if self.operands > 0 {
            // An operand ends at its first byte without the top bit.
            self.operands -= u8::from(byte < 0x80);
            return;
        }
        self.opcodes = self.opcodes << 8 | u32::from(byte);
        self.operands = match byte {
            // Blocks, branches, calls, variables and integer constants.
            0x02..=0x04 | 0x0c | 0x0d | 0x10 | 0x20..=0x24 | 0x41 | 0x42 => 1,
            // Loads and stores.
            0x28..=0x3e => 2,
            _ => 0,
        };
    }
}

fn scramble(hash: u64, part: u64) -> u64 {
    let hash = hash ^ part;
    (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The log of the odds of a 1 after this history, before anything is learned.
fn usual_logit(history: u8) -> f32 {
    let ones = history.count_ones() as i32 - 1;
    let zeros = 7 - history.leading_zeros() as i32 - ones;
    0.3 * (ones - zeros + 9 * (i32::from(zeros == 0) - i32::from(ones == 0))) as f32
}

fn logistic(logit: f32) -> f32 {
    // e to the power of minus the logit, by squaring eight times.
    let root = 1.0 - logit.clamp(-9.0, 9.0) / 256.0;
    1.0 / (1.0 + (0..8).fold(root, |power, _| power * power))
}

/// The numbers that the next four bytes of the stream can still stand for.
pub struct Interval {
    pub low: u32,
    high: u32,
}

impl Interval {
    pub const WHOLE: Self = Self {
        low: 0,
        high: u32::MAX,
    };

    /// Keeps the part that stands for a bit. `decide` gets the highest number that means a 1, and
    /// returns the bit.
    pub fn narrow(&mut self, chance: f32, decide: impl FnOnce(u32) -> bool) -> bool {
        let width = u64::from(self.high - self.low);
        let split = self.low + ((width * u64::from((chance * 65535.0) as u16)) >> 16) as u32;
        let bit = decide(split);
        match bit {
            true => self.high = split,
            false => self.low = split + 1,
        }
        bit
    }

    /// Takes off the stream's next byte, if that has become certain.
    pub fn shift(&mut self) -> Option<u8> {
        let byte = (self.low >> 24 == self.high >> 24).then_some((self.low >> 24) as u8)?;
        (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        Some(byte)
    }
}

/// Reads the stream of `length` bytes to its end and no further, and writes those bytes.
#[cfg(any(test, target_family = "wasm"))]
pub fn unpack(
    length: usize,
    mut read: impl FnMut() -> u8,
    mut write: impl FnMut(u8),
    model: &mut Model,
) {
    let mut interval = Interval::WHOLE;
    let mut window = (0..4).fold(0, |window, _| window << 8 | u32::from(read()));
    for _ in 0..length {
        write(model.next_byte(|chance| {
            let bit = interval.narrow(chance, |split| window <= split);
            while interval.shift().is_some() {
                window = window << 8 | u32::from(read());
            }
            bit
        }));
    }
}
