//! ASCII art, packed at compile time. Only the macros call these functions.

use super::{Format, Glyph, Layout, Shade};

/// A [`Sprite`](crate::graphics::Sprite) from rows of ASCII art, packed at compile time.
///
/// | Character | Pixel |
/// |---|---|
/// | `#` | ink |
/// | `.` | paper |
/// | space | transparent |
/// | `1` to `7` | a grey of so many eighths |
/// | `\|` | none: it parts the frames of a strip |
///
/// Called with braces, `sprite! { ... }`, it keeps its rows as you wrote them under rustfmt.
#[macro_export]
macro_rules! sprite {
    [$($row:expr),+ $(,)?] => {{
        const ART_ROWS: &[&str] = &[$($row),+];
        const ART_LAYOUT: $crate::graphics::Layout = $crate::graphics::art::sprite_layout(ART_ROWS);
        const ART_WORDS: &[u32] =
            &$crate::graphics::art::pack_sprite::<{ ART_LAYOUT.words() }>(ART_LAYOUT, ART_ROWS);
        const { $crate::graphics::Sprite::from_packed(ART_LAYOUT, ART_WORDS) }
    }};
}

/// A [`Font`](crate::graphics::Font) from ASCII art, packed at compile time.
///
/// Each block names its characters, in any order, and draws them side by side, parted by `|`. The
/// top `baseline` rows stand above the baseline. Glyphs are set one pixel apart, so equal widths
/// make a fixed font. A character that the font lacks is drawn as its `?`, if it has one.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// static TALLY: Font = font! {
///     baseline: 3,
///     line_height: 4,
///     "IV" => [
///         "#|#.#",
///         "#|#.#",
///         "#|.#.",
///     ],
/// };
/// assert_eq!(Text::new("VII").font(&TALLY).size(), Size::new(7, 3));
/// ```
#[macro_export]
macro_rules! font {
    {
        baseline: $baseline:expr,
        line_height: $line_height:expr,
        $($characters:literal => [$($row:expr),+ $(,)?]),+ $(,)?
    } => {{
        use $crate::graphics::{FontMetrics, Glyph, Layout, art};
        const ART_BLOCKS: &[art::Block] = &[$(($characters, &[$($row),+])),+];
        const ART_LAYOUT: Layout = art::font_layout(ART_BLOCKS);
        const ART_WORDS: &[u32] = &art::pack_font::<{ ART_LAYOUT.words() }>(ART_LAYOUT, ART_BLOCKS);
        const ART_GLYPHS: &[Glyph] = &art::glyphs::<{ art::count_glyphs(ART_BLOCKS) }>(ART_BLOCKS);
        const ART_METRICS: FontMetrics = FontMetrics {
            baseline: $baseline,
            line_height: $line_height,
            top: $baseline,
            fallback: '?',
        };
        $crate::__font!($crate::graphics::Font::from_packed(ART_LAYOUT, ART_WORDS, ART_GLYPHS, ART_METRICS))
    }};
}

/// Gives a constant font the tables that set it quickly.
#[doc(hidden)]
#[macro_export]
macro_rules! __font {
    ($font:expr) => {{
        use $crate::graphics::FontCells;
        const PLAIN_FONT: $crate::graphics::Font = $font;
        const FONT_CELLS: &Option<FontCells> = &FontCells::of(&PLAIN_FONT);
        const { PLAIN_FONT.with_cells(FONT_CELLS) }
    }};
}

