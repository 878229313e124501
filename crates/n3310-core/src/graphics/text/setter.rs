//! Setting one line of glyphs in ink.

use super::Font;
use crate::graphics::bands::image_bands;
use crate::graphics::bits::BAND;
use crate::graphics::{Canvas, Layout, Point};
use bytemuck::Pod;

/// Draws a line of text, given the world position of the pen on the strip's top row.
pub(super) type SetLine = fn(&mut Canvas, &Font, &str, Point);

/// Picks the loop for a strip. Done at compile time, this links only the loops that a game needs.
pub(super) const fn choose(layout: Layout) -> SetLine {
    match layout.column_bits() {
        8 => set_line::<u8>,
        16 => set_line::<u16>,
        _ => set_line::<u32>,
    }
}

fn set_line<Bits: Pod + Into<u32>>(canvas: &mut Canvas, font: &Font, line: &str, at: Point) {
    let (Point { x, y }, clip) = (at - canvas.origin, canvas.clip);
    let bottom = y.saturating_add(font.layout.size.height).min(clip.bottom);
    let tall = size_of::<Bits>() == 4;
    for rows in image_bands(y.max(clip.top), bottom, tall.then_some(y)) {
        let band = if tall {
            (rows.top - y) as usize / BAND as usize
        } else {
            0
        };
        let strip: &[Bits] = bytemuck::cast_slice(font.words);
        let strip = &strip[band * font.layout.size.width as usize..];
        let words = canvas.run(clip.left, rows.top, (clip.right - clip.left) as usize);
        let turn = y.wrapping_neg() as u32;
        let mut pen = x.saturating_sub(clip.left);
        for character in line.chars() {
            if pen >= words.len() as i32 - i32::from(i8::MIN) {
                break;
            }
            let glyph = font.drawn(character);
            let left = pen.saturating_add(glyph.left());
            pen += glyph.advance();
            let columns = &strip[glyph.column as usize..][..glyph.width() as usize];
            let columns = columns.iter().skip(left.min(0).unsigned_abs() as usize);
            for (word, &column) in words.iter_mut().skip(left.max(0) as usize).zip(columns) {
                *word |= column.into().rotate_right(turn) & rows.mask;
            }
        }
    }
}
