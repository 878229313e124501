//! Aseprite files, flattened as the editor would export them.
//!
//! The reader is ours because `aseprite-loader` fails on real files, and `asefile` refuses those
//! with a colour profile or non-square pixels, draws reference layers, and ignores z-index and
//! tile flips.

mod blend;
mod document;

use flate2::read::ZlibDecoder;

use super::{CLEAR, Frames, Rgba};
use crate::error::{Error, Result};
use crate::limits;
use crate::options::Extent;
use crate::reader::decompress;
use document::{Cel, Content, Depth, Document, Frame, Layer, TileMasks};

pub(super) fn decode(bytes: &[u8]) -> Result<Frames<Rgba>> {
    let document = Document::read(bytes)?;
    let mut frames = Frames::with_room(document.size, document.frames.len())?;
    check_work(&document)?;
    for (index, frame) in document.frames.iter().enumerate() {
        let pixels = flatten(&document, frame)
            .map_err(|error| error.at(format_args!("frame {}", index + 1)))?;
        frames.push(pixels, frame.duration_ms)?;
    }
    frames.tags = document.tags;
    Ok(frames)
}

/// Refuses, before anything is unpacked, cels that claim to be far larger than their file.
fn check_work(document: &Document<'_>) -> Result<()> {
    let mut total = 0;
    for cel in document.frames.iter().flat_map(|frame| &frame.cels) {
        let pixels = match cel.content {
            Content::Tiles(_, _, tileset) => cel
                .size
                .area()
                .saturating_mul(document.tilesets[tileset].tile.area()),
            _ => cel.size.area(),
        };
        limits::PIXELS.check(pixels)?;
        limits::LAYER_PIXELS.add(&mut total, pixels)?;
    }
    Ok(())
}

fn flatten(document: &Document<'_>, frame: &Frame<'_>) -> Result<Vec<Rgba>> {
    let mut cels: Vec<&Cel<'_>> = frame.cels.iter().collect();
    cels.sort_by_key(|cel| (cel.layer as i64 + i64::from(cel.z_index), cel.z_index));
    let mut canvas = vec![CLEAR; document.size.area()];
    for cel in cels {
        let layer = &document.layers[cel.layer];
        if layer.visible {
            Painter {
                document,
                palette: &frame.palette,
                layer,
                cel,
                canvas: &mut canvas,
            }
            .paint()?;
        }
    }
    Ok(canvas)
}

/// Draws one cel on a frame.
struct Painter<'a> {
    document: &'a Document<'a>,
    palette: &'a [Rgba; 256],
    layer: &'a Layer,
    cel: &'a Cel<'a>,
    canvas: &'a mut [Rgba],
}

impl Painter<'_> {
    fn paint(&mut self) -> Result<()> {
        let area = self.cel.size.area();
        match self.cel.content {
            Content::Raw(samples) => self.image(samples),
            Content::Compressed(packed) => {
                self.image(&decompress(
                    &mut ZlibDecoder::new(packed),
                    area * self.document.depth.bytes(),
                )?);
            }
            Content::Tiles(packed, masks, tileset) => {
                let cells = decompress(&mut ZlibDecoder::new(packed), area * size_of::<u32>())?;
                for (index, cell) in cells.as_chunks().0.iter().enumerate() {
                    self.tile(index, u32::from_le_bytes(*cell), masks, tileset);
                }
            }
        }
        Ok(())
    }

    fn image(&mut self, samples: &[u8]) {
        let width = self.cel.size.width;
        for (index, sample) in samples
            .chunks_exact(self.document.depth.bytes())
            .enumerate()
        {
            self.pixel(index % width, index / width, sample);
        }
    }

    fn tile(&mut self, index: usize, cell: u32, masks: TileMasks, tileset: usize) {
        let tileset = &self.document.tilesets[tileset];
        let (Extent { width, height }, bytes) = (tileset.tile, self.document.depth.bytes());
        // A number past the end of the tileset is how early versions marked an empty cell.
        let Some(samples) = tileset
            .samples
            .chunks_exact(width * height * bytes)
            .nth((cell & masks.id) as usize)
        else {
            return;
        };
        let (left, top) = (
            index % self.cel.size.width * width,
            index / self.cel.size.width * height,
        );
        for (index, sample) in samples.chunks_exact(bytes).enumerate() {
            let (mut x, mut y) = (index % width, index / width);
            if cell & masks.diagonal != 0 {
                (x, y) = (y, x);
            }
            if x < width && y < height {
                if cell & masks.horizontal != 0 {
                    x = width - 1 - x;
                }
                if cell & masks.vertical != 0 {
                    y = height - 1 - y;
                }
                self.pixel(left + x, top + y, sample);
            }
        }
    }

    fn pixel(&mut self, x: usize, y: usize, sample: &[u8]) {
        let Extent { width, height } = self.document.size;
        let x = x.wrapping_add_signed(self.cel.x.into());
        let y = y.wrapping_add_signed(self.cel.y.into());
        if x >= width || y >= height {
            return;
        }
        let colour = match self.document.depth {
            Depth::Rgba => [sample[0], sample[1], sample[2], sample[3]],
            Depth::Grey => [sample[0], sample[0], sample[0], sample[1]],
            Depth::Indexed { clear } if sample[0] == clear && !self.layer.is_background => CLEAR,
            Depth::Indexed { .. } => self.palette[usize::from(sample[0])],
        };
        let opacity = self.layer.opacity * self.cel.opacity;
        let under = &mut self.canvas[y * width + x];
        *under = blend::over(*under, colour, opacity, self.layer.blend_mode);
    }
}

fn unsupported(what: &str) -> Error {
    Error::new(
        format!("{what} cannot be imported"),
        "export the sprite as a PNG sheet",
    )
}
