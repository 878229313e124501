//! Seeded pictures, maps and positions, all made at compile time.

use n3310_core::graphics::{Format, Layout, prelude::*};

/// A number below `limit` that depends only on `seed` and `index`.
pub const fn random(seed: u32, index: usize, limit: u32) -> i32 {
    let mixed = (index as u32 ^ seed << 16)
        .wrapping_add(1)
        .wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13) % limit) as i32
}

/// An array whose items are `$item` for each `$index`, in a constant.
macro_rules! table {
    ($length:expr, |$index:ident| $item:expr) => {{
        let mut table = [{
            let $index = 0_usize;
            $item
        }; $length];
        let mut $index = 0;
        while $index < $length {
            table[$index] = $item;
            $index += 1;
        }
        table
    }};
}
pub(crate) use table;

/// The level of a transparent pixel.
pub const TRANSPARENT: u8 = u8::MAX;

/// A picture, as each painter wants it.
#[repr(C)]
pub struct Art {
    pub sprite: Sprite<'static>,
    /// Each pixel's shade, row by row and frame by frame.
    pub levels: &'static [u8],
}

/// Noise. If it has a mask, that is a disc.
const fn level(layout: Layout, index: usize) -> u8 {
    let Size { width, height } = layout.size();
    let (x, y) = (
        2 * (index as i32 % width) + 1 - width,
        2 * (index as i32 / width % height) + 1 - height,
    );
    match layout.format() {
        Format::Masked if x * x + y * y > width * height => TRANSPARENT,
        Format::Gray => random(1, index, 65) as u8,
        _ => random(1, index, 2) as u8 * 64,
    }
}

const fn pack<const WORDS: usize>(layout: Layout, levels: &[u8]) -> [u32; WORDS] {
    let (width, height) = (layout.size().width as u32, layout.size().height as u32);
    let (mut words, mut index) = ([0; WORDS], 0);
    while index < levels.len() as u32 {
        let level = levels[index as usize];
        let pixel = if level == TRANSPARENT {
            None
        } else {
            Some(Shade::new(level as i32))
        };
        layout.set(
            &mut words,
            (index / width / height) as u16,
            index % width,
            index / width % height,
            pixel,
        );
        index += 1;
    }
    words
}

macro_rules! art {
    ($format:ident, $width:literal, $height:literal, $frames:literal) => {{
        const LAYOUT: Layout = Layout::new(Format::$format, $width, $height, $frames);
        const LEVELS: &[u8] = &table!($width * $height * $frames, |index| level(LAYOUT, index));
        const WORDS: &[u32] = &pack::<{ LAYOUT.words() }>(LAYOUT, LEVELS);
        Art {
            sprite: Sprite::from_packed(LAYOUT, WORDS),
            levels: LEVELS,
        }
    }};
}

pub static BALL_8: Art = art!(Masked, 8, 8, 4);
pub static BALL_16: Art = art!(Masked, 16, 16, 1);
pub static BLOCK_8: Art = art!(Mono, 8, 8, 16);
pub static BLOCK_16: Art = art!(Mono, 16, 16, 4);
pub static IMAGE: Art = art!(Mono, 84, 48, 1);
pub static GRAY: Art = art!(Gray, 84, 48, 1);
pub static GRAY_24: Art = art!(Gray, 24, 24, 1);
pub static ODD_SIZES: [Art; 6] = [
    art!(Masked, 5, 7, 1),
    art!(Masked, 11, 13, 1),
    art!(Masked, 23, 9, 1),
    art!(Masked, 14, 27, 1),
    art!(Mono, 19, 6, 1),
    art!(Masked, 30, 37, 1),
];

/// A layer of tiles, and the picture that they are the frames of.
#[repr(C)]
pub struct Level {
    pub layer: TileLayer<'static>,
    pub art: &'static Art,
}

/// A level whose tiles each have one of the first `$flips` combinations of flips.
macro_rules! level {
    ($art:ident, $columns:literal, $rows:literal, $flips:literal) => {{
        static CELLS: [Tile; $columns * $rows] = table!($columns * $rows, |index| {
            Tile::from_bits(
                ((1 + random(2, index, $art.sprite.frames())) | random(3, index, $flips) << 13)
                    as u16,
            )
        });
        Level {
            layer: TileLayer::new(&$art.sprite, $columns, &CELLS),
            art: &$art,
        }
    }};
}

pub static LEVEL: Level = level!(BLOCK_8, 11, 7, 1);
pub static FLIPPED_LEVEL: Level = level!(BLOCK_8, 11, 7, 8);
pub static MASKED_LEVEL: Level = level!(BALL_8, 11, 7, 1);
pub static COARSE_LEVEL: Level = level!(BLOCK_16, 6, 4, 1);
