//! Fonts and their glyphs.

use super::cells::{self, Cells};
use super::setter::{self, SetLine};
use crate::graphics::{Format, Layout, Shade};

/// Where one character's picture is in its [`Font`], and how it is spaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    character: char,
    column: u32,
    width: u8,
    left: i8,
    advance: u8,
}

impl Glyph {
    /// The glyph drawn in `width` columns of its font's strip, from `column` on. It is set `left`
    /// pixels after the pen, which then moves on by `advance`.
    pub const fn new(character: char, column: u32, width: u8, left: i8, advance: u8) -> Self {
        Self {
            character,
            column,
            width,
            left,
            advance,
        }
    }

    /// The character that it draws.
    #[inline]
    pub const fn character(&self) -> char {
        self.character
    }

    /// Its first column in the strip.
    #[inline(always)]
    pub(super) const fn column(&self) -> usize {
        self.column as usize
    }

    /// How far its picture reaches before the pen, or past where it leaves the pen.
    const fn overhang(&self) -> i32 {
        let (before, after) = (-self.left(), self.left() + self.width() - self.advance());
        if before > after { before } else { after }
    }

    /// The width of its picture.
    #[inline]
    pub const fn width(&self) -> i32 {
        self.width as i32
    }

    /// How far its picture starts after the pen: negative if it overhangs.
    #[inline]
    pub const fn left(&self) -> i32 {
        self.left as i32
    }

    /// How far it moves the pen.
    #[inline]
    pub const fn advance(&self) -> i32 {
        self.advance as i32
    }
}

/// A glyph with no ink, which leaves the pen where it is.
const NOTHING: &Glyph = &Glyph::new('\0', 0, 0, 0, 0);

/// The first glyphs that are printable ASCII with no gap, and the code of the first of them.
const fn ascii_run(mut glyphs: &[Glyph]) -> (u32, &[Glyph]) {
    while let [control, rest @ ..] = glyphs
        && control.character < ' '
    {
        glyphs = rest;
    }
    let [first, ..] = glyphs else {
        return (0, glyphs);
    };
    let (first, mut count) = (first.character as u32, 0);
    while count < glyphs.len()
        && glyphs[count].character.is_ascii()
        && glyphs[count].character as u32 == first + count as u32
    {
        count += 1;
    }
    (first, glyphs.split_at(count).0)
}

/// What all the glyphs of a [`Font`] share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FontMetrics {
    /// The rows from the top of a line down to the baseline.
    pub baseline: i16,
    /// The rows from one line to the next.
    pub line_height: u16,
    /// The rows from the baseline up to the top of the strip: more than `baseline` if some glyph
    /// rises above its line.
    pub top: i16,
    /// What to draw for a character that the font lacks. If it lacks this too, nothing is drawn.
    pub fallback: char,
}

/// A typeface at one size: one of the built-in [`fonts`](crate::graphics::fonts), or your own from
/// [`font!`](crate::font) or `include_font!`.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// let width = fonts::SMALL.width("two");
/// assert!(fonts::SMALL.lines("one two", width).eq(["one", "two"]));
/// ```
#[derive(Clone, Copy)]
pub struct Font<'a> {
    /// The first run of printable ASCII characters with no gap, which need no search.
    ascii: &'a [Glyph],
    first_ascii: u32,
    pub(super) words: &'a [u32],
    pub(super) layout: Layout,
    pub(super) set_line: SetLine,
    pub(super) cells: Option<&'a Cells>,
    /// Sets what the cells cannot.
    pub(super) set_any_line: SetLine,
    glyphs: &'a [Glyph],
    fallback: &'a Glyph,
    metrics: FontMetrics,
    /// The most that any glyph overhangs.
    pub(super) overhang: i32,
}

