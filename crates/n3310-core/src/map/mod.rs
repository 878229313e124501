//! Levels: tile layers, objects and properties, read straight from ROM.

#[doc(hidden)]
pub mod art;
mod draw;
mod object;
mod properties;

use crate::graphics::{Canvas, Point, Size, Sprite, Tile, TileLayer};
pub use object::{Object, ObjectShape};
pub use properties::{Properties, Value};

/// What most games need of this module.
pub mod prelude {
    pub use super::{Map, Object};
    pub use crate::map;
}

/// A level, from `include_map!` or from ASCII art by [`map!`](crate::map!).
///
/// ```
/// # use n3310_core::{graphics::prelude::*, map::prelude::*};
/// static TILES: Sprite = sprite!["##|#.", "##|.#"];
/// static LEVEL: Map = map! {
///     tileset: TILES,
///     legend: "#x",
///     "#.@x",
///     "####",
/// };
///
/// assert_eq!(LEVEL.tile(3, 0), Tile::new(1));
/// assert_eq!(LEVEL.object("@").unwrap().bounds, Rect::new(4, 0, 2, 2));
///
/// let mut canvas = Canvas::new();
/// canvas.map(&LEVEL, (0, 0));
/// assert_picture!(canvas, [
///     "##....#.",
///     "##.....#",
///     "########",
///     "########",
/// ]);
/// ```
#[derive(Clone, Copy)]
pub struct Map {
    tileset: &'static Sprite<'static>,
    grid_size: Size,
    layers: &'static [Layer],
    objects: &'static [Object],
    properties: Properties,
    tile_properties: &'static [Properties],
    odd_tiles: &'static [OddTile],
    /// Chosen at compile time, so that a game with no odd tiles does not link their drawing.
    draw_odd_tiles: Option<fn(&mut Canvas, &Map, &Layer, Point)>,
}

/// One grid of a [`Map`]'s tiles.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Layer {
    /// Its name in the editor.
    pub name: &'static str,
    /// Its cells.
    pub tiles: TileLayer<'static>,
    /// Whether it is drawn. A hidden layer can mark walls or triggers.
    pub visible: bool,
    /// How far it is moved from the map's grid, in pixels.
    pub offset: Point,
    /// Its custom properties.
    pub properties: Properties,
}

impl Layer {
    #[doc(hidden)]
    pub const fn new(
        name: &'static str,
        tiles: TileLayer<'static>,
        visible: bool,
        offset: Point,
        properties: Properties,
    ) -> Self {
        Self {
            name,
            tiles,
            visible,
            offset,
            properties,
        }
    }

    /// The tile under a pixel of the map.
    pub fn tile_at(&self, pixel: impl Into<Point>) -> Tile {
        self.tiles.tile_at(pixel.into() - self.offset)
    }
}

/// A tile that does not fill exactly one cell, such as a tree. Its frame in the tileset is blank.
#[doc(hidden)]
pub struct OddTile {
    pub frame: u16,
    pub sprite: Sprite<'static>,
    /// From the bottom left of its cell to its own.
    pub offset: Point,
}

impl Map {
    /// `tile_properties` is indexed by frame, and `odd_tiles` is in order of frame.
    #[doc(hidden)]
    pub const fn new(
        tileset: &'static Sprite<'static>,
        grid_size: Size,
        layers: &'static [Layer],
        objects: &'static [Object],
        properties: Properties,
        tile_properties: &'static [Properties],
        odd_tiles: &'static [OddTile],
    ) -> Self {
        Self {
            tileset,
            grid_size,
            layers,
            objects,
            properties,
            tile_properties,
            odd_tiles,
            draw_odd_tiles: if odd_tiles.is_empty() {
                None
            } else {
                Some(draw::odd_tiles)
            },
        }
    }

    /// How many cells it has across and down.
    pub const fn grid_size(&self) -> Size {
        self.grid_size
    }

    /// The size of one cell, in pixels.
    pub const fn tile_size(&self) -> Size {
        self.tileset.layout().size()
    }

    /// Its size in pixels.
    pub const fn size(&self) -> Size {
        let (grid, tile) = (self.grid_size, self.tile_size());
        Size::new(
            grid.width.saturating_mul(tile.width),
            grid.height.saturating_mul(tile.height),
        )
    }

    /// Its tile layers, bottom first.
    pub const fn layers(&self) -> &'static [Layer] {
        self.layers
    }

    /// The first tile layer with a name.
    pub fn layer(&self, name: &str) -> Option<&'static Layer> {
        self.layers.iter().find(|layer| layer.name == name)
    }

    /// This map with only the tile layer of that name, to draw it in front of or behind sprites.
    #[must_use]
    pub fn only(self, name: &str) -> Self {
        Self {
            layers: self.layer(name).map_or(&[], core::slice::from_ref),
            ..self
        }
    }

    /// The objects of all its object layers, in the order of the file.
    pub const fn objects(&self) -> &'static [Object] {
        self.objects
    }

    /// The first object with a name.
    pub fn object(&self, name: &str) -> Option<&'static Object> {
        self.objects.iter().find(|object| object.name == name)
    }

    /// Its own custom properties.
    pub const fn properties(&self) -> Properties {
        self.properties
    }

    /// The topmost visible tile in a cell. Outside the grid, it is [`Tile::EMPTY`].
    pub fn tile(&self, column: i32, row: i32) -> Tile {
        self.topmost(|layer| layer.tiles.get(column, row))
    }

    /// The topmost visible tile under a pixel.
    pub fn tile_at(&self, pixel: impl Into<Point>) -> Tile {
        let pixel = pixel.into();
        self.topmost(|layer| layer.tile_at(pixel))
    }

    /// A tile's custom properties, with its class as `class`.
    pub fn tile_properties(&self, tile: Tile) -> Properties {
        let properties = tile
            .frame()
            .and_then(|frame| self.tile_properties.get(usize::from(frame)));
        properties.copied().unwrap_or(Properties::NONE)
    }

    /// Whether any layer, hidden or not, has a tile under a pixel for which a property such as
    /// `"solid"` is true: the tile's own, or its layer's.
    pub fn flag_at(&self, pixel: impl Into<Point>, name: &str) -> bool {
        let pixel = pixel.into();
        self.layers.iter().any(|layer| {
            let tile = layer.tile_at(pixel);
            tile.frame().is_some()
                && (self.tile_properties(tile).flag(name) || layer.properties.flag(name))
        })
    }

    fn topmost(&self, tile_in: impl Fn(&Layer) -> Tile) -> Tile {
        let mut tiles = self
            .layers
            .iter()
            .rev()
            .filter(|layer| layer.visible)
            .map(tile_in);
        tiles
            .find(|tile| tile.frame().is_some())
            .unwrap_or(Tile::EMPTY)
    }
}
