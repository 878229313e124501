//! From a canvas's words to the LCD's bytes.

use super::Canvas;
use super::bits::{BAND, transpose};
use super::canvas::PORTRAIT;
use crate::{Picture, WIDTH};

const COLUMNS: usize = WIDTH as usize;

impl Canvas {
    /// Repacks the pixels in the LCD's order.
    ///
    /// A portrait game is played with the phone turned a quarter clockwise, so that its pixel
    /// (x, y) is the LCD's (y, 47 - x).
    pub fn pack(&self, picture: &mut Picture) {
        if self.extent == PORTRAIT {
            self.pack_turned(picture);
        } else {
            self.pack_landscape(picture);
        }
    }

    /// Like [`pack`](Self::pack), for a game that is known not to be in portrait. It links less.
    pub fn pack_landscape(&self, picture: &mut Picture) {
        let (upper, lower) = self.words.split_at(COLUMNS);
        for (x, (&upper, &lower)) in upper.iter().zip(lower).enumerate() {
            put_column(picture, x, upper, lower);
        }
    }

    fn pack_turned(&self, picture: &mut Picture) {
        const SIDE: usize = BAND as usize;
        let bands = self.words.chunks_exact(PORTRAIT.width as usize);
        for (first, band) in (0..COLUMNS).step_by(SIDE).zip(bands) {
            let mut squares = [[0; SIDE]; 2];
            for (row, &word) in squares.as_flattened_mut().iter_mut().zip(band.iter().rev()) {
                *row = word;
            }
            let [upper, lower] = &mut squares;
            transpose(upper, SIDE);
            transpose(lower, SIDE);
            for (x, (&upper, &lower)) in (first..COLUMNS).zip(upper.iter().zip(&*lower)) {
                put_column(picture, x, upper, lower);
            }
        }
    }
}

#[inline(always)]
fn put_column(picture: &mut Picture, x: usize, upper: u32, lower: u32) {
    let [first, second, third, fourth, fifth, sixth] = &mut picture.banks;
    [first[x], second[x], third[x], fourth[x]] = upper.to_le_bytes();
    [fifth[x], sixth[x], _, _] = lower.to_le_bytes();
}
