//! What each drawing call means, one pixel at a time, in integers too wide to overflow.
//!
//! The benchmark checks its scenes against this too, so it needs no `std`.

mod look;
mod shapes;

pub use look::{Look, Move};
use n3310_core::graphics::{Align, Color, Font, Point, Shade, TileLayer};
pub use shapes::*;

/// A pixel's position.
pub type At = (i64, i64);

pub fn wide(point: Point) -> At {
    (point.x.into(), point.y.into())
}

pub const BAYER: [[i32; 8]; 8] = [
    [0, 32, 8, 40, 2, 34, 10, 42],
    [48, 16, 56, 24, 50, 18, 58, 26],
    [12, 44, 4, 36, 14, 46, 6, 38],
    [60, 28, 52, 20, 62, 30, 54, 22],
    [3, 35, 11, 43, 1, 33, 9, 41],
    [51, 19, 59, 27, 49, 17, 57, 25],
    [15, 47, 7, 39, 13, 45, 5, 37],
    [63, 31, 55, 23, 61, 29, 53, 21],
];

pub fn threshold((x, y): At) -> i32 {
    BAYER[y.rem_euclid(8) as usize][x.rem_euclid(8) as usize]
}

pub fn dithered(shade: Shade, screen: At) -> bool {
    threshold(screen) < shade.level()
}

pub fn colored(color: Color, before: bool) -> bool {
    match color {
        Color::Ink => true,
        Color::Paper => false,
        Color::Invert => !before,
        Color::Transparent => before,
    }
}

/// How far a pixel is along the way from `start` to `end`: 0 there, and 1 here.
pub fn linear_progress(start: Point, end: Point, (x, y): At) -> f64 {
    let ((left, top), (right, bottom)) = (wide(start), wide(end));
    let (across, down) = (right - left, bottom - top);
    ((x - left) * across + (y - top) * down) as f64 / (across * across + down * down) as f64
}

/// Whether a pixel is inked, given the least and the most that its progress may be taken to be.
pub fn blended(shades: [Shade; 2], progress: [f64; 2], screen: At) -> Option<bool> {
    let [start, end] = shades.map(|shade| f64::from(shade.level()));
    let [least, most] = progress.map(|progress| {
        f64::from(threshold(screen)) + 0.5 < start + (end - start) * progress.clamp(0.0, 1.0)
    });
    (least == most).then_some(least)
}

/// The top left of a box of `size` whose `align` pixel is on `at`.
pub fn aligned(align: Align, at: Point, (width, height): At) -> At {
    let place = |third: usize, length: i64| [0, length / 2, length - 1][third];
    let (x, y) = wide(at);
    (
        x - place(align as usize % 3, width),
        y - place(align as usize / 3, height),
    )
}

/// Visits each inked pixel of some lines of text, which are placed on `at`.
pub fn text_pixels(
    font: &Font,
    lines: &[&str],
    align: Align,
    at: Point,
    mut visit: impl FnMut(At),
) {
    let (metrics, strip) = (font.metrics(), font.layout().size().height);
    let (line_height, strip_top) = (
        i64::from(metrics.line_height),
        i64::from(metrics.baseline - metrics.top),
    );
    let height = (lines.len() as i64 - 1) * line_height + strip_top + i64::from(strip);
    for (index, line) in (0..).zip(lines) {
        let glyphs = line
            .chars()
            .filter_map(|character| font.glyph(character).or(font.glyph(metrics.fallback)));
        let (mut pen, top) = aligned(align, at, (font.width(line).into(), height));
        for glyph in glyphs {
            for (x, y) in (0..glyph.width()).flat_map(|x| (0..strip).map(move |y| (x, y))) {
                if font.is_ink(glyph, x, y) {
                    let row = top + index * line_height + strip_top + i64::from(y);
                    visit((pen + i64::from(glyph.left() + x), row));
                }
            }
            pen += i64::from(glyph.advance());
        }
    }
}

/// The shade that a layer, whose tileset has no options, shows at a pixel counted from its top left.
pub fn tile_pixel(layer: &TileLayer, (x, y): At) -> Option<Shade> {
    let (width, height) = (
        i64::from(layer.tile_size().width),
        i64::from(layer.tile_size().height),
    );
    let (column, row) = (x.div_euclid(width), y.div_euclid(height));
    let mut shown = None;
    // A turned tile that is not square reaches into the cells above it or to its right.
    for row in row..=row + (width - 1) / height {
        for column in column - (height - 1) / width..=column {
            let tile = layer.get(
                column.try_into().unwrap_or(-1),
                row.try_into().unwrap_or(-1),
            );
            let Some(frame) = tile
                .frame()
                .filter(|&frame| frame < layer.tileset().layout().frames())
            else {
                continue;
            };
            let [mirrored, upside_down, diagonal] = tile.flips();
            let size = if diagonal {
                (height, width)
            } else {
                (width, height)
            };
            let (x, y) = (x - column * width, y - (row + 1) * height + size.1);
            let x = if mirrored { size.0 - 1 - x } else { x };
            let y = if upside_down { size.1 - 1 - y } else { y };
            let (x, y) = if diagonal { (y, x) } else { (x, y) };
            shown = layer
                .tileset()
                .frame(frame.into())
                .pixel(x as i32, y as i32)
                .or(shown);
        }
    }
    shown
}
