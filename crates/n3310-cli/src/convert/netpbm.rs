//! Sprites as binary PBM and PGM files, with their frames side by side.

use n3310_core::graphics::{Shade, Sprite};

/// Ink is black, and what is transparent is white.
pub(super) fn pbm(sprite: &Sprite<'_>) -> Vec<u8> {
    bits(sprite, |pixel| pixel == Some(Shade::SOLID))
}

/// A 1 bit is opaque.
pub(super) fn mask(sprite: &Sprite<'_>) -> Vec<u8> {
    bits(sprite, |pixel| pixel.is_some())
}

pub(super) fn pgm(sprite: &Sprite<'_>) -> Vec<u8> {
    let solid = Shade::SOLID.level();
    let luma = |pixel: Option<Shade>| {
        (255 - (pixel.map_or(0, Shade::level) * 255 + solid / 2) / solid) as u8
    };
    let mut file = format!("P5\n{}\n255\n", dimensions(sprite)).into_bytes();
    file.extend(rows(sprite).flatten().map(luma));
    file
}

pub(super) fn has_transparency(sprite: &Sprite<'_>) -> bool {
    rows(sprite).flatten().any(|pixel| pixel.is_none())
}

fn bits(sprite: &Sprite<'_>, is_set: fn(Option<Shade>) -> bool) -> Vec<u8> {
    let byte = |pixels: &[Option<Shade>]| {
        pixels
            .iter()
            .zip((0..8).rev())
            .map(|(&pixel, bit)| u8::from(is_set(pixel)) << bit)
            .sum::<u8>()
    };
    let mut file = format!("P4\n{}\n", dimensions(sprite)).into_bytes();
    for row in rows(sprite) {
        file.extend(row.chunks(8).map(byte));
    }
    file
}

fn dimensions(sprite: &Sprite<'_>) -> String {
    format!(
        "{} {}",
        sprite.size().width as u32 * sprite.frames(),
        sprite.size().height
    )
}

fn rows(sprite: &Sprite<'_>) -> impl Iterator<Item = Vec<Option<Shade>>> {
    let size = sprite.size();
    let frames = || (0..sprite.frames()).map(|index| sprite.frame(index));
    (0..size.height).map(move |y| {
        frames()
            .flat_map(|frame| (0..size.width).map(move |x| frame.pixel(x, y)))
            .collect()
    })
}
