//! The chunks of an Aseprite file, read and checked against each other.

use std::collections::HashMap;
use std::rc::Rc;

use flate2::read::ZlibDecoder;
use n3310_core::graphics::TagOrder;

use super::{blend, unsupported};
use crate::error::Result;
use crate::limits;
use crate::options::Extent;
use crate::reader::{Reader, decompress};
use crate::sprite::{CLEAR, Frames, Rgba, Tag};

const HEADER_BYTES: usize = 128;
const FRAME_MAGIC: u16 = 0xf1fa;

const OLD_PALETTE_CHUNK: u16 = 0x0004;
const LAYER_CHUNK: u16 = 0x2004;
const CEL_CHUNK: u16 = 0x2005;
const TAGS_CHUNK: u16 = 0x2018;
const PALETTE_CHUNK: u16 = 0x2019;
const TILESET_CHUNK: u16 = 0x2023;

pub(super) struct Document<'a> {
    pub size: Extent,
    pub depth: Depth,
    pub layers: Vec<Layer>,
    pub frames: Vec<Frame<'a>>,
    pub tilesets: Vec<Tileset>,
    pub tags: Vec<Tag>,
    header_flags: u32,
    /// The last layer seen at each level of nesting, outermost first.
    groups: Vec<usize>,
    /// Cels by frame and layer, for later frames to link to.
    linkable: HashMap<(usize, usize), Cel<'a>>,
    has_new_palette: bool,
    tileset_pixels: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Depth {
    Rgba,
    Grey,
    Indexed { clear: u8 },
}

impl Depth {
    pub fn bytes(self) -> usize {
        match self {
            Self::Rgba => 4,
            Self::Grey => 2,
            Self::Indexed { .. } => 1,
        }
    }
}

/// A layer, with the visibility and opacity of its groups taken in.
pub(super) struct Layer {
    pub visible: bool,
    pub is_background: bool,
    pub opacity: f32,
    pub blend_mode: blend::Mode,
    tileset: Option<usize>,
}

