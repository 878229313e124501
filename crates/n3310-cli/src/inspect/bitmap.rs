//! Small pictures as text.

use std::io::{self, IsTerminal, Write};

use n3310_core::graphics::{Font, Glyph, Shade, Size, Sprite};

/// Rows of pixels, which are `None` where transparent.
pub(super) type Bitmap = Vec<Vec<Option<Shade>>>;

const PAPER: [i32; 3] = [0xc7, 0xf0, 0xd8];
const INK: [i32; 3] = [0x43, 0x52, 0x3d];
const TRANSPARENT: [i32; 3] = [0x80, 0x80, 0x98];

pub(super) fn from_fn(size: Size, pixel: impl Fn(i32, i32) -> Option<Shade>) -> Bitmap {
    (0..size.height)
        .map(|y| (0..size.width).map(|x| pixel(x, y)).collect())
        .collect()
}

pub(super) fn of_frame(sprite: &Sprite<'_>, frame: u32) -> Bitmap {
    let frame = sprite.frame(frame);
    from_fn(frame.size(), |x, y| frame.pixel(x, y))
}

/// As high as the font's strip.
pub(super) fn of_glyph(font: &Font<'_>, glyph: &Glyph) -> Bitmap {
    let size = Size::new(glyph.width(), font.layout().size().height);
    from_fn(size, |x, y| ink_if(font.is_ink(glyph, x, y)))
}

pub(super) fn ink_if(is_ink: bool) -> Option<Shade> {
    Some(if is_ink { Shade::SOLID } else { Shade::BLANK })
}

/// A row as `sprite!` would take it.
pub(super) fn art(row: &[Option<Shade>]) -> String {
    let character = |pixel: &Option<Shade>| {
        pixel.map_or(' ', |shade| {
            char::from(b".1234567#"[(shade.level() as usize + 4) / 8])
        })
    };
    row.iter().map(character).collect()
}

/// In colour on a terminal, with two pixels to a character, and otherwise as ASCII art.
pub(super) fn write(output: &mut dyn Write, bitmap: &Bitmap) -> io::Result<()> {
    if !io::stdout().is_terminal() || std::env::var_os("NO_COLOR").is_some() {
        return bitmap
            .iter()
            .try_for_each(|row| writeln!(output, "{}", art(row).trim_end()));
    }
    for pair in bitmap.chunks(2) {
        for (x, &upper) in pair[0].iter().enumerate() {
            if let Some(lower) = pair.get(1) {
                write!(output, "\x1b[48;2;{}m", colour(lower[x]))?;
            }
            write!(output, "\x1b[38;2;{}m▀", colour(upper))?;
        }
        writeln!(output, "\x1b[0m")?;
    }
    Ok(())
}

fn colour(pixel: Option<Shade>) -> String {
    let mix = |shade: Shade| {
        std::array::from_fn(|index| {
            PAPER[index] + (INK[index] - PAPER[index]) * shade.level() / Shade::SOLID.level()
        })
    };
    let [red, green, blue] = pixel.map_or(TRANSPARENT, mix);
    format!("{red};{green};{blue}")
}
