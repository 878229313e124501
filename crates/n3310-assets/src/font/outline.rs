//! TTF and OTF fonts, through `skrifa`.

use skrifa::{DrawMemory, Font, HintOptions, PathSink, RasterTarget, ScalerFont};

use super::grid::{self, Letter};
use super::rasterise::{Contour, Point, rasterise};
use super::{Glyph, GlyphSource, Typeface};
use crate::error::{Error, Result};
use crate::limits;
use crate::options::Options;
use crate::reader::Reader;
use crate::source::Context;

/// How many characters' outlines are searched for a pixel grid.
const SAMPLE_COUNT: usize = 52;
const CURVE_STEPS: u8 = 8;

pub(super) fn read(bytes: &[u8], options: &Options, context: &mut Context) -> Result<Typeface> {
    check_tables(bytes)?;
    let font = Font::new(bytes.to_vec(), 0).filter(|font| font.units_per_em() > 0);
    let font = font.ok_or_else(|| Error::damaged("the font's tables cannot be read"))?;
    let mut face = Face {
        scaler: ScalerFont::force_unhinted(font.clone(), None),
        scale: 1.0 / f32::from(font.units_per_em()),
        snaps: false,
    };
    let corners = grid::Corners::of(&face.sample_letters()?);
    let size = match options.size {
        Some(size) => size,
        None => corners.design_size(context)?,
    };
    if corners.fit(size) || corners.fit_once_snapped(size) {
        face.scale *= size;
        face.snaps = !corners.fit(size);
    } else {
        // Hinting pulls stems onto whole pixels, which small text needs more than its true shape.
        let hinting = HintOptions::auto().with_target(RasterTarget::Mono);
        face = Face {
            scaler: ScalerFont::hinted(font, size, hinting),
            scale: 1.0,
            snaps: false,
        };
    }
    Typeface::select(size.round() as u32, &face, options)
}

/// `skrifa` takes a table that was cut off for one that is absent, and carries on without it. And
/// it takes a bitmap font's empty table of outlines for a real one.
fn check_tables(bytes: &[u8]) -> Result<()> {
    let mut directory = Reader::new(bytes);
    if bytes.starts_with(b"ttcf") {
        directory.bytes(12)?;
        let first_font = directory.u32_be()? as usize;
        directory = Reader::new(bytes);
        directory.bytes(first_font)?;
    }
    let (_version, count, _search_hints) = (
        directory.u32_be()?,
        directory.u16_be()?,
        directory.bytes(6)?,
    );
    let mut has_outlines = false;
    for _ in 0..count {
        let (tag, _checksum) = (directory.bytes(4)?, directory.u32_be()?);
        let (offset, length) = (directory.u32_be()?, directory.u32_be()?);
        has_outlines |= length > 0 && matches!(tag, b"glyf" | b"CFF " | b"CFF2");
        if u64::from(offset) + u64::from(length) > bytes.len() as u64 {
            let problem = format!("the table `{}` runs past the end", tag.escape_ascii());
            return Err(Error::damaged(problem).at(format_args!("byte {}", bytes.len())));
        }
    }
    if !has_outlines {
        return Err(Error::new(
            "the font has no outlines",
            "if it is a bitmap font, export it as BDF",
        ));
    }
    Ok(())
}

struct Face {
    scaler: ScalerFont,
    /// From the scaler's units to ours.
    scale: f32,
    snaps: bool,
}

