//! Setting ASCII in a font of the 5x7 kind, the usual one, from a table of equal cells.
//!
//! A cell is found without a search or a bounds check and drawn without asking its width, which
//! leaves few enough values in play for the registers of a Cortex-M0+.

use super::Font;
use crate::graphics::bits::BAND;
use crate::graphics::unroll::unroll;
use crate::graphics::{Canvas, Point, Shade};

const COLUMNS: usize = 5;
/// The most that a cell may move the pen.
const REACH: usize = 7;
const ROWS: i32 = u8::BITS as i32;
const FIRST: u8 = b' ';
const COUNT: usize = (b'~' - FIRST + 1) as usize;

#[derive(Clone, Copy)]
#[repr(C, align(8))]
struct Cell {
    columns: [u8; COLUMNS],
    advance: u8,
}

/// Only [`font!`](crate::font) and `include_font!` name this.
#[doc(hidden)]
pub struct Cells([Cell; COUNT]);

impl Cell {
    /// The mask changes nothing, but spares a bounds check.
    #[inline(always)]
    const fn advance(&self) -> usize {
        self.advance as usize & REACH
    }
}

impl Cells {
    #[inline(always)]
    fn get(&self, byte: u8) -> Option<&Cell> {
        self.0.get(usize::from(byte).wrapping_sub(FIRST.into()))
    }

    /// The table of a font whose ASCII glyphs fit cells, and are wide enough to be worth them.
    pub const fn of(font: &Font) -> Option<Self> {
        let blank = Cell {
            columns: [0; COLUMNS],
            advance: 0,
        };
        let (mut cells, mut widths, mut index) = ([blank; COUNT], 0, 0);
        // A page has time to spare, and no bytes.
        if cfg!(target_family = "wasm") || font.layout.size.height > ROWS || font.overhang > 0 {
            return None;
        }
        while index < COUNT {
            let Some(glyph) = font.ascii(FIRST + index as u8) else {
                return None;
            };
            let (left, width) = (glyph.left(), glyph.width());
            if left + width > COLUMNS as i32 || glyph.advance() > REACH as i32 {
                return None;
            }
            let mut pixel = 0;
            while pixel < width * font.layout.size.height {
                let (x, y) = (pixel % width, pixel / width);
                let column = (glyph.column() + x as usize) as u32;
                if let Some(Shade::SOLID) = font.layout.get(font.words, 0, column, y as u32) {
                    cells[index].columns[(left + x) as usize] |= 1 << y;
                }
                pixel += 1;
            }
            cells[index].advance = glyph.advance() as u8;
            (widths, index) = (widths + width as usize, index + 1);
        }
        if widths > COUNT * (COLUMNS - 2) {
            Some(Self(cells))
        } else {
            None
        }
    }
}

/// A [`SetLine`](super::setter::SetLine) for a font that has cells.
pub(super) fn set_line(canvas: &mut Canvas, font: &Font, text: &str, at: Point) -> usize {
    let (Point { x, y }, clip) = (at.wrapping_sub(canvas.origin), &canvas.clip);
    let is_inside = clip.left <= x && x < clip.right && clip.top <= y && y <= clip.bottom - ROWS;
    let (true, Some(cells)) = (is_inside, font.cells) else {
        return (font.set_any_line)(canvas, font, text, at);
    };
    let (first, room) = (canvas.word_index(x, y), (clip.right - x) as usize);
    let (shift, stride) = ((y % BAND) as u32, canvas.extent.width as usize);
    let words = &mut canvas.words[first..];
    let (bytes_left, room_left) = set(&mut words[..room], cells, text.as_bytes(), |column| {
        column << shift
    });
    if shift as i32 > BAND - ROWS {
        let carried = BAND as u32 - shift;
        set(
            &mut words[stride..][..room],
            cells,
            text.as_bytes(),
            |column| column >> carried,
        );
    }
    let done = text.len() - bytes_left;
    match text.split_at_checked(done) {
        Some((_, rest)) if bytes_left > 0 && room_left > 0 => {
            let pen = Point::new(at.x + (room - room_left) as i32, at.y);
            done + (font.set_any_line)(canvas, font, rest, pen)
        }
        _ => done,
    }
}

/// Sets characters as long as they have cells and start in `words`, and tells how many bytes and
/// words are left.
#[inline(never)]
fn set(
    mut words: &mut [u32],
    cells: &Cells,
    text: &[u8],
    place: impl Fn(u32) -> u32,
) -> (usize, usize) {
    let mut bytes = text;
    while let [byte, rest @ ..] = bytes
        && words.len() >= REACH
        && let Some(cell) = cells.get(*byte)
    {
        unroll!(x in [0, 1, 2, 3, 4] => words[x] |= place(cell.columns[x].into()));
        (words, bytes) = (&mut words[cell.advance()..], rest);
    }
    while let [byte, rest @ ..] = bytes
        && !words.is_empty()
        && let Some(cell) = cells.get(*byte)
    {
        for (word, &column) in words.iter_mut().zip(&cell.columns) {
            *word |= place(column.into());
        }
        (words, bytes) = (words.get_mut(cell.advance()..).unwrap_or_default(), rest);
    }
    (bytes.len(), words.len())
}
