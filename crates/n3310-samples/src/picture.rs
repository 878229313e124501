//! Images from ASCII art.

use std::io::Cursor;

use image::codecs::gif::GifEncoder;
use image::{Delay, Frame, ImageFormat, Rgba, RgbaImage};

/// Red, green, blue and alpha.
pub type Colour = [u8; 4];

/// `#` is black, `+` is mid grey, `.` is white, `m` is magenta, and anything else is transparent.
pub fn colour(character: char) -> Colour {
    match character {
        '#' => [0, 0, 0, 255],
        '+' => [128, 128, 128, 255],
        '.' => [255; 4],
        'm' => [255, 0, 255, 255],
        _ => [0; 4],
    }
}

/// Rows of art as pixels, with each character's [`colour`].
pub fn art(rows: &[&str]) -> RgbaImage {
    painted(rows, colour)
}

/// Rows of art in colours of the caller's choice.
pub fn painted(rows: &[&str], colour: impl Fn(char) -> Colour) -> RgbaImage {
    from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        colour(rows[y as usize].as_bytes()[x as usize].into())
    })
}

/// An image with a colour for each column and row.
pub fn from_fn(width: u32, height: u32, colour: impl Fn(u32, u32) -> Colour) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| Rgba(colour(x, y)))
}

/// A PNG file.
pub fn png(image: &RgbaImage) -> Vec<u8> {
    encode(image, ImageFormat::Png)
}

/// A BMP file.
pub fn bmp(image: &RgbaImage) -> Vec<u8> {
    encode(image, ImageFormat::Bmp)
}

/// A GIF file of frames with their milliseconds.
pub fn gif(frames: impl IntoIterator<Item = (RgbaImage, u32)>) -> Vec<u8> {
    let frame = |(image, ms)| Frame::from_parts(image, 0, 0, Delay::from_numer_denom_ms(ms, 1));
    let mut file = Vec::new();
    GifEncoder::new(&mut file)
        .encode_frames(frames.into_iter().map(frame))
        .expect("the frames fit a GIF");
    file
}

fn encode(image: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).expect("RGBA fits");
    file.into_inner()
}