/// Some characters of a font, and the rows that draw them.
pub type Block = (&'static str, &'static [&'static str]);

const SEPARATOR: u8 = b'|';

pub const fn sprite_layout(rows: &[&str]) -> Layout {
    let first = rows[0].as_bytes();
    let (width, frames) = (cell_width(first, 0), count_cells(rows));
    let mut format = Format::Mono;
    let mut index = 0;
    while index < rows.len() * first.len() {
        let (x, y) = (index % first.len(), index / first.len());
        let character = rows[y].as_bytes()[x];
        let even = (character == SEPARATOR) == (x % (width + 1) == width);
        assert!(
            even && first.len() + 1 == frames * (width + 1),
            "frames must be equally wide"
        );
        format = match (character, format) {
            (b'1'..=b'7', _) => Format::Gray,
            (b' ', Format::Mono) => Format::Masked,
            _ => format,
        };
        index += 1;
    }
    Layout::new(format, width as u32, rows.len() as u32, frames as u16)
}

pub const fn pack_sprite<const WORDS: usize>(layout: Layout, rows: &[&str]) -> [u32; WORDS] {
    let mut words = [0; WORDS];
    let width = layout.size().width as usize;
    let mut frame = 0;
    while frame < layout.frames() {
        pack_cell(
            layout,
            &mut words,
            (frame, 0),
            rows,
            frame as usize * (width + 1),
        );
        frame += 1;
    }
    words
}

/// A font's glyphs stand side by side in one strip.
pub const fn font_layout(blocks: &[Block]) -> Layout {
    let (mut width, mut height, mut block) = (0, 0, 0);
    while block < blocks.len() {
        let rows = blocks[block].1;
        width += rows[0].len() + 1 - count_cells(rows);
        height = if rows.len() > height {
            rows.len()
        } else {
            height
        };
        block += 1;
    }
    Layout::new(Format::Mono, width as u32, height as u32, 1)
}

pub const fn pack_font<const WORDS: usize>(layout: Layout, blocks: &[Block]) -> [u32; WORDS] {
    let mut words = [0; WORDS];
    let (mut column, mut block) = (0, 0);
    while block < blocks.len() {
        let (rows, mut start) = (blocks[block].1, 0);
        while start <= rows[0].len() {
            let width = pack_cell(layout, &mut words, (0, column), rows, start);
            (column, start) = (column + width, start + width + 1);
        }
        block += 1;
    }
    words
}

pub const fn count_glyphs(blocks: &[Block]) -> usize {
    match blocks {
        [] => 0,
        [(_, rows), rest @ ..] => count_cells(rows) + count_glyphs(rest),
    }
}

pub const fn glyphs<const COUNT: usize>(blocks: &[Block]) -> [Glyph; COUNT] {
    const MISMATCH: &str = "a block must name as many characters as it draws";
    let mut glyphs = [Glyph::new('\0', 0, 0, 0, 0); COUNT];
    let (mut count, mut column, mut block) = (0, 0, 0);
    while block < blocks.len() {
        let (mut characters, first_row) = (blocks[block].0, blocks[block].1[0].as_bytes());
        let mut start = 0;
        while start <= first_row.len() {
            let (character, rest) = split_first_character(characters).expect(MISMATCH);
            let width = cell_width(first_row, start);
            assert!(width < 255, "a glyph must be under 255 pixels wide");
            let glyph = Glyph::new(character, column as u32, width as u8, 0, width as u8 + 1);
            insert_in_order(glyphs.split_at_mut(count + 1).0, glyph);
            (characters, count, column, start) =
                (rest, count + 1, column + width, start + width + 1);
        }
        assert!(characters.is_empty(), "{}", MISMATCH);
        block += 1;
    }
    glyphs
}

/// Sorts `glyph` into `glyphs`, whose last place is free.
const fn insert_in_order(glyphs: &mut [Glyph], glyph: Glyph) {
    let mut index = glyphs.len() - 1;
    while index > 0 && glyphs[index - 1].character() > glyph.character() {
        glyphs[index] = glyphs[index - 1];
        index -= 1;
    }
    glyphs[index] = glyph;
}

/// `str::chars` is not yet a `const fn`.
const fn split_first_character(text: &str) -> Option<(char, &str)> {
    let [first, ..] = text.as_bytes() else {
        return None;
    };
    let marker = first.leading_ones();
    let mut code = (*first & 0x7f >> marker) as u32;
    let mut length = 1;
    while length < marker as usize {
        code = code << 6 | (text.as_bytes()[length] & 0x3f) as u32;
        length += 1;
    }
    Some((char::from_u32(code).unwrap(), text.split_at(length).1))
}

/// Packs the cell of `rows` that begins at `start` into a frame, from a column on, and returns its
/// width.
const fn pack_cell(
    layout: Layout,
    words: &mut [u32],
    (frame, column): (u16, usize),
    rows: &[&str],
    start: usize,
) -> usize {
    let width = cell_width(rows[0].as_bytes(), start);
    let mut index = 0;
    while index < width * rows.len() {
        let (x, y) = (index % width, index / width);
        let pixel = match rows[y].as_bytes()[start + x] {
            b'#' => Some(Shade::SOLID),
            b'.' => Some(Shade::BLANK),
            b' ' => None,
            digit @ b'1'..=b'7' => Some(Shade::new((digit - b'0') as i32 * 8)),
            SEPARATOR => panic!("each `|` must be in the same place in every row"),
            _ => panic!("art is made of `#` (ink), `.` (paper), spaces and `1` to `7` (greys)"),
        };
        layout.set(words, frame, (column + x) as u32, y as u32, pixel);
        index += 1;
    }
    width
}

const fn cell_width(row: &[u8], start: usize) -> usize {
    let mut end = start;
    while end < row.len() && row[end] != SEPARATOR {
        end += 1;
    }
    end - start
}

const fn count_cells(rows: &[&str]) -> usize {
    let mut y = 0;
    while y < rows.len() {
        assert!(rows[y].is_ascii(), "art must be ASCII");
        assert!(
            rows[y].len() == rows[0].len(),
            "all rows of art must be equally long"
        );
        y += 1;
    }
    let (mut cells, mut start) = (0, 0);
    while start <= rows[0].len() {
        (cells, start) = (cells + 1, start + cell_width(rows[0].as_bytes(), start) + 1);
    }
    cells
}
