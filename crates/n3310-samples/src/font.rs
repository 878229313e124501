//! Fonts from ASCII art. Each glyph stands on the baseline, and has one empty column after it.

use std::fmt::Write;

/// A character and its rows, in which `#` is ink.
pub type Glyph<'a> = (char, &'a [&'a str]);

/// A BDF font whose glyphs are at most 8 pixels wide.
pub fn bdf(pixel_size: u32, glyphs: &[Glyph<'_>]) -> String {
    let mut text = format!(
        "STARTFONT 2.1\nSTARTPROPERTIES 1\nPIXEL_SIZE {pixel_size}\nENDPROPERTIES\nCHARS {}\n",
        glyphs.len()
    );
    for &(character, rows) in glyphs {
        let (code, width, height) = (u32::from(character), rows[0].len(), rows.len());
        _ = writeln!(text, "STARTCHAR U+{code:04X}\nENCODING {code}");
        _ = writeln!(
            text,
            "DWIDTH {} 0\nBBX {width} {height} 0 0\nBITMAP",
            width + 1
        );
        for row in rows {
            let bits: u8 = row.match_indices('#').map(|(x, _)| 0x80 >> x).sum();
            _ = writeln!(text, "{bits:02X}");
        }
        text += "ENDCHAR\n";
    }
    text + "ENDFONT\n"
}

/// How a [`ttf`] draws a pixel.
#[derive(Clone, Copy, PartialEq)]
pub enum Brick {
    /// As a pixel font does.
    Square,
    /// Square, but this many thousandths of an em above and to the right of the grid.
    Shifted(u16),
    /// With curves, which make it an outline font.
    Round,
}

const UNITS_PER_EM: u16 = 1000;

/// A TrueType font with an outline for each pixel, rounded to whole units as font editors do.
/// The glyphs must be in order of character.
pub fn ttf(pixels_per_em: f32, brick: Brick, glyphs: &[Glyph<'_>]) -> Vec<u8> {
    let units =
        |pixels: usize| (pixels as f32 * f32::from(UNITS_PER_EM) / pixels_per_em).round() as u16;
    let shift = if let Brick::Shifted(shift) = brick {
        shift
    } else {
        0
    };
    let count = glyphs.len() as u16 + 1;
    let (mut glyf, mut loca, mut hmtx) = (Vec::new(), longs(&[0, 0]), words(&[0, 0]));
    let mut cmap = words(&[0, 1, 3, 10, 0, 12, 12, 0]);
    cmap.extend(longs(&[
        16 + 12 * glyphs.len() as u32,
        0,
        glyphs.len() as u32,
    ]));
    for (&(character, rows), id) in glyphs.iter().zip(1..) {
        glyf.extend(outline(rows, brick, |pixels| units(pixels) + shift));
        loca.extend(longs(&[glyf.len() as u32]));
        hmtx.extend(words(&[units(rows[0].len() + 1), shift]));
        cmap.extend(longs(&[character.into(), character.into(), id]));
    }
    let head = [
        words(&[1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, UNITS_PER_EM]),
        vec![0; 30],
        words(&[1, 0]),
    ];
    let hhea = [words(&[1, 0, UNITS_PER_EM]), vec![0; 28], words(&[count])];
    let maxp = [words(&[1, 0, count, 1024, 256]), vec![0; 22]];
    container(&[
        (b"cmap", cmap),
        (b"glyf", glyf),
        (b"head", head.concat()),
        (b"hhea", hhea.concat()),
        (b"hmtx", hmtx),
        (b"loca", loca),
        (b"maxp", maxp.concat()),
    ])
}

fn outline(rows: &[&str], brick: Brick, units: impl Fn(usize) -> u16) -> Vec<u8> {
    let mut points = Vec::new();
    for (y, row) in rows.iter().rev().enumerate() {
        for (x, _) in row.match_indices('#') {
            points
                .extend([[x, y], [x, y + 1], [x + 1, y + 1], [x + 1, y]].map(|at| at.map(&units)));
        }
    }
    let contours = points.len() as u16 / 4;
    let mut bytes = words(&[
        contours,
        units(0),
        units(0),
        units(rows[0].len()),
        units(rows.len()),
    ]);
    bytes.extend((0..contours).flat_map(|contour| (4 * contour + 3).to_be_bytes()));
    bytes.extend([0, 0]);
    // A point that is not on the curve pulls it into an arc.
    bytes.extend(vec![u8::from(brick != Brick::Round); points.len()]);
    for axis in 0..2 {
        let mut last = 0;
        for point in &points {
            bytes.extend(point[axis].wrapping_sub(last).to_be_bytes());
            last = point[axis];
        }
    }
    bytes
}

fn container(tables: &[(&[u8; 4], Vec<u8>)]) -> Vec<u8> {
    let mut directory = words(&[1, 0, tables.len() as u16, 0, 0, 0]);
    let mut data = Vec::new();
    for (tag, table) in tables {
        data.resize(data.len().next_multiple_of(4), 0);
        let offset = 12 + 16 * tables.len() + data.len();
        directory.extend(*tag);
        directory.extend(longs(&[0, offset as u32, table.len() as u32]));
        data.extend(table);
    }
    [directory, data].concat()
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}

fn longs(longs: &[u32]) -> Vec<u8> {
    longs.iter().flat_map(|long| long.to_be_bytes()).collect()
}