pub(super) struct Frame<'a> {
    pub duration_ms: u16,
    pub palette: Rc<[Rgba; 256]>,
    pub cels: Vec<Cel<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Cel<'a> {
    pub layer: usize,
    pub x: i16,
    pub y: i16,
    pub z_index: i16,
    pub opacity: f32,
    /// In pixels, or in tiles.
    pub size: Extent,
    pub content: Content<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Content<'a> {
    Raw(&'a [u8]),
    Compressed(&'a [u8]),
    /// Compressed cells, the meaning of their bits, and the index of their tileset.
    Tiles(&'a [u8], TileMasks, usize),
}

#[derive(Clone, Copy)]
pub(super) struct TileMasks {
    pub id: u32,
    pub horizontal: u32,
    pub vertical: u32,
    pub diagonal: u32,
}

pub(super) struct Tileset {
    pub tile: Extent,
    pub samples: Vec<u8>,
}

impl<'a> Document<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut file = Reader::new(bytes);
        let mut header = file.section(HEADER_BYTES)?;
        header.bytes(6)?;
        let frame_count = usize::from(header.u16_le()?);
        let size = extent(&mut header)?;
        Frames::<Rgba>::with_room(size, frame_count)?;
        let (bits, header_flags, old_duration_ms) =
            (header.u16_le()?, header.u32_le()?, header.u16_le()?);
        header.bytes(8)?;
        let depth = match bits {
            32 => Depth::Rgba,
            16 => Depth::Grey,
            8 => Depth::Indexed {
                clear: header.u8()?,
            },
            _ => return Err(header.damaged(format!("the colour depth is {bits} bits"))),
        };
        if frame_count == 0 {
            return Err(header.damaged("the sprite has no frames"));
        }
        let mut document = Self {
            size,
            depth,
            layers: Vec::new(),
            frames: Vec::new(),
            tilesets: Vec::new(),
            tags: Vec::new(),
            header_flags,
            groups: Vec::new(),
            linkable: HashMap::new(),
            has_new_palette: false,
            tileset_pixels: 0,
        };
        for _ in 0..frame_count {
            document.read_frame(sized_section(&mut file)?, old_duration_ms)?;
        }
        // Deleting frames can leave a tag that reaches past the end.
        let last = frame_count as u16 - 1;
        for tag in &mut document.tags {
            tag.last = tag.last.min(last);
            tag.first = tag.first.min(tag.last);
        }
        Ok(document)
    }

    fn read_frame(&mut self, mut data: Reader<'a>, old_duration_ms: u16) -> Result<()> {
        if data.u16_le()? != FRAME_MAGIC {
            return Err(data.damaged("a frame should start here"));
        }
        let (old_count, duration_ms) = (data.u16_le()?, data.u16_le()?);
        let (_reserved, count) = (data.u16_le()?, data.u32_le()?);
        let mut frame = Frame {
            duration_ms: if duration_ms == 0 {
                old_duration_ms
            } else {
                duration_ms
            },
            palette: self
                .frames
                .last()
                .map_or_else(|| Rc::new([CLEAR; 256]), |last| last.palette.clone()),
            cels: Vec::new(),
        };
        for _ in 0..if count == 0 { old_count.into() } else { count } {
            let mut chunk = sized_section(&mut data)?;
            match chunk.u16_le()? {
                OLD_PALETTE_CHUNK if !self.has_new_palette => {
                    read_old_palette(chunk, Rc::make_mut(&mut frame.palette))?
                }
                PALETTE_CHUNK => {
                    self.has_new_palette = true;
                    read_palette(chunk, Rc::make_mut(&mut frame.palette))?;
                }
                LAYER_CHUNK => self.read_layer(chunk)?,
                CEL_CHUNK => frame.cels.push(self.read_cel(chunk)?),
                TAGS_CHUNK => self.tags = read_tags(chunk)?,
                TILESET_CHUNK => self.read_tileset(chunk)?,
                _ => {}
            }
        }
        self.frames.push(frame);
        Ok(())
    }

    fn read_layer(&mut self, mut chunk: Reader<'_>) -> Result<()> {
        const VISIBLE: u16 = 1;
        const BACKGROUND: u16 = 8;
        const REFERENCE: u16 = 64;
        const GROUP: u16 = 1;
        const TILEMAP: u16 = 2;
        const LAYERS_HAVE_OPACITY: u32 = 1;
        const GROUPS_HAVE_OPACITY: u32 = 2;

        let (flags, kind, level) = (chunk.u16_le()?, chunk.u16_le()?, chunk.u16_le()?);
        chunk.bytes(4)?;
        let blend_mode = blend::Mode::from_number(chunk.u16_le()?)
            .ok_or_else(|| unsupported("an unknown blend mode"))?;
        let [opacity, ..] = chunk.array::<4>()?;
        string(&mut chunk)?;
        let opacity_flag = match kind {
            GROUP => GROUPS_HAVE_OPACITY,
            _ => LAYERS_HAVE_OPACITY,
        };
        let opacity = if self.header_flags & opacity_flag != 0 {
            blend::fraction(opacity)
        } else {
            1.0
        };
        let tileset = (kind == TILEMAP).then(|| chunk.u32_le()).transpose()?;
        self.groups.truncate(level.into());
        let group = self.groups.last().map(|&index| &self.layers[index]);
        let layer = Layer {
            visible: flags & (VISIBLE | REFERENCE) == VISIBLE
                && group.is_none_or(|group| group.visible),
            is_background: flags & BACKGROUND != 0,
            opacity: opacity * group.map_or(1.0, |group| group.opacity),
            blend_mode,
            tileset: tileset.map(|index| index as usize),
        };
        self.groups.push(self.layers.len());
        self.layers.push(layer);
        Ok(())
    }

    fn read_cel(&mut self, mut chunk: Reader<'a>) -> Result<Cel<'a>> {
        const RAW: u16 = 0;
        const LINKED: u16 = 1;
        const COMPRESSED: u16 = 2;
        const TILES: u16 = 3;

        let layer = usize::from(chunk.u16_le()?);
        if layer >= self.layers.len() {
            return Err(chunk.damaged("a cel belongs to a layer that does not exist"));
        }
        let (x, y, opacity) = (
            chunk.i16_le()?,
            chunk.i16_le()?,
            blend::fraction(chunk.u8()?),
        );
        let (kind, z_index) = (chunk.u16_le()?, chunk.i16_le()?);
        chunk.bytes(5)?;
        let (size, content) = if kind == LINKED {
            let original = self.linkable.get(&(chunk.u16_le()?.into(), layer));
            let original = original
                .ok_or_else(|| chunk.damaged("a cel is linked to one that does not exist"))?;
            (original.size, original.content)
        } else {
            let size = extent(&mut chunk)?;
            let content = match kind {
                RAW => Content::Raw(chunk.bytes(size.area().saturating_mul(self.depth.bytes()))?),
                COMPRESSED => Content::Compressed(chunk.rest()),
                TILES => self.read_tiles(chunk, layer)?,
                _ => return Err(unsupported("an unknown kind of cel")),
            };
            (size, content)
        };
        let cel = Cel {
            layer,
            x,
            y,
            z_index,
            opacity,
            size,
            content,
        };
        self.linkable.insert((self.frames.len(), layer), cel);
        limits::CELS.check(self.linkable.len())?;
        Ok(cel)
    }

    fn read_tiles(&self, mut chunk: Reader<'a>, layer: usize) -> Result<Content<'a>> {
        let tileset = self.layers[layer]
            .tileset
            .filter(|&index| index < self.tilesets.len());
        let tileset = tileset.ok_or_else(|| chunk.damaged("a tilemap has no tileset"))?;
        if chunk.u16_le()? != 32 {
            return Err(unsupported("a tilemap whose cells are not 32 bits"));
        }
        let masks = TileMasks {
            id: chunk.u32_le()?,
            horizontal: chunk.u32_le()?,
            vertical: chunk.u32_le()?,
            diagonal: chunk.u32_le()?,
        };
        chunk.bytes(10)?;
        Ok(Content::Tiles(chunk.rest(), masks, tileset))
    }

    fn read_tileset(&mut self, mut chunk: Reader<'_>) -> Result<()> {
        const LINKS_TO_A_FILE: u32 = 1;
        const HOLDS_TILES: u32 = 2;

        let (id, flags, count) = (chunk.u32_le()? as usize, chunk.u32_le()?, chunk.u32_le()?);
        let tile = extent(&mut chunk)?;
        if tile.area() == 0 {
            return Err(chunk.damaged("a tileset's tiles have no size"));
        }
        if flags & HOLDS_TILES == 0 {
            return Err(unsupported("a tileset kept in another file"));
        }
        chunk.bytes(16)?;
        string(&mut chunk)?;
        chunk.bytes(if flags & LINKS_TO_A_FILE != 0 { 12 } else { 4 })?;
        let pixels = tile.area().saturating_mul(count as usize);
        limits::PIXELS.add(&mut self.tileset_pixels, pixels)?;
        limits::FRAMES.check(id)?;
        let samples = decompress(
            &mut ZlibDecoder::new(chunk.rest()),
            pixels * self.depth.bytes(),
        )?;
        // Deleted tilesets leave gaps in the numbering.
        let count = self.tilesets.len().max(id + 1);
        self.tilesets.resize_with(count, || Tileset {
            tile,
            samples: Vec::new(),
        });
        self.tilesets[id] = Tileset { tile, samples };
        Ok(())
    }
}

/// A frame or a chunk, whose leading size counts itself.
fn sized_section<'a>(data: &mut Reader<'a>) -> Result<Reader<'a>> {
    let size = data.u32_le()? as usize;
    data.section(size.saturating_sub(size_of::<u32>()))
}

