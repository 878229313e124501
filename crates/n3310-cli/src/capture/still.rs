//! Image files of one frame.

use std::io::Write;

use anyhow::Result;
use n3310_core::runtime::TraceFrame;
use n3310_core::{HEIGHT, Picture, WIDTH};

/// Paper, then ink, as red, green and blue.
pub const PALETTE: [u8; 6] = [0xC7, 0xF0, 0xD8, 0x43, 0x52, 0x3D];

/// A frame as a player sees it, with one palette index a pixel.
pub struct Bitmap {
    pub width: u16,
    pub height: u16,
    pub pixels: Vec<u8>,
}

impl Bitmap {
    pub fn new(frame: &TraceFrame, scale: u16) -> Self {
        let (width, height) = (WIDTH as u16 * scale, HEIGHT as u16 * scale);
        let pixel =
            |x: u16, y: u16| u8::from(frame.picture.is_ink((x / scale).into(), (y / scale).into()));
        let pixels = (0..height)
            .flat_map(|y| (0..width).map(move |x| pixel(x, y)))
            .collect();
        Self {
            width,
            height,
            pixels,
        }
    }
}

pub fn write_png(file: impl Write, frame: &TraceFrame, scale: u16) -> Result<()> {
    let bitmap = Bitmap::new(frame, scale);
    let mut encoder = png::Encoder::new(file, bitmap.width.into(), bitmap.height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(&PALETTE);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bitmap.pixels)?;
    Ok(writer.finish()?)
}

pub fn write_pbm(mut file: impl Write, picture: &Picture) -> Result<()> {
    write!(file, "P4\n{WIDTH} {HEIGHT}\n")?;
    for y in 0..HEIGHT {
        for left in (0..WIDTH).step_by(8) {
            let byte =
                (left..left + 8).fold(0, |byte, x| byte << 1 | u8::from(picture.is_ink(x, y)));
            file.write_all(&[byte])?;
        }
    }
    Ok(())
}
