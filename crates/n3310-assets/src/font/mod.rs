//! Fonts: everything becomes bitmaps placed against a pen on the baseline.

mod bdf;
mod grid;
mod outline;
mod rasterise;
mod sheet;

use std::collections::BTreeMap;
use std::path::Path;

use crate::error::{Error, Result};
use crate::format::{Format, Kind};
use crate::limits;
use crate::options::Options;
use crate::source::{self, Context};
use crate::sprite;

/// From here on, characters fill the em square, and are taller than Latin letters.
const FIRST_IDEOGRAPH: char = '\u{2e80}';

pub(crate) struct Typeface {
    /// Pixels per em, or the height of a cell.
    pub size: u32,
    pub glyphs: BTreeMap<char, Glyph>,
    /// The rows above and below the baseline that the font's ASCII letters and digits take,
    /// chosen or not, so that text sits at one height whichever characters a game picks.
    letter_rows: Option<(i16, i16)>,
}

pub(crate) struct Glyph {
    pub advance: i32,
    /// Each pixel of ink: columns right of the pen, and rows down from the baseline, so that a
    /// letter standing on the baseline ends in row -1.
    pub ink: Vec<(i16, i16)>,
}

pub(crate) fn import(
    path: &Path,
    bytes: &[u8],
    format: Format,
    options: &Options,
    context: &mut Context,
) -> Result<Typeface> {
    match format {
        Format::OpenType => outline::read(bytes, options, context),
        Format::Bdf => bdf::read(&source::text(bytes)?, options),
        Format::Raster(_) | Format::Aseprite => sheet::read(
            sprite::decode(path, bytes, format, context)?,
            options,
            context,
        ),
        _ => Err(format.mistaken_for(Kind::Font)),
    }
}

/// A font file that holds more characters than a game wants.
trait GlyphSource {
    fn has(&self, character: char) -> bool;
    fn characters(&self) -> Vec<char>;
    fn glyph(&self, character: char) -> Result<Glyph>;
}

impl Typeface {
    fn new(size: u32) -> Self {
        Self {
            size,
            glyphs: BTreeMap::new(),
            letter_rows: None,
        }
    }

    /// Takes the characters asked for: by default printable ASCII, or all of a font that has none.
    fn select(size: u32, source: &dyn GlyphSource, options: &Options) -> Result<Self> {
        let ascii: Vec<char> = (' '..='~')
            .filter(|&character| source.has(character))
            .collect();
        let wanted = match &options.chars {
            Some(wanted) => wanted.clone(),
            None if ascii.iter().any(char::is_ascii_graphic) => ascii.clone(),
            None => source.characters(),
        };
        check_present(&wanted, source)?;
        let mut typeface = Self::new(size);
        let letters = ascii
            .into_iter()
            .filter(char::is_ascii_alphanumeric)
            .map(|letter| source.glyph(letter));
        typeface.letter_rows = rows_of(&letters.collect::<Result<Vec<Glyph>>>()?);
        let mut ink = 0;
        for character in wanted {
            let glyph = source.glyph(character)?;
            limits::PIXELS.add(&mut ink, glyph.ink.len())?;
            typeface.insert(character, glyph)?;
        }
        typeface.check_not_blank()?;
        Ok(typeface)
    }

    /// The rows that a line takes above and below the baseline. Accents and brackets may overhang.
    pub fn line(&self) -> (i16, i16) {
        let rows = |wanted: fn(&char) -> bool| {
            rows_of(
                self.glyphs
                    .iter()
                    .filter(|(character, _)| wanted(character))
                    .map(|(_, glyph)| glyph),
            )
        };
        let letters = self
            .letter_rows
            .or_else(|| rows(char::is_ascii_alphanumeric));
        let ideographs = rows(|&character| character >= FIRST_IDEOGRAPH);
        letters
            .into_iter()
            .chain(ideographs)
            .reduce(taller)
            .or_else(|| rows(|_| true))
            .unwrap_or_default()
    }

    fn insert(&mut self, character: char, glyph: Glyph) -> Result<()> {
        let reach = glyph
            .ink
            .iter()
            .map(|(x, y)| x.unsigned_abs().max(y.unsigned_abs()))
            .max();
        let reach = glyph.advance.unsigned_abs().max(reach.unwrap_or(0).into());
        limits::GLYPH_SIDE
            .check(reach as usize)
            .map_err(|error| error.at(format_args!("character {character:?}")))?;
        self.glyphs.insert(character, glyph);
        Ok(())
    }

    fn check_not_blank(&self) -> Result<()> {
        if self.glyphs.values().all(|glyph| glyph.ink.is_empty()) {
            return Err(Error::new(
                "none of its characters has any ink",
                "check the file, and the `chars` option",
            ));
        }
        Ok(())
    }
}

fn rows_of<'a>(glyphs: impl IntoIterator<Item = &'a Glyph>) -> Option<(i16, i16)> {
    let rows = glyphs
        .into_iter()
        .flat_map(|glyph| &glyph.ink)
        .map(|&(_, y)| ((-y).max(0), (y + 1).max(0)));
    rows.reduce(taller)
}

fn taller(rows: (i16, i16), other: (i16, i16)) -> (i16, i16) {
    (rows.0.max(other.0), rows.1.max(other.1))
}

fn check_present(wanted: &[char], source: &dyn GlyphSource) -> Result<()> {
    const MOST_NAMED: usize = 12;
    let missing: Vec<char> = wanted
        .iter()
        .copied()
        .filter(|&character| !source.has(character))
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let name = |&character: &char| format!("{character:?} (U+{:04X})", u32::from(character));
    let mut names = missing
        .iter()
        .take(MOST_NAMED)
        .map(name)
        .collect::<Vec<_>>()
        .join(", ");
    if missing.len() > MOST_NAMED {
        names += &format!(" and {} more", missing.len() - MOST_NAMED);
    }
    Err(Error::new(
        format!("the font has no {names}"),
        "take that out of `chars`, or use a font that has it",
    ))
}
