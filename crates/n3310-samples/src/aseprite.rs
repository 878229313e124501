//! RGBA Aseprite files, chunk by chunk.

use image::RgbaImage;

use crate::zlib;

/// A layer's flag.
pub const VISIBLE: u16 = 1;
/// A layer's flag: it is only there to be traced.
pub const REFERENCE: u16 = 64;

/// A chunk's bytes.
pub type Chunk = Vec<u8>;

/// A file of frames, each with its milliseconds and its chunks.
pub fn file(width: u16, height: u16, frames: &[(u16, Vec<Chunk>)]) -> Vec<u8> {
    const LAYERS_HAVE_OPACITY: u16 = 1;
    let count = frames.len() as u16;
    let mut body = words(&[0xa5e0, count, width, height, 32, LAYERS_HAVE_OPACITY]);
    body.resize(124, 0);
    for (ms, chunks) in frames {
        let header = words(&[0xf1fa, chunks.len() as u16, *ms, 0, 0, 0]);
        body.extend(sized(&[header, chunks.concat()].concat()));
    }
    sized(&body)
}

/// A layer, or a group of the deeper ones that follow it.
#[derive(Clone, Copy)]
pub struct Layer {
    /// Such as [`VISIBLE`].
    pub flags: u16,
    /// 0 for pixels, 1 for a group, 2 for tiles.
    pub kind: u16,
    /// How many groups it is in.
    pub depth: u16,
    /// 0 for normal, 1 for multiply, and so on.
    pub blend_mode: u16,
    /// Up to 255.
    pub opacity: u16,
}

impl Layer {
    /// A visible layer of pixels.
    pub const PLAIN: Self = Self {
        flags: VISIBLE,
        kind: 0,
        depth: 0,
        blend_mode: 0,
        opacity: 255,
    };

    /// Its chunk. A layer of tiles uses the first tileset.
    pub fn chunk(self) -> Chunk {
        let place = [0x2004, self.flags, self.kind, self.depth, 0, 0];
        let look = [self.blend_mode, self.opacity, 0, 0, 0, 0];
        sized(&words(&[place, look].concat()))
    }
}

/// A layer's pixels in one frame, moved `z_index` layers up.
pub fn cel(layer: u16, at: (i16, i16), z_index: i16, image: &RgbaImage) -> Chunk {
    let size = words(&[image.width() as u16, image.height() as u16]);
    cel_of_kind(2, layer, at, z_index, &[size, zlib(image)].concat())
}

/// A cel that repeats the one in an earlier frame.
pub fn linked_cel(layer: u16, frame: u16) -> Chunk {
    cel_of_kind(1, layer, (0, 0), 0, &words(&[frame]))
}

/// A row of tile numbers, whose top three bits flip them across, down and diagonally.
pub fn tile_cel(layer: u16, cells: &[u32]) -> Chunk {
    let masks = [0x1fff_ffff_u32, 1 << 31, 1 << 30, 1 << 29].map(u32::to_le_bytes);
    let packed = zlib(&Vec::from_iter(
        cells.iter().flat_map(|cell| cell.to_le_bytes()),
    ));
    let parts = [
        words(&[cells.len() as u16, 1, 32]),
        masks.concat(),
        vec![0; 10],
        packed,
    ];
    cel_of_kind(3, layer, (0, 0), 0, &parts.concat())
}

/// Square tiles, one under another.
pub fn tileset(tiles: &RgbaImage) -> Chunk {
    const HOLDS_TILES: u16 = 2;
    let (side, count) = (
        tiles.width() as u16,
        (tiles.height() / tiles.width()) as u16,
    );
    let header = words(&[0x2023, 0, 0, HOLDS_TILES, 0, count, 0, side, side]);
    sized(&[header, vec![0; 22], zlib(tiles)].concat())
}

/// One tag, played forward (0), in reverse (1) or to and fro (2).
pub fn tag(name: &str, first: u16, last: u16, direction: u8) -> Chunk {
    let header = words(&[0x2018, 1, 0, 0, 0, 0, first, last]);
    let name = [words(&[name.len() as u16]), name.into()].concat();
    sized(&[header, vec![direction], vec![0; 12], name].concat())
}

fn cel_of_kind(kind: u16, layer: u16, (x, y): (i16, i16), z_index: i16, content: &[u8]) -> Chunk {
    let place = words(&[0x2005, layer, x as u16, y as u16]);
    let (opacity, order) = ([255], words(&[kind, z_index as u16]));
    sized(&[&place[..], &opacity, &order, &[0; 5], content].concat())
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn sized(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32 + 4).to_le_bytes(), body].concat()
}
