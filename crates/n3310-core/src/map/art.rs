//! Maps from grids of characters. Only the macros and the importer call these functions.

use super::{Layer, Map, Object, ObjectShape, Properties};
use crate::graphics::{Point, Rect, Size, Sprite, Tile, TileLayer};

/// A [`Map`] from rows of ASCII art, made at compile time.
///
/// | Character | Cell |
/// |---|---|
/// | one in `legend` | the frame of `tileset` at the same position |
/// | otherwise a space or `.` | empty |
/// | any other | empty, with an [`Object`] that is named by the character |
#[macro_export]
macro_rules! map {
    { tileset: $tileset:expr, legend: $legend:expr, $($row:expr),+ $(,)? } => {{
        const ART_ROWS: &[&str] = &[$($row),+];
        const ART_TILESET: &$crate::graphics::Sprite = &$tileset;
        const ART_CELLS: &[$crate::graphics::Tile] =
            &$crate::map::art::cells::<{ ART_ROWS.len() * ART_ROWS[0].len() }>($legend, ART_ROWS);
        const ART_LAYERS: &[$crate::map::Layer] =
            &[$crate::map::art::layer(ART_TILESET, ART_ROWS[0].len(), ART_CELLS)];
        const ART_OBJECTS: &[$crate::map::Object] =
            &$crate::map::art::objects::<{ $crate::map::art::count_objects(ART_ROWS, ART_CELLS) }>(
                ART_TILESET, ART_ROWS, ART_CELLS,
            );
        const { $crate::map::art::map(ART_LAYERS, ART_OBJECTS) }
    }};
}

pub const LAYER_NAME: &str = "tiles";

/// Whether a character that is not in the legend stands for nothing.
pub const fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '.')
}

pub const fn cells<const CELLS: usize>(legend: &str, rows: &[&str]) -> [Tile; CELLS] {
    assert!(legend.is_ascii(), "a map's legend must be ASCII");
    let mut tiles = [Tile::EMPTY; 128];
    let mut frame = legend.len();
    while frame > 0 {
        frame -= 1;
        tiles[legend.as_bytes()[frame] as usize] = Tile::new(frame as u16);
    }
    let mut cells = [Tile::EMPTY; CELLS];
    let (mut index, width) = (0, rows[0].len());
    while index < CELLS {
        let row = rows[index / width];
        assert!(
            index % width != 0 || row.len() == width && row.is_ascii(),
            "a map's rows must be ASCII, and equally long"
        );
        cells[index] = tiles[row.as_bytes()[index % width] as usize];
        index += 1;
    }
    cells
}

pub const fn layer(
    tileset: &'static Sprite<'static>,
    columns: usize,
    cells: &'static [Tile],
) -> Layer {
    let tiles = TileLayer::new(tileset, columns as u16, cells);
    Layer::new(LAYER_NAME, tiles, true, Point::new(0, 0), Properties::NONE)
}

/// The name of the object in a cell, if it has one.
const fn object_name(rows: &[&'static str], cells: &[Tile], index: usize) -> Option<&'static str> {
    let width = rows[0].len();
    let (row, column) = (rows[index / width], index % width);
    if cells[index].frame().is_some() || is_blank(row.as_bytes()[column] as char) {
        return None;
    }
    Some(row.split_at(column).1.split_at(1).0)
}

pub const fn count_objects(rows: &[&'static str], cells: &[Tile]) -> usize {
    let (mut count, mut index) = (0, 0);
    while index < cells.len() {
        count += object_name(rows, cells, index).is_some() as usize;
        index += 1;
    }
    count
}

pub const fn objects<const COUNT: usize>(
    tileset: &Sprite<'_>,
    rows: &[&'static str],
    cells: &[Tile],
) -> [Object; COUNT] {
    let blank = Object::new(
        0,
        [""; 3],
        Rect::new(0, 0, 0, 0),
        ObjectShape::Rectangle,
        0,
        true,
        Properties::NONE,
    );
    let Size { width, height } = tileset.layout().size();
    let mut objects = [blank; COUNT];
    let (mut count, mut index) = (0, 0);
    while index < cells.len() {
        if let Some(name) = object_name(rows, cells, index) {
            let (column, row) = (
                (index % rows[0].len()) as i32,
                (index / rows[0].len()) as i32,
            );
            let bounds = Rect::new(column * width, row * height, width, height);
            objects[count] = Object {
                id: count as u32 + 1,
                name,
                bounds,
                ..blank
            };
            count += 1;
        }
        index += 1;
    }
    objects
}

pub const fn map(layers: &'static [Layer], objects: &'static [Object]) -> Map {
    let tiles = &layers[0].tiles;
    Map::new(
        tiles.tileset(),
        tiles.grid_size(),
        layers,
        objects,
        Properties::NONE,
        &[],
        &[],
    )
}
