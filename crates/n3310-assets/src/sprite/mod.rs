//! Images: decoded to colour, cut into frames, then reduced to ink, paper and shades.

mod aseprite;
mod raster;
pub(crate) mod sheet;
pub(crate) mod tone;

use std::path::Path;

use n3310_core::graphics::TagOrder;

use crate::error::{Error, Result};
use crate::format::{Format, Kind};
use crate::limits;
use crate::options::{Extent, Options};
use crate::source::Context;

pub use raster::mask_path;

/// How long a frame lasts when its file does not say.
const DEFAULT_FRAME_MS: u16 = 100;

pub(crate) type Rgba = [u8; 4];
pub(crate) const CLEAR: Rgba = [0; 4];

/// Frames of one size. Their pixels run frame after frame, row by row.
pub(crate) struct Frames<Pixel> {
    pub size: Extent,
    pub pixels: Vec<Pixel>,
    pub durations_ms: Vec<u16>,
    pub tags: Vec<Tag>,
}

/// A named run of frames.
pub(crate) struct Tag {
    pub name: String,
    pub first: u16,
    pub last: u16,
    pub order: TagOrder,
}

/// The default of either kind of pixel is transparent.
impl<Pixel: Copy + Default> Frames<Pixel> {
    /// No frames yet, after checking that `count` of them would be within the limits.
    pub fn with_room(size: Extent, count: usize) -> Result<Self> {
        if size.area() == 0 {
            return Err(Error::damaged(format!(
                "the image is {}x{} pixels",
                size.width, size.height
            )));
        }
        let frames = Self {
            size,
            pixels: Vec::new(),
            durations_ms: Vec::new(),
            tags: Vec::new(),
        };
        frames.check_room(count)?;
        Ok(frames)
    }

    fn check_room(&self, count: usize) -> Result<()> {
        limits::FRAMES.check(count)?;
        limits::PIXELS.check(self.size.area().saturating_mul(count))
    }

    pub fn count(&self) -> usize {
        self.durations_ms.len()
    }

    pub fn frame(&self, index: usize) -> &[Pixel] {
        &self.pixels[index * self.size.area()..][..self.size.area()]
    }

    pub fn push(
        &mut self,
        pixels: impl IntoIterator<Item = Pixel>,
        duration_ms: u16,
    ) -> Result<()> {
        self.check_room(self.count() + 1)?;
        self.pixels.extend(pixels);
        self.durations_ms.push(duration_ms);
        Ok(())
    }

    /// Adds transparent frames until there are `count`.
    pub fn pad_to(&mut self, count: usize) -> Result<()> {
        self.check_room(count)?;
        let count = count.max(self.count());
        self.pixels
            .resize(count * self.size.area(), Pixel::default());
        self.durations_ms.resize(count, DEFAULT_FRAME_MS);
        Ok(())
    }

    /// A rectangle of one frame. What lies outside the frame is transparent.
    pub fn window(&self, frame: usize, left: usize, top: usize, size: Extent) -> Vec<Pixel> {
        let mut pixels = vec![Pixel::default(); size.area()];
        let lines = self.frame(frame).chunks(self.size.width).skip(top);
        for (target, line) in pixels.chunks_mut(size.width).zip(lines) {
            let line = line.get(left..).unwrap_or_default();
            let width = line.len().min(size.width);
            target[..width].copy_from_slice(&line[..width]);
        }
        pixels
    }
}

/// Makes every pixel of one colour transparent.
pub(crate) fn clear_colour(pixels: &mut [Rgba], colour: Option<[u8; 3]>) {
    if let Some(colour) = colour {
        for pixel in pixels.iter_mut().filter(|pixel| pixel[..3] == colour) {
            *pixel = CLEAR;
        }
    }
}

pub(crate) fn decode(
    path: &Path,
    bytes: &[u8],
    format: Format,
    context: &mut Context,
) -> Result<Frames<Rgba>> {
    match format {
        Format::Raster(format) => raster::decode(path, bytes, format, context),
        Format::Aseprite => aseprite::decode(bytes),
        _ => Err(format.mistaken_for(Kind::Sprite)),
    }
}

/// Decodes an image that another file refers to.
pub(crate) fn load(path: &Path, context: &mut Context) -> Result<Frames<Rgba>> {
    let bytes = context.read(path)?;
    Format::detect(path, &bytes, Some(Kind::Sprite))
        .and_then(|format| decode(path, &bytes, format, context))
        .map_err(|error| error.in_file(path))
}

/// Applies the options to a decoded image.
pub(crate) fn convert(
    mut image: Frames<Rgba>,
    frame: Option<Extent>,
    options: &Options,
) -> Result<Frames<tone::Tone>> {
    if frame.is_some() || options.margin > 0 {
        image = sheet::cut(&image, frame, options)?;
    }
    if let Some(ms) = options.frame_ms {
        image.durations_ms.fill(ms);
    }
    Ok(tone::reduce(image, options))
}
