//! From colour to ink, paper and shades.

use super::{Frames, Rgba, clear_colour};
use crate::options::Options;

/// A shade from [`PAPER`] to [`INK`], or `None` where the image is transparent.
pub(crate) type Tone = Option<u8>;
pub(crate) const PAPER: u8 = 0;
pub(crate) const INK: u8 = 64;

const MIDDLE: u16 = 128;
/// Two lumas at least this far apart are taken for ink and paper, however dark or light they are.
const TWO_TONE_CONTRAST: u16 = 32;
const JAM_PALETTES: [[[u8; 3]; 2]; 3] = [
    [[0x43, 0x52, 0x3d], [0xc7, 0xf0, 0xd8]],
    [[0x2b, 0x3f, 0x09], [0x9b, 0xc7, 0x00]],
    [[0x1a, 0x19, 0x14], [0x87, 0x91, 0x88]],
];

/// Rec. 601 brightness.
pub(crate) fn luma([red, green, blue, _]: Rgba) -> u16 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u16
}

pub(crate) fn is_visible(pixel: Rgba) -> bool {
    u16::from(pixel[3]) >= MIDDLE
}

pub(crate) fn reduce(mut image: Frames<Rgba>, options: &Options) -> Frames<Tone> {
    clear_colour(&mut image.pixels, options.transparent);
    let visible = image
        .pixels
        .iter()
        .copied()
        .filter(|&pixel| is_visible(pixel));
    let threshold = match options.threshold {
        None if options.gray => is_jam_art(&visible).then_some(MIDDLE),
        None => Some(natural_threshold(visible)),
        given => given,
    };
    let shades: [u8; 256] = std::array::from_fn(|luma| {
        let shade = match threshold {
            Some(threshold) if luma < threshold.into() => INK,
            Some(_) => PAPER,
            None => (((255 - luma) * usize::from(INK) + 127) / 255) as u8,
        };
        if options.invert { INK - shade } else { shade }
    });
    let tone = |&pixel: &Rgba| is_visible(pixel).then(|| shades[usize::from(luma(pixel))]);
    Frames {
        size: image.size,
        pixels: image.pixels.iter().map(tone).collect(),
        durations_ms: image.durations_ms,
        tags: image.tags,
    }
}

fn is_jam_art(visible: &(impl Iterator<Item = Rgba> + Clone)) -> bool {
    JAM_PALETTES.iter().any(|palette| {
        (visible.clone()).all(|[red, green, blue, _]| palette.contains(&[red, green, blue]))
    })
}

fn natural_threshold(visible: impl Iterator<Item = Rgba>) -> u16 {
    let mut seen = [false; 256];
    visible.for_each(|pixel| seen[usize::from(luma(pixel))] = true);
    let lumas: Vec<u16> = (0..256).filter(|&luma| seen[usize::from(luma)]).collect();
    match lumas[..] {
        [dark, light] if light - dark >= TWO_TONE_CONTRAST => light,
        _ => MIDDLE,
    }
}