impl Face {
    fn trace(&self, character: char) -> Result<Letter> {
        let unreadable = || {
            Error::damaged("the outline cannot be read").at(format_args!("character {character:?}"))
        };
        let id = self
            .scaler
            .font()
            .charmap()
            .map_unicode(character)
            .ok_or_else(unreadable)?;
        let mut pen = Pen {
            scale: self.scale,
            contours: Vec::new(),
        };
        let outline = self.scaler.outline(id).ok_or_else(unreadable)?;
        let drawn = outline
            .draw(DrawMemory::Scratch, &mut pen)
            .map_err(|_| unreadable())?;
        let hinted_advance = drawn.h_advance.filter(|_| self.scaler.is_hinted());
        let advance =
            hinted_advance.unwrap_or_else(|| self.scaler.linear_glyph_metrics().h_advance(id));
        if self.snaps {
            grid::snap(&mut pen.contours);
        }
        Ok((pen.contours, advance * self.scale))
    }

    /// The outlines of the Latin letters, or of whatever else the font has.
    fn sample_letters(&self) -> Result<Vec<Letter>> {
        let outlines = |characters: Vec<char>| -> Result<Vec<Letter>> {
            let letters = characters.into_iter().map(|letter| self.trace(letter));
            letters
                .filter(|letter| {
                    !letter
                        .as_ref()
                        .is_ok_and(|(contours, _)| contours.is_empty())
                })
                .take(SAMPLE_COUNT)
                .collect()
        };
        let latin = outlines(
            ('A'..='Z')
                .chain('a'..='z')
                .filter(|&letter| self.has(letter))
                .collect(),
        )?;
        if latin.is_empty() {
            outlines(self.characters())
        } else {
            Ok(latin)
        }
    }
}

impl GlyphSource for Face {
    fn has(&self, character: char) -> bool {
        self.scaler
            .font()
            .charmap()
            .map_unicode(character)
            .is_some_and(|id| id.to_u32() != 0)
    }

    fn characters(&self) -> Vec<char> {
        let codes = self
            .scaler
            .font()
            .charmap()
            .unicodes()
            .take(limits::FRAMES.most);
        codes
            .filter_map(|(code, _)| char::from_u32(code))
            .filter(|&character| !character.is_control() && self.has(character))
            .collect()
    }

    fn glyph(&self, character: char) -> Result<Glyph> {
        let (contours, advance) = self.trace(character)?;
        let reach = contours
            .iter()
            .flatten()
            .map(|point| point.x.abs().max(point.y.abs()))
            .fold(0.0, f32::max);
        limits::GLYPH_SIDE
            .check(reach as usize)
            .map_err(|error| error.at(format_args!("character {character:?}")))?;
        Ok(Glyph {
            advance: advance.round().max(0.0) as i32,
            ink: rasterise(&contours),
        })
    }
}

/// Collects an outline as polygons, with y growing downwards.
struct Pen {
    scale: f32,
    contours: Vec<Contour>,
}

impl Pen {
    fn point(&self, x: f32, y: f32) -> Point {
        Point {
            x: x * self.scale,
            y: -y * self.scale,
        }
    }

    /// Flattens the Bézier curve from the last point through `controls`.
    fn curve(&mut self, controls: &[Point]) {
        let Some(contour) = self.contours.last_mut() else {
            return;
        };
        let controls = [&contour[contour.len() - 1..], controls].concat();
        contour.extend((1..=CURVE_STEPS).map(|step| {
            let share = f32::from(step) / f32::from(CURVE_STEPS);
            let mut points = controls.clone();
            for count in (1..points.len()).rev() {
                for index in 0..count {
                    points[index] = points[index].towards(points[index + 1], share);
                }
            }
            points[0]
        }));
    }
}

impl PathSink for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.contours.push(vec![self.point(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let point = self.point(x, y);
        if let Some(contour) = self.contours.last_mut() {
            contour.push(point);
        }
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.curve(&[self.point(control_x, control_y), self.point(x, y)]);
    }

    fn curve_to(
        &mut self,
        first_x: f32,
        first_y: f32,
        second_x: f32,
        second_y: f32,
        x: f32,
        y: f32,
    ) {
        self.curve(&[
            self.point(first_x, first_y),
            self.point(second_x, second_y),
            self.point(x, y),
        ]);
    }

    fn close(&mut self) {}
}