impl<'a> Font<'a> {
    /// A font whose glyphs stand side by side, on one baseline, in a strip that [`Layout::set`]
    /// packed into `words`.
    ///
    /// # Panics
    ///
    /// Unless the strip is one [`Format::Mono`] frame that holds every glyph, and the glyphs are
    /// in the order of their characters, with none twice.
    pub const fn from_packed(
        layout: Layout,
        words: &'a [u32],
        glyphs: &'a [Glyph],
        metrics: FontMetrics,
    ) -> Self {
        let is_strip = matches!(layout.format(), Format::Mono) && layout.frames() == 1;
        assert!(
            is_strip && words.len() == layout.words(),
            "a font is one monochrome frame"
        );
        let (mut fallback, mut widest, mut overhang, mut index) = (NOTHING, 0, 0, 0);
        while index < glyphs.len() {
            let glyph = &glyphs[index];
            let in_order = index == 0 || glyphs[index - 1].character < glyph.character;
            assert!(
                in_order,
                "a font's characters must be in order, with none twice"
            );
            let end = glyph.column as u64 + glyph.width as u64;
            assert!(
                end <= layout.size.width as u64,
                "a glyph is outside its font's strip"
            );
            if glyph.character == metrics.fallback {
                fallback = glyph;
            }
            if glyph.overhang() > overhang {
                overhang = glyph.overhang();
            }
            if glyph.character.is_ascii() && glyph.width() > widest {
                widest = glyph.width();
            }
            index += 1;
        }
        let (first_ascii, ascii) = ascii_run(glyphs);
        let set_line = setter::choose(layout, widest);
        Self {
            ascii,
            first_ascii,
            words,
            layout,
            set_line,
            cells: None,
            set_any_line: set_line,
            glyphs,
            fallback,
            metrics,
            overhang,
        }
    }

    /// The same font, set from its [`Cells`] if it has any.
    #[doc(hidden)]
    pub const fn with_cells(mut self, cells: &'a Option<Cells>) -> Self {
        if let Some(cells) = cells {
            (self.cells, self.set_line) = (Some(cells), cells::set_line);
        }
        self
    }

    /// Its baseline and line height.
    #[inline]
    pub const fn metrics(&self) -> FontMetrics {
        self.metrics
    }

    /// How its strip of glyphs is packed.
    #[inline]
    pub const fn layout(&self) -> Layout {
        self.layout
    }

    /// All its glyphs, in the order of their characters.
    #[inline]
    pub const fn glyphs(&self) -> &'a [Glyph] {
        self.glyphs
    }

    /// The glyph of a character, if the font has one.
    pub fn glyph(&self, character: char) -> Option<&'a Glyph> {
        let index = self
            .glyphs
            .binary_search_by_key(&character, Glyph::character)
            .ok()?;
        self.glyphs.get(index)
    }

    /// Whether a pixel of one of its glyphs is ink. `x` counts from the glyph's left column, and
    /// `y` from the top of the strip.
    pub fn is_ink(&self, glyph: &Glyph, x: i32, y: i32) -> bool {
        (0..glyph.width()).contains(&x)
            && (0..self.layout.size.height).contains(&y)
            && self
                .layout
                .get(self.words, 0, glyph.column + x as u32, y as u32)
                == Some(Shade::SOLID)
    }

    /// The glyph that is drawn for the character at `index`, which is moved past it.
    #[inline(never)]
    pub(super) fn take_glyph(&self, text: &str, index: &mut usize) -> &'a Glyph {
        if let Some(&byte) = text.as_bytes().get(*index)
            && let Some(glyph) = self.ascii(byte)
        {
            *index += 1;
            return glyph;
        }
        let rest = text.get(*index..).unwrap_or_default();
        let mut characters = rest.chars();
        let character = characters.next();
        *index = text.len() - characters.as_str().len();
        match character {
            None | Some('\r') => NOTHING,
            Some(character) => self.glyph(character).unwrap_or(self.fallback),
        }
    }

    /// The glyph for a byte, if it needs no search.
    #[inline(always)]
    pub(super) const fn ascii(&self, byte: u8) -> Option<&'a Glyph> {
        let index = (byte as u32).wrapping_sub(self.first_ascii) as usize;
        if index < self.ascii.len() {
            Some(&self.ascii[index])
        } else {
            None
        }
    }

    /// Where the strip's top row is, from the top of a line.
    #[inline]
    pub(super) const fn strip_top(&self) -> i32 {
        self.metrics.baseline as i32 - self.metrics.top as i32
    }
}
