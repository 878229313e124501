use std::io::{self, BufRead, Seek, Write};

use n3310_core::config::Palette;
use n3310_core::{HEIGHT, Picture, WIDTH};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// Well above the largest capture, and well below what would exhaust memory.
const MAX_SIDE: u32 = 8192;

/// A colour picture, as a player would see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: u16,
    height: u16,
    pixels: Vec<Rgb>,
}

impl Image {
    /// An image with a colour from a function of x and y.
    pub fn from_fn(width: u16, height: u16, mut color: impl FnMut(u16, u16) -> Rgb) -> Self {
        let pixels = (0..height)
            .flat_map(|y| (0..width).map(move |x| (x, y)))
            .map(|(x, y)| color(x, y))
            .collect();
        Self {
            width,
            height,
            pixels,
        }
    }

    /// A frame in two colours, upright if the game is in portrait.
    pub fn plain(picture: &Picture, portrait: bool, palette: Palette) -> Self {
        let (width, height) = if portrait {
            (HEIGHT, WIDTH)
        } else {
            (WIDTH, HEIGHT)
        };
        Self::from_fn(width as u16, height as u16, |x, y| {
            let (x, y) = (i32::from(x), i32::from(y));
            let is_ink = if portrait {
                picture.is_ink(y, HEIGHT - 1 - x)
            } else {
                picture.is_ink(x, y)
            };
            rgb(if is_ink { palette.ink } else { palette.paper })
        })
    }

    /// An image of four bytes a pixel, top row first. The fourth is ignored.
    pub fn from_rgba(width: u16, height: u16, bytes: &[u8]) -> Self {
        assert_eq!(bytes.len(), 4 * usize::from(width) * usize::from(height));
        let pixels = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&[red, green, blue, _]| [red, green, blue]);
        Self {
            width,
            height,
            pixels: pixels.collect(),
        }
    }

    /// The width in pixels.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// The colour of a pixel, which must be in the image.
    pub fn pixel(&self, x: u16, y: u16) -> Rgb {
        self.pixels[usize::from(y) * usize::from(self.width) + usize::from(x)]
    }

    /// This image with each pixel as a square.
    pub fn scaled(&self, scale: u16) -> Self {
        Self::from_fn(self.width * scale, self.height * scale, |x, y| {
            self.pixel(x / scale, y / scale)
        })
    }

    /// This image, scaled by the largest whole number that fits, in the middle of a larger one
    /// whose colour is `0xRRGGBB`.
    pub fn mounted(&self, width: u16, height: u16, background: u32) -> Self {
        let inner = self.scaled((width / self.width).min(height / self.height));
        let (left, top) = ((width - inner.width) / 2, (height - inner.height) / 2);
        Self::from_fn(width, height, |x, y| {
            match (x.wrapping_sub(left), y.wrapping_sub(top)) {
                (x, y) if x < inner.width && y < inner.height => inner.pixel(x, y),
                _ => rgb(background),
            }
        })
    }

    /// Writes a PNG file.
    pub fn write_png(&self, file: impl Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(file, self.width.into(), self.height.into());
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }

    /// Reads a PNG file of any colour type. Clear pixels become white.
    pub fn read_png(file: impl BufRead + Seek) -> io::Result<Self> {
        let mut decoder = png::Decoder::new(file);
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let (width, height) = reader.info().size();
        let size = reader
            .output_buffer_size()
            .filter(|_| width.max(height) <= MAX_SIDE);
        let mut bytes =
            vec![0; size.ok_or_else(|| io::Error::other("it is over 8,192 pixels on a side"))?];
        let channels = reader.next_frame(&mut bytes)?.color_type.samples();
        let pixels = bytes.chunks(channels).map(|pixel| match *pixel {
            [red, green, blue, 128..=255] => [red, green, blue],
            [gray, 128..=255] => [gray; 3],
            _ => [u8::MAX; 3],
        });
        Ok(Self {
            width: width as u16,
            height: height as u16,
            pixels: pixels.collect(),
        })
    }
}

fn rgb(color: u32) -> Rgb {
    let [_, red, green, blue] = color.to_be_bytes();
    [red, green, blue]
}
