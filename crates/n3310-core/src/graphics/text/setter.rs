//! Setting one line of glyphs in ink.

use super::{Font, Glyph};
use crate::graphics::bands::image_bands;
use crate::graphics::bits::BAND;
use crate::graphics::unroll::unroll;
use crate::graphics::{Canvas, Layout, Point};
use bytemuck::Pod;

/// Draws the first line of a text, given the world position of the pen on the strip's top row.
/// It tells how many bytes it got through, none of which is a line break.
pub(super) type SetLine = fn(&mut Canvas, &Font, &str, Point) -> usize;

/// Picks the loop for a strip and its widest ASCII glyph. Done at compile time, this links only the
/// loops that a game needs.
pub(super) const fn choose(layout: Layout, widest: i32) -> SetLine {
    match (layout.column_bits(), widest) {
        (8, ..=5) => set_line::<u8, 5>,
        (8, _) => set_line::<u8, 8>,
        (16, ..=5) => set_line::<u16, 5>,
        (16, _) => set_line::<u16, 8>,
        _ => set_line::<u32, 8>,
    }
}

/// Sets glyphs on one band of the canvas.
struct Setter<'a, Bits> {
    /// The visible columns.
    words: &'a mut [u32],
    /// Counted from the first of those.
    pen: i32,
    strip: &'a [Bits],
    turn: u32,
    rows: u32,
}

fn set_line<Bits: Pod + Into<u32>, const WIDEST: usize>(
    canvas: &mut Canvas,
    font: &Font,
    text: &str,
    at: Point,
) -> usize {
    // A place that wraps is still far out of view, since the camera keeps away from the ends.
    let (y, clip) = (at.y.wrapping_sub(canvas.origin.y), canvas.clip);
    let bottom = y.wrapping_add(font.layout.size.height).min(clip.bottom);
    let tall = size_of::<Bits>() == 4;
    let mut done = 0;
    for rows in image_bands(y.max(clip.top), bottom, tall.then_some(y)) {
        let band = if tall { (rows.top - y) / BAND } else { 0 };
        let mut setter = Setter::<Bits> {
            pen: at.x.saturating_sub(canvas.origin.x + clip.left),
            words: canvas.run(clip.left, rows.top, (clip.right - clip.left) as usize),
            strip: &bytemuck::cast_slice(font.words)[(band * font.layout.size.width) as usize..],
            turn: y.wrapping_neg() as u32,
            rows: rows.mask,
        };
        done = setter.set::<WIDEST>(font, text);
    }
    done
}

impl<Bits: Pod + Into<u32>> Setter<'_, Bits> {
    #[inline(always)]
    fn set<const WIDEST: usize>(&mut self, font: &Font, text: &str) -> usize {
        let mut index = 0;
        loop {
            let bytes = text.as_bytes().get(index..).unwrap_or_default();
            index = text.len() - self.set_usual::<WIDEST>(font, bytes);
            let may_show = self.pen < self.words.len() as i32 - i32::from(i8::MIN);
            if index == text.len() || text.as_bytes()[index] == b'\n' || !may_show {
                return index;
            }
            self.set_any(font.take_glyph(text, &mut index));
        }
    }

    /// Sets glyphs as long as they need no search, start in view and are at most `WIDEST` wide,
    /// and tells how many bytes are left. It calls nothing, which keeps its loop in registers.
    #[inline(never)]
    fn set_usual<const WIDEST: usize>(&mut self, font: &Font, text: &[u8]) -> usize {
        let mut bytes = text.iter();
        while let Some(&byte) = bytes.next() {
            if let Some(glyph) = font.ascii(byte)
                && (WIDEST < 8 || glyph.width() as usize <= WIDEST)
                && let Some(columns) = self.strip.get(glyph.column()..)
                && let Some(columns) = columns.first_chunk::<WIDEST>()
                && let left = self.pen.wrapping_add(glyph.left()) as usize
                && left < self.words.len()
            {
                self.pen += glyph.advance();
                let words = &mut self.words[left..];
                let count = words.len().min(glyph.width() as usize);
                unroll!(x in [7, 6, 5, 4, 3, 2, 1, 0] => if x < WIDEST && x < count {
                    words[x] |= columns[x].into().rotate_right(self.turn) & self.rows;
                });
            } else {
                return bytes.len() + 1;
            }
        }
        0
    }

    /// Sets a glyph of any width, wherever the pen is.
    fn set_any(&mut self, glyph: &Glyph) {
        let left = self.pen.saturating_add(glyph.left());
        self.pen += glyph.advance();
        for x in left.max(0)..(left + glyph.width()).min(self.words.len() as i32) {
            let column = self.strip[glyph.column() + (x - left) as usize];
            self.words[x as usize] |= column.into().rotate_right(self.turn) & self.rows;
        }
    }
}
