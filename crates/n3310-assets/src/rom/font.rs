use n3310_core::graphics::{Font, FontMetrics, Format, Glyph, Shade};

use super::sprite::Pixels;
use super::{Asset, Packed, list};
use crate::error::Result;
use crate::font::Typeface;
use crate::options::Extent;

const LINE_GAP: i16 = 1;

pub(crate) struct PackedFont {
    strip: Pixels,
    /// With the column of the strip at which each starts.
    glyphs: Vec<(Glyph, u32)>,
    metrics: FontMetrics,
    size: u32,
}

impl PackedFont {
    pub fn new(typeface: Typeface) -> Result<Self> {
        let mut glyphs = Vec::new();
        let mut column = 0;
        for (&character, glyph) in &typeface.glyphs {
            let columns = glyph.ink.iter().map(|&(x, _)| x);
            let left = columns.clone().min().unwrap_or(0);
            let width = columns.max().map_or(0, |right| right - left + 1) as u8;
            glyphs.push((
                Glyph::new(character, column, width, left as i8, glyph.advance as u8),
                column,
            ));
            column += u32::from(width);
        }
        let rows = typeface
            .glyphs
            .values()
            .flat_map(|glyph| &glyph.ink)
            .map(|&(_, y)| y);
        let (top, bottom) = (rows.clone().min().unwrap_or(0), rows.max().unwrap_or(0));
        let mut strip = Pixels::blank(
            Format::Mono,
            Extent::new(column as usize, (bottom - top + 1) as usize),
            1,
        )?;
        for ((packed, column), glyph) in glyphs.iter().zip(typeface.glyphs.values()) {
            for &(x, y) in &glyph.ink {
                let x = column + (i32::from(x) - packed.left()) as u32;
                strip
                    .layout
                    .set(&mut strip.words, 0, x, (y - top) as u32, Some(Shade::SOLID));
            }
        }
        let (ascent, descent) = typeface.line();
        let metrics = FontMetrics {
            baseline: ascent,
            line_height: (ascent + descent + LINE_GAP) as u16,
            top: -top,
            fallback: '?',
        };
        Ok(Self {
            strip,
            glyphs,
            metrics,
            size: typeface.size,
        })
    }
}

impl Packed for PackedFont {
    fn bytes(&self) -> usize {
        self.strip.bytes() + self.glyphs.len() * size_of::<Glyph>()
    }

    fn to_rust(&self) -> String {
        let glyphs = self.glyphs.iter().map(|(glyph, column)| {
            format!(
                "Glyph::new({:?}, {column}, {}, {}, {})",
                glyph.character(),
                glyph.width(),
                glyph.left(),
                glyph.advance()
            )
        });
        let FontMetrics {
            baseline,
            line_height,
            top,
            fallback,
        } = self.metrics;
        format!(
            "{{\nuse ::n3310::graphics::{{Font, FontMetrics, Glyph}};\n::n3310::__font!(Font::from_packed(\n{},\n{},\n\
             FontMetrics {{ baseline: {baseline}, line_height: {line_height}, top: {top}, fallback: {fallback:?} }},\n))\n}}",
            self.strip.to_rust(),
            list(glyphs)
        )
    }

    fn leak(self: Box<Self>) -> Asset {
        let glyphs: Vec<Glyph> = self.glyphs.into_iter().map(|(glyph, _)| glyph).collect();
        let font = Font::from_packed(
            self.strip.layout,
            self.strip.words.leak(),
            glyphs.leak(),
            self.metrics,
        );
        Asset::Font {
            font,
            size: self.size,
        }
    }
}