fn extent(data: &mut Reader<'_>) -> Result<Extent> {
    Ok(Extent::new(data.u16_le()?.into(), data.u16_le()?.into()))
}

fn string(data: &mut Reader<'_>) -> Result<String> {
    let length = data.u16_le()?;
    Ok(String::from_utf8_lossy(data.bytes(length.into())?).into_owned())
}

fn read_palette(mut chunk: Reader<'_>, palette: &mut [Rgba; 256]) -> Result<()> {
    const HAS_NAME: u16 = 1;
    let _size = chunk.u32_le()?;
    let (first, last) = (chunk.u32_le()? as usize, chunk.u32_le()? as usize);
    chunk.bytes(8)?;
    for entry in palette.iter_mut().take(last.saturating_add(1)).skip(first) {
        let flags = chunk.u16_le()?;
        *entry = chunk.array()?;
        if flags & HAS_NAME != 0 {
            string(&mut chunk)?;
        }
    }
    Ok(())
}

fn read_old_palette(mut chunk: Reader<'_>, palette: &mut [Rgba; 256]) -> Result<()> {
    let mut index = 0;
    for _ in 0..chunk.u16_le()? {
        let [skip, count] = chunk.array()?;
        index += usize::from(skip);
        // A count of 0 stands for 256.
        for _ in 0..=count.wrapping_sub(1) {
            let [red, green, blue] = chunk.array()?;
            palette[index % 256] = [red, green, blue, u8::MAX];
            index += 1;
        }
    }
    Ok(())
}

fn read_tags(mut chunk: Reader<'_>) -> Result<Vec<Tag>> {
    let count = chunk.u16_le()?;
    chunk.bytes(8)?;
    let read_tag = |_| {
        let (first, last) = (chunk.u16_le()?, chunk.u16_le()?);
        let order = match chunk.array::<13>()?[0] {
            1 => TagOrder::Reverse,
            2 => TagOrder::PingPong,
            3 => TagOrder::PingPongReverse,
            _ => TagOrder::Forward,
        };
        Ok(Tag {
            name: string(&mut chunk)?,
            first,
            last,
            order,
        })
    };
    (0..count).map(read_tag).collect()
}
