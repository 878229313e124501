//! PNG, GIF, BMP and Netpbm, through the `image` crate.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, png::PngDecoder, pnm::PnmDecoder};
use image::{AnimationDecoder, ImageDecoder, ImageError, ImageFormat, Limits};

use super::{CLEAR, DEFAULT_FRAME_MS, Frames, Rgba, tone};
use crate::error::{Error, Result};
use crate::limits;
use crate::options::Extent;
use crate::source::{self, Context};

/// Browsers take a delay this short to mean "unset", and GIFs are made to look right in browsers.
const UNSET_DELAY_MS: u32 = 10;

/// Where the mask of a Netpbm image is kept: `NAME_mask.pbm` beside it.
pub fn mask_path(image: &Path) -> PathBuf {
    let mut name = image.file_stem().unwrap_or_default().to_owned();
    name.push("_mask.pbm");
    image.with_file_name(name)
}

pub(super) fn decode(
    path: &Path,
    bytes: &[u8],
    format: ImageFormat,
    context: &mut Context,
) -> Result<Frames<Rgba>> {
    let input = Cursor::new(bytes);
    match format {
        ImageFormat::Png => png(input),
        ImageFormat::Gif => {
            let mut decoder = GifDecoder::new(input)?;
            decoder.set_limits(decoder_limits())?;
            animation(extent_of(&decoder), decoder.into_frames())
        }
        ImageFormat::Bmp => still(Box::new(BmpDecoder::new(input)?)),
        _ => {
            let mut image = netpbm(bytes)?;
            let mask = mask_path(path);
            if let Some(mask) = [mask.clone(), mask.with_extension("PBM")]
                .iter()
                .find(|mask| mask.exists())
            {
                apply_mask(&mut image, &context.read(mask)?)
                    .map_err(|error| error.in_file(mask))?;
            }
            Ok(image)
        }
    }
}

fn png(input: Cursor<&[u8]>) -> Result<Frames<Rgba>> {
    let decoder = PngDecoder::with_limits(input, decoder_limits())?;
    if decoder.is_apng()? {
        animation(extent_of(&decoder), decoder.apng()?.into_frames())
    } else {
        still(Box::new(decoder))
    }
}

fn netpbm(bytes: &[u8]) -> Result<Frames<Rgba>> {
    let input = Cursor::new(source::without_byte_order_mark(bytes));
    still(Box::new(PnmDecoder::new(input)?))
}

fn apply_mask(image: &mut Frames<Rgba>, mask: &[u8]) -> Result<()> {
    let mask = netpbm(mask)?;
    if mask.size != image.size {
        let Extent { width, height } = image.size;
        return Err(Error::new(
            format!(
                "the mask is {}x{} pixels, but its image is {width}x{height}",
                mask.size.width, mask.size.height
            ),
            "make them the same size, or remove the mask",
        ));
    }
    for (pixel, mask) in image.pixels.iter_mut().zip(mask.pixels) {
        if tone::luma(mask) > 0 {
            *pixel = CLEAR;
        }
    }
    Ok(())
}

fn decoder_limits() -> Limits {
    let mut limits = Limits::default();
    limits.max_alloc = Some((limits::PIXELS.most * 2 * size_of_val(&CLEAR)) as u64);
    limits
}

fn extent_of(decoder: &dyn ImageDecoder) -> Extent {
    let (width, height) = decoder.dimensions();
    Extent::new(width as usize, height as usize)
}

fn still(decoder: Box<dyn ImageDecoder + '_>) -> Result<Frames<Rgba>> {
    let mut frames = Frames::with_room(extent_of(&decoder), 1)?;
    let colour = decoder.color_type();
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples)?;
    if colour.bytes_per_pixel() > colour.channel_count() {
        narrow_to_bytes(&mut samples);
    }
    let pixels = samples
        .chunks_exact(colour.channel_count().into())
        .map(|pixel| match *pixel {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, u8::MAX],
            _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
        });
    frames.push(pixels, DEFAULT_FRAME_MS)?;
    Ok(frames)
}

/// Rounds 16-bit samples to 8 bits in place, which keeps the largest image within the memory limit.
fn narrow_to_bytes(samples: &mut Vec<u8>) {
    let count = samples.len() / 2;
    for index in 0..count {
        let wide = u16::from_ne_bytes([samples[2 * index], samples[2 * index + 1]]);
        samples[index] = ((u32::from(wide) + 128) / 257) as u8;
    }
    samples.truncate(count);
    samples.shrink_to_fit();
}

fn animation(size: Extent, decoded: image::Frames<'_>) -> Result<Frames<Rgba>> {
    let mut frames = Frames::with_room(size, 1)?;
    for frame in decoded {
        let frame = frame
            .map_err(|error| Error::from(error).at(format_args!("frame {}", frames.count() + 1)))?;
        let (numerator, denominator) = frame.delay().numer_denom_ms();
        let duration_ms = match numerator / denominator {
            0..=UNSET_DELAY_MS => DEFAULT_FRAME_MS,
            ms => u16::try_from(ms).unwrap_or(u16::MAX),
        };
        frames.push(frame.buffer().as_chunks().0.iter().copied(), duration_ms)?;
    }
    if frames.count() == 0 {
        return Err(Error::damaged("the image has no frames"));
    }
    Ok(frames)
}

impl From<ImageError> for Error {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => limits::PIXELS.exceeded("too many"),
            ImageError::Unsupported(error) => Self::new(error, "export it as an 8-bit PNG"),
            ImageError::IoError(_) => Self::damaged("the data ends before the last pixel"),
            error => Self::damaged(error),
        }
    }
}
