//! Predicts each bit of a wasm module and its scripts from what came before it.
//!
//! This is compiled twice, into the packer and into the page's unpacker, and both must reach the
//! same numbers. So it uses only `core`, and only float operations that IEEE 754 fixes exactly.

/// What each prediction goes by, as bits that pick among the [`Model::recent`] values. A search on
/// Snake's page chose them.
#[rustfmt::skip]
const CONTEXTS: [u16; 18] = [
    0x0000, 0x0007, 0x000f, 0x00a9, 0x00aa, 0x00d9, 0x0100, 0x0103, 0x0266,
    0x0308, 0x0700, 0x0801, 0x0b41, 0x1000, 0x1001, 0x1204, 0x3808, 0x3f10,
];
/// Where each kind of recent value starts, with the latest first.
const BYTES: usize = 0;
const OPCODES: usize = 8;
const WORDS: usize = 12;

const ROW_BITS: u32 = 19;
const FIRST_WEIGHT: f32 = 0.11;
const WEIGHT_RATE: f32 = 0.0008;
const LOGIT_RATE: f32 = 0.04;

/// What one context has seen of one half of a byte: a check on the hash, then for each of the 15
/// ways into that half, the last bits that came next, behind a leading 1.
type Row = [u8; 16];

/// What has been learned about one context.
struct Learned {
    /// Corrections to the odds that each history of bits suggests.
    logits: [f32; 256],
    /// Corrections to its weight: by how many contexts have a history, by the bit's place in its
    /// instruction, and by the last byte.
    weights: [[f32; 256]; 3],
}

/// All zeros is a model that has seen nothing.
pub struct Model {
    rows: [Row; 1 << ROW_BITS],
    learned: [Learned; CONTEXTS.len()],
    /// The last eight bytes, the last four opcodes, and hashes of the last two words of text.
    recent: [u32; 14],
    /// How many operands of the last opcode are to come, or 3 to 6 inside a float.
    operands: u8,
}

impl Model {
    /// Goes through one byte, top bit first. `code` gets the chance of a 1 and returns the bit.
    pub fn next_byte(&mut self, mut code: impl FnMut(f32) -> bool) -> u8 {
        let mut partial = 1;
        let hashes = CONTEXTS.map(|context| self.hash(context));
        let mut rows = [0; CONTEXTS.len()];
        let mut column = 1;
        for place in 0..8 {
            if place % 4 == 0 {
                column = 1;
                for (row, hash) in rows.iter_mut().zip(&hashes) {
                    *row = self.find_row(hash ^ u32::from(partial));
                }
            }
            let bit = self.next_bit(&rows, column, self.operands << 3 | place, &mut code);
            (partial, column) = (partial << 1 | bit, column << 1 | bit);
        }
        self.follow(partial);
        partial
    }

    fn hash(&self, mut context: u16) -> u32 {
        let mut hash = u32::from(context) << 8;
        if context >> OPCODES & 0xf != 0 {
            hash |= u32::from(self.operands);
        }
        while let Some(value) = self.recent.get(context.trailing_zeros() as usize) {
            hash = scramble(hash) ^ value;
            context &= context - 1;
        }
        scramble(hash)
    }

    fn find_row(&mut self, hash: u32) -> usize {
        let hash = scramble(scramble(hash));
        let row = (hash >> (32 - ROW_BITS)) as usize;
        if self.rows[row][0] != hash as u8 | 1 {
            self.rows[row] = [1; 16];
            self.rows[row][0] = hash as u8 | 1;
        }
        row
    }

    fn next_bit(
        &mut self,
        rows: &[usize; CONTEXTS.len()],
        column: u8,
        place: u8,
        code: &mut impl FnMut(f32) -> bool,
    ) -> u8 {
        let cell = |index: usize| (rows[index] % (1 << ROW_BITS), usize::from(column % 16));
        let (mut histories, mut logits) = ([0; CONTEXTS.len()], [0.0; CONTEXTS.len()]);
        let mut agreement = 0;
        for (index, history) in histories.iter_mut().enumerate() {
            let (row, column) = cell(index);
            *history = self.rows[row][column];
            agreement += u8::from(*history > 1);
        }
        let [first, second, third] = [agreement, place, self.recent[BYTES] as u8].map(usize::from);
        let mut sum = 0.0;
        for (index, learned) in self.learned.iter().enumerate() {
            logits[index] =
                usual_logit(histories[index]) + learned.logits[usize::from(histories[index])];
            let weights = &learned.weights;
            sum += logits[index]
                * (FIRST_WEIGHT + weights[0][first] + weights[1][second] + weights[2][third]);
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
            let (row, column) = cell(index);
            self.rows[row][column] = history << 1 | history & 0x80 | bit;
        }
        bit
    }

    /// Reads everything as instructions. Where that is wrong it only predicts less well.
    fn follow(&mut self, byte: u8) {
        push(&mut self.recent[BYTES..OPCODES], byte.into());
        if byte.is_ascii_alphabetic() {
            self.recent[WORDS] = scramble(self.recent[WORDS] ^ u32::from(byte));
        } else if self.recent[WORDS] != 0 {
            push(&mut self.recent[WORDS..], 0);
        }
        self.operands = match self.operands {
            0 => {
                push(&mut self.recent[OPCODES..WORDS], byte.into());
                match byte {
                    // Blocks, branches, calls, variables and integer constants.
                    0x02..=0x04 | 0x0c | 0x0d | 0x10 | 0x20..=0x24 | 0x41 | 0x42 => 1,
                    // Loads and stores.
                    0x28..=0x3e => 2,
                    // A 32-bit float.
                    0x43 => 6,
                    _ => 0,
                }
            }
            more @ (1 | 2) if byte >= 0x80 => more,
            3 => 0,
            more => more - 1,
        };
    }
}

fn push(values: &mut [u32], mut latest: u32) {
    for value in values {
        latest = core::mem::replace(value, latest);
    }
}

fn scramble(hash: u32) -> u32 {
    (hash ^ hash >> 15).wrapping_mul(0x2f0b_4c47)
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
