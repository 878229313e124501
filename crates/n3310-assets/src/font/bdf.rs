//! BDF bitmap fonts.
//!
//! The reader is ours because `bdf-reader` refuses well-known fonts (for unencoded glyphs, and for
//! spaces in a glyph's name), and `bdf-parser` refuses a comment inside a glyph and names no line.

use std::collections::BTreeMap;

use super::{Glyph, GlyphSource, Typeface};
use crate::error::{Error, Result, quoted};
use crate::limits;
use crate::options::Options;

pub(super) fn read(text: &str, options: &Options) -> Result<Typeface> {
    let mut font = Bdf::default();
    let mut lines = text
        .lines()
        .map(str::trim)
        .zip(1..)
        .filter(|(line, _)| !line.is_empty());
    if !lines.any(|(line, _)| line.starts_with("STARTFONT")) {
        return Err(Error::new(
            "this is not a BDF font: it has no STARTFONT line",
            "export the font as BDF",
        ));
    }
    for (line, number) in lines {
        font.read_line(line, number)
            .map_err(|error| error.at_line(number))?;
    }
    // Some editors leave out the last line. The count of glyphs then shows that none is lost.
    if !font.ended && (font.open.is_some() || font.glyphs_to_come != Some(0)) {
        return Err(Error::damaged("the font ends without ENDFONT").at_line(text.lines().count()));
    }
    font.keep_what_is_unicode();
    let line_height = font.ascent.zip(font.descent).map(|(up, down)| up + down);
    let [_, box_height, ..] = font.defaults.bounds;
    let size = font.pixel_size.or(line_height).unwrap_or(box_height);
    Typeface::select(size.unsigned_abs(), &font, options)
}

#[derive(Default)]
struct Bdf<'a> {
    pixel_size: Option<i32>,
    ascent: Option<i32>,
    descent: Option<i32>,
    registry: String,
    encoding: String,
    /// What a glyph inherits from the font.
    defaults: Record<'a>,
    open: Option<Record<'a>>,
    records: BTreeMap<char, Record<'a>>,
    glyphs_to_come: Option<i32>,
    ended: bool,
}

/// A glyph as written. Its rows are decoded only if it is wanted.
#[derive(Clone, Default)]
struct Record<'a> {
    line: usize,
    character: Option<char>,
    advance: Option<i32>,
    /// Width, height, left and bottom.
    bounds: [i32; 4],
    rows: Option<Vec<&'a str>>,
}

impl<'a> Bdf<'a> {
    fn read_line(&mut self, line: &'a str, number: usize) -> Result<()> {
        let (keyword, values) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let property = || values.trim().trim_matches('"').to_ascii_uppercase();
        let first = || numbers::<1>(line, values).map(|[value]| value);
        match (keyword, &mut self.open) {
            ("COMMENT", _) => {}
            ("CHARS", None) => self.glyphs_to_come = first().ok(),
            ("STARTCHAR", None) => {
                self.glyphs_to_come = self.glyphs_to_come.map(|count| count - 1);
                self.open = Some(Record {
                    line: number,
                    ..self.defaults.clone()
                })
            }
            ("STARTCHAR" | "ENDFONT", Some(_)) => {
                return Err(Error::damaged("the glyph before this has no ENDCHAR"));
            }
            ("ENDCHAR", open) => self.records.extend(
                open.take()
                    .and_then(|record| Some((record.character?, record))),
            ),
            (_, Some(record)) if record.rows.is_some() => {
                record.rows.get_or_insert_default().push(line)
            }
            ("ENCODING", Some(record)) => {
                record.character = u32::try_from(first()?).ok().and_then(char::from_u32)
            }
            ("DWIDTH", open) => {
                open.as_mut().unwrap_or(&mut self.defaults).advance = Some(first()?)
            }
            ("BBX" | "FONTBOUNDINGBOX", open) => {
                open.as_mut().unwrap_or(&mut self.defaults).bounds = numbers(line, values)?
            }
            ("BITMAP", Some(record)) => record.rows = Some(Vec::new()),
            ("PIXEL_SIZE", None) => self.pixel_size = first().ok(),
            ("FONT_ASCENT", None) => self.ascent = first().ok(),
            ("FONT_DESCENT", None) => self.descent = first().ok(),
            ("CHARSET_REGISTRY", None) => self.registry = property(),
            ("CHARSET_ENCODING", None) => self.encoding = property(),
            ("ENDFONT", None) => self.ended = true,
            _ => {}
        }
        Ok(())
    }

    /// Old character sets agree with Unicode only on ASCII. Their other codes would draw the wrong
    /// letter, so they count as missing.
    fn keep_what_is_unicode(&mut self) {
        let is_legacy = match self.registry.as_str() {
            "ISO8859" => self.encoding != "1",
            registry => ["KOI8", "IBM", "JIS", "GB", "KSC", "BIG5"]
                .iter()
                .any(|legacy| registry.starts_with(legacy)),
        };
        if is_legacy {
            self.records.retain(|character, _| character.is_ascii());
        }
    }
}

fn numbers<const N: usize>(line: &str, values: &str) -> Result<[i32; N]> {
    let mut words = values.split_whitespace();
    let mut numbers = [0; N];
    for number in &mut numbers {
        let parsed = words
            .next()
            .and_then(|word| word.trim_matches('"').parse().ok());
        *number = parsed
            .filter(|number: &i32| number.unsigned_abs() < 1 << 24)
            .ok_or_else(|| {
                Error::new(
                    format!("{} lacks a whole number", quoted(line)),
                    "correct the line",
                )
            })?;
    }
    Ok(numbers)
}

impl GlyphSource for Bdf<'_> {
    fn has(&self, character: char) -> bool {
        self.records.contains_key(&character)
    }

    fn characters(&self) -> Vec<char> {
        self.records.keys().copied().collect()
    }

    fn glyph(&self, character: char) -> Result<Glyph> {
        let record = &self.records[&character];
        record.decode().map_err(|error| error.at_line(record.line))
    }
}

impl Record<'_> {
    fn decode(&self) -> Result<Glyph> {
        for number in self.bounds {
            limits::GLYPH_SIDE.check(number.unsigned_abs() as usize)?;
        }
        let [width, height, left, bottom] = self.bounds.map(|number| number as i16);
        let rows = self.rows.as_deref().unwrap_or_default();
        if width > 0 && (rows.len() as i64) < height.into() {
            return Err(Error::damaged(format!(
                "the glyph has {} rows, but its BBX says {height}",
                rows.len()
            )));
        }
        let mut ink = Vec::new();
        for (row, y) in rows.iter().zip(-bottom - height..-bottom) {
            let digits: Option<Vec<u32>> = row.chars().map(|digit| digit.to_digit(16)).collect();
            let digits = digits.ok_or_else(|| {
                Error::new(
                    format!("the glyph's row {} is not hexadecimal", quoted(row)),
                    "correct the row",
                )
            })?;
            let bits = digits
                .iter()
                .flat_map(|digit| [8, 4, 2, 1].map(|bit| digit & bit != 0));
            ink.extend(
                bits.zip(left..left + width)
                    .filter(|(set, _)| *set)
                    .map(|(_, x)| (x, y)),
            );
        }
        Ok(Glyph {
            advance: self.advance.unwrap_or((left + width).into()).max(0),
            ink,
        })
    }
}
