use n3310_core::graphics::{Format, Layout, Shade, Size, Sprite, Tag};

use super::{Asset, Packed, array, list};
use crate::error::Result;
use crate::limits;
use crate::options::Extent;
use crate::sprite::tone::{INK, PAPER, Tone};
use crate::sprite::{self, Frames};

const TAG_BYTES: usize = 16;

/// Pixels in the engine's order.
pub(super) struct Pixels {
    pub layout: Layout,
    pub words: Vec<u32>,
}

impl Pixels {
    pub fn blank(format: Format, size: Extent, frames: usize) -> Result<Self> {
        // `Layout` panics at a huge size. Four columns always fit, and take as many words as one
        // takes bytes.
        limits::SIDE.check(size.height)?;
        let column_bytes = Layout::new(format, 4, size.height as u32, 1).words();
        let columns = size.width.saturating_mul(frames);
        limits::ROM_BYTES.check(column_bytes.saturating_mul(columns))?;
        let layout = Layout::new(format, size.width as u32, size.height as u32, frames as u16);
        Ok(Self {
            layout,
            words: vec![0; layout.words()],
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.words.as_slice())
    }

    /// The layout and the words, as two arguments.
    pub fn to_rust(&self) -> String {
        let Size { width, height } = self.layout.size();
        let words = array(
            "u32",
            self.words.len(),
            self.words.iter().flat_map(|word| word.to_le_bytes()),
        );
        format!(
            "::n3310::graphics::Layout::new(::n3310::graphics::Format::{:?}, {width}, {height}, {}),\n{words}",
            self.layout.format(),
            self.layout.frames()
        )
    }
}

pub(crate) struct PackedSprite {
    pixels: Pixels,
    durations_ms: Vec<u16>,
    tags: Vec<sprite::Tag>,
}

impl PackedSprite {
    /// Packs in the smallest format that loses nothing.
    pub fn new(frames: Frames<Tone>) -> Result<Self> {
        let is_grey = |&shade: &u8| shade != PAPER && shade != INK;
        let format = if frames.pixels.iter().flatten().any(is_grey) {
            Format::Gray
        } else if frames.pixels.contains(&None) {
            Format::Masked
        } else {
            Format::Mono
        };
        limits::SIDE.check(frames.size.width)?;
        let mut pixels = Pixels::blank(format, frames.size, frames.count())?;
        let Pixels { layout, words } = &mut pixels;
        for frame in 0..frames.count() {
            for (row, y) in frames.frame(frame).chunks(frames.size.width).zip(0..) {
                for (tone, x) in row.iter().zip(0..) {
                    let shade = tone.map(|shade| Shade::new(shade.into()));
                    layout.set(words, frame as u16, x, y, shade);
                }
            }
        }
        Ok(Self {
            pixels,
            durations_ms: frames.durations_ms,
            tags: frames.tags,
        })
    }

    /// Tiles are not played as an animation, so their times and tags are dropped.
    pub(super) fn tiles(frames: Frames<Tone>) -> Result<Self> {
        Ok(Self {
            durations_ms: Vec::new(),
            tags: Vec::new(),
            ..Self::new(frames)?
        })
    }

    pub(super) fn into_sprite(self) -> Sprite<'static> {
        let tag = |tag: sprite::Tag| Tag {
            name: tag.name.leak(),
            first: tag.first,
            last: tag.last,
            order: tag.order,
        };
        Sprite::from_packed(self.pixels.layout, self.pixels.words.leak())
            .with_frame_times(self.durations_ms.leak())
            .with_tags(Vec::from_iter(self.tags.into_iter().map(tag)).leak())
    }
}

impl Packed for PackedSprite {
    fn bytes(&self) -> usize {
        let tags: usize = self.tags.iter().map(|tag| TAG_BYTES + tag.name.len()).sum();
        self.pixels.bytes() + size_of_val(self.durations_ms.as_slice()) + tags
    }

    fn to_rust(&self) -> String {
        let mut rust = format!(
            "::n3310::graphics::Sprite::from_packed(\n{},\n)",
            self.pixels.to_rust()
        );
        if !self.durations_ms.is_empty() {
            rust += &format!("\n.with_frame_times(&{:?})", self.durations_ms);
        }
        let tag = |tag: &sprite::Tag| {
            format!(
                "::n3310::graphics::Tag {{ name: {:?}, first: {}, last: {}, \
                 order: ::n3310::graphics::TagOrder::{:?} }}",
                tag.name, tag.first, tag.last, tag.order
            )
        };
        if !self.tags.is_empty() {
            rust += &format!("\n.with_tags({})", list(self.tags.iter().map(tag)));
        }
        rust
    }

    fn leak(self: Box<Self>) -> Asset {
        Asset::Sprite(self.into_sprite())
    }
}
