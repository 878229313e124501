//! Maps: everything becomes layers of tile numbers over one tileset, with objects and properties.

mod grid;
mod tiled;

use std::collections::BTreeMap;
use std::path::Path;

use n3310_core::graphics::{Point, Rect, Tile};

use crate::error::{Error, Result};
use crate::format::{Format, Kind};
use crate::limits;
use crate::options::{Extent, Options};
use crate::source::{self, Context};
use crate::sprite::Frames;
use crate::sprite::tone::Tone;

pub(crate) struct Level {
    pub grid: Extent,
    pub tiles: Tiles,
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
    pub properties: Properties,
}

/// What is known of each tile, by its frame: its number less one.
pub(crate) struct Tiles {
    pub frames: Frames<Tone>,
    /// Tiles that do not fill exactly one cell, with their offsets.
    pub odd: BTreeMap<u16, (Frames<Tone>, Point)>,
    pub properties: BTreeMap<u16, Properties>,
}

pub(crate) struct Layer {
    pub name: String,
    pub visible: bool,
    pub offset: Point,
    /// The level's whole grid, row by row.
    pub cells: Vec<Tile>,
    pub properties: Properties,
}

#[derive(Default)]
pub(crate) struct Object {
    pub id: u32,
    pub name: String,
    pub class: String,
    pub layer: String,
    pub bounds: Rect,
    pub shape: Shape,
    pub rotation: i32,
    pub hidden: bool,
    pub properties: Properties,
}

#[derive(Default)]
pub(crate) enum Shape {
    #[default]
    Rectangle,
    Ellipse,
    Point,
    Polygon(Vec<Point>),
    Polyline(Vec<Point>),
    Tile(Tile),
    Text(String),
}

pub(crate) type Properties = BTreeMap<String, Value>;

#[derive(Clone)]
pub(crate) enum Value {
    Bool(bool),
    Int(i32),
    Float(f32),
    Text(String),
}

impl Value {
    pub fn text_bytes(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            _ => 0,
        }
    }
}

pub(crate) fn import(
    path: &Path,
    bytes: &[u8],
    format: Format,
    options: &Options,
    context: &mut Context,
) -> Result<Level> {
    match format {
        Format::Tiled => tiled::read(path, bytes, options, context),
        Format::CharacterGrid => grid::characters(&source::exact_text(bytes)?, options, context),
        Format::NumberGrid => grid::numbers(&source::text(bytes)?, options, context),
        _ => Err(format.mistaken_for(Kind::Map)),
    }
}

impl Tiles {
    fn new(frames: Frames<Tone>) -> Self {
        Self {
            frames,
            odd: BTreeMap::new(),
            properties: BTreeMap::new(),
        }
    }
}

/// The tile with a number, where 0 is none.
fn tile(number: u32) -> Result<Tile> {
    if number > Tile::MAX_FRAMES.into() {
        let problem = format!(
            "tile {number} is past the limit of {} tiles",
            Tile::MAX_FRAMES
        );
        return Err(Error::new(problem, "use fewer or smaller tilesets"));
    }
    Ok(Tile::from_bits(number as u16))
}

fn check_grid(grid: Extent, layers: usize) -> Result<()> {
    limits::SIDE.check(grid.width.max(grid.height))?;
    limits::CELLS.check(grid.area().saturating_mul(layers))
}
