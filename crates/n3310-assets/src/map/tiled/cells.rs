//! A tile layer's cells, in each of Tiled's encodings.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use flate2::read::{GzDecoder, ZlibDecoder};
use n3310_core::graphics::Tile;
use ruzstd::decoding::StreamingDecoder;

use super::element::Element;
use crate::error::{Error, Result, quoted};
use crate::limits;
use crate::map::tile;
use crate::options::Extent;
use crate::reader::decompress;

/// A rectangle of cells: a whole layer, or one chunk of an infinite one.
pub(super) struct Block {
    left: i32,
    top: i32,
    width: usize,
    cells: Vec<Tile>,
}

impl Block {
    /// The column, row and tile of each cell that is not empty.
    pub fn tiles(&self) -> impl Iterator<Item = (i64, i64, Tile)> {
        let filled = self
            .cells
            .iter()
            .enumerate()
            .filter(|(_, tile)| tile.frame().is_some());
        filled.map(|(index, &tile)| {
            (
                i64::from(self.left) + (index % self.width) as i64,
                i64::from(self.top) + (index / self.width) as i64,
                tile,
            )
        })
    }
}

/// `total` counts the cells of all layers against their limit.
pub(super) fn blocks(
    layer: &Element,
    map: Extent,
    infinite: bool,
    total: &mut usize,
) -> Result<Vec<Block>> {
    let Some(data) = layer.child("data") else {
        return Ok(Vec::new());
    };
    let mut block = |frame: &Element, content: &Element| {
        let size = Extent::new(
            frame.number("width")?.unwrap_or(map.width),
            frame.number("height")?.unwrap_or(map.height),
        );
        limits::CELLS
            .add(total, size.area())
            .map_err(|error| frame.locate(error))?;
        let cells = decode(data, content, size.area()).map_err(|error| content.locate(error))?;
        Ok(Block {
            left: frame.number("x")?.unwrap_or(0),
            top: frame.number("y")?.unwrap_or(0),
            width: size.width,
            cells,
        })
    };
    if infinite || data.child("chunk").is_some() {
        data.children("chunk")
            .map(|chunk| block(chunk, chunk))
            .collect()
    } else {
        Ok(vec![block(layer, data)?])
    }
}

fn decode(data: &Element, content: &Element, count: usize) -> Result<Vec<Tile>> {
    let ids: Vec<u32> = match data.attribute("encoding") {
        None => content
            .children("tile")
            .map(|tile| Ok(tile.number("gid")?.unwrap_or(0)))
            .collect::<Result<_>>()?,
        Some("csv") => from_csv(&content.text)?,
        Some("base64") => from_base64(
            &content.text,
            data.attribute("compression").unwrap_or_default(),
            count,
        )?,
        Some(other) => return Err(unknown("encoding", other)),
    };
    if ids.len() != count {
        return Err(Error::damaged(format!(
            "the layer has {} cells, but its size says {count}",
            ids.len()
        )));
    }
    ids.into_iter().map(from_global_id).collect()
}

/// Tiled keeps a cell's flips in the top bits of its id.
pub(super) fn from_global_id(id: u32) -> Result<Tile> {
    type Flip = fn(Tile) -> Tile;
    const FLIPS: [(u32, Flip); 3] = [
        (1 << 31, Tile::flip_x),
        (1 << 30, Tile::flip_y),
        (1 << 29, Tile::flip_diagonal),
    ];
    let flips = FLIPS.into_iter().filter(|(bit, _)| id & bit != 0);
    match without_flips(id) {
        0 => Ok(Tile::EMPTY),
        number => Ok(flips.fold(tile(number)?, |tile, (_, flip)| flip(tile))),
    }
}

pub(super) fn without_flips(id: u32) -> u32 {
    id & 0x0fff_ffff
}

fn from_csv(text: &str) -> Result<Vec<u32>> {
    let fields = text
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter(|field| !field.is_empty());
    fields
        .map(|field| {
            field
                .parse()
                .map_err(|_| Error::damaged(format!("{} is not a tile's id", quoted(field))))
        })
        .collect()
}

fn from_base64(text: &str, compression: &str, count: usize) -> Result<Vec<u32>> {
    let letters: String = text.split_whitespace().collect();
    let packed = STANDARD_PAD_INDIFFERENT
        .decode(letters)
        .map_err(|error| Error::damaged(format!("the base64 is not valid: {error}")))?;
    let size = count * size_of::<u32>();
    let bytes = match compression {
        "" => packed,
        "zlib" => decompress(&mut ZlibDecoder::new(packed.as_slice()), size)?,
        "gzip" => decompress(&mut GzDecoder::new(packed.as_slice()), size)?,
        "zstd" => decompress(
            &mut StreamingDecoder::new(packed.as_slice()).map_err(Error::damaged)?,
            size,
        )?,
        other => return Err(unknown("compression", other)),
    };
    Ok(bytes
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(u32::from_le_bytes)
        .collect())
}

fn unknown(what: &str, name: &str) -> Error {
    Error::new(
        format!("the layer has an unknown {what}, {}", quoted(name)),
        "set the map's Tile Layer Format to CSV",
    )
}
