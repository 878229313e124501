use n3310_core::graphics::{Point, Size, TileLayer};
use n3310_core::map::{self as engine, Map, ObjectShape, OddTile};

use super::{Asset, Packed, PackedSprite, array, list, reference};
use crate::error::Result;
use crate::map::{Layer, Level, Object, Properties, Shape, Value};

/// Sizes on a 32-bit chip.
const LAYER_BYTES: usize = 48;
const OBJECT_BYTES: usize = 72;
const PROPERTY_BYTES: usize = 20;
const SLICE_BYTES: usize = 8;
const SPRITE_BYTES: usize = 64;

pub(crate) struct PackedMap {
    grid: Size,
    tileset: PackedSprite,
    odd_tiles: Vec<(u16, PackedSprite, Point)>,
    /// By frame, up to the last tile that has any.
    tile_properties: Vec<Properties>,
    layers: Vec<Layer>,
    objects: Vec<Object>,
    properties: Properties,
}

impl PackedMap {
    pub fn new(level: Level) -> Result<Self> {
        let Level {
            grid, mut tiles, ..
        } = level;
        let odd_tiles = tiles
            .odd
            .into_iter()
            .map(|(frame, (picture, offset))| Ok((frame, PackedSprite::tiles(picture)?, offset)));
        let described = tiles
            .properties
            .last_key_value()
            .map_or(0, |(last, _)| last + 1);
        Ok(Self {
            grid: Size::new(grid.width as i32, grid.height as i32),
            tileset: PackedSprite::tiles(tiles.frames)?,
            odd_tiles: odd_tiles.collect::<Result<_>>()?,
            tile_properties: (0..described)
                .map(|frame| tiles.properties.remove(&frame).unwrap_or_default())
                .collect(),
            layers: level.layers,
            objects: level.objects,
            properties: level.properties,
        })
    }
}

impl Packed for PackedMap {
    fn bytes(&self) -> usize {
        let sprites = self
            .odd_tiles
            .iter()
            .map(|(_, sprite, _)| sprite)
            .chain([&self.tileset]);
        let layer = |layer: &Layer| {
            LAYER_BYTES
                + layer.name.len()
                + size_of_val(layer.cells.as_slice())
                + property_bytes(&layer.properties)
        };
        sprites
            .map(|sprite| SPRITE_BYTES + sprite.bytes())
            .sum::<usize>()
            + self
                .tile_properties
                .iter()
                .map(|properties| SLICE_BYTES + property_bytes(properties))
                .sum::<usize>()
            + self.layers.iter().map(layer).sum::<usize>()
            + self.objects.iter().map(object_bytes).sum::<usize>()
            + property_bytes(&self.properties)
    }

    fn to_rust(&self) -> String {
        let odd_tiles = (self.odd_tiles.iter()).map(|(frame, sprite, offset)| {
            format!(
                "map::OddTile {{ frame: {frame}, sprite: {}, offset: {} }}",
                sprite.to_rust(),
                point_rust(offset)
            )
        });
        format!(
            "{{\nuse ::n3310::{{graphics, map}};\nconst TILESET: &graphics::Sprite<'static> = {};\n\
             map::Map::new(\nTILESET,\ngraphics::Size::new({}, {}),\n{},\n{},\n{},\n{},\n{},\n)\n}}",
            reference(&self.tileset.to_rust()),
            self.grid.width,
            self.grid.height,
            list(
                self.layers
                    .iter()
                    .map(|layer| layer_rust(layer, self.grid.width))
            ),
            list(self.objects.iter().map(object_rust)),
            properties_rust(&self.properties),
            list(self.tile_properties.iter().map(properties_rust)),
            list(odd_tiles),
        )
    }

    fn leak(self: Box<Self>) -> Asset {
        let tileset = &*Box::leak(Box::new(self.tileset.into_sprite()));
        let columns = self.grid.width as u16;
        let layer = |layer: Layer| {
            let tiles = TileLayer::new(tileset, columns, layer.cells.leak());
            engine::Layer::new(
                layer.name.leak(),
                tiles,
                layer.visible,
                layer.offset,
                leak_properties(layer.properties),
            )
        };
        let odd_tile = |(frame, sprite, offset): (u16, PackedSprite, Point)| OddTile {
            frame,
            sprite: sprite.into_sprite(),
            offset,
        };
        Asset::Map(Map::new(
            tileset,
            self.grid,
            leak_all(self.layers, layer),
            leak_all(self.objects, leak_object),
            leak_properties(self.properties),
            leak_all(self.tile_properties, leak_properties),
            leak_all(self.odd_tiles, odd_tile),
        ))
    }
}

fn property_bytes(properties: &Properties) -> usize {
    properties
        .iter()
        .map(|(name, value)| PROPERTY_BYTES + name.len() + value.text_bytes())
        .sum()
}

fn object_bytes(object: &Object) -> usize {
    let shape = match &object.shape {
        Shape::Polygon(points) | Shape::Polyline(points) => size_of_val(points.as_slice()),
        Shape::Text(text) => text.len(),
        _ => 0,
    };
    OBJECT_BYTES
        + object.name.len()
        + object.class.len()
        + shape
        + property_bytes(&object.properties)
}

fn point_rust(Point { x, y }: &Point) -> String {
    format!("graphics::Point {{ x: {x}, y: {y} }}")
}

fn layer_rust(layer: &Layer, columns: i32) -> String {
    let Layer { name, visible, .. } = layer;
    let bytes = layer
        .cells
        .iter()
        .flat_map(|tile| tile.to_bits().to_le_bytes());
    let cells = array("graphics::Tile", layer.cells.len(), bytes);
    let (offset, properties) = (
        point_rust(&layer.offset),
        properties_rust(&layer.properties),
    );
    format!(
        "map::Layer::new({name:?}, graphics::TileLayer::new(TILESET, {columns}, {cells}), \
         {visible}, {offset}, {properties})"
    )
}

fn object_rust(object: &Object) -> String {
    let shape = match &object.shape {
        Shape::Rectangle => "Rectangle".to_owned(),
        Shape::Ellipse => "Ellipse".to_owned(),
        Shape::Point => "Point".to_owned(),
        Shape::Polygon(points) => format!("Polygon({})", list(points.iter().map(point_rust))),
        Shape::Polyline(points) => format!("Polyline({})", list(points.iter().map(point_rust))),
        Shape::Tile(tile) => format!("Tile(graphics::Tile::from_bits({}))", tile.to_bits()),
        Shape::Text(text) => format!("Text({text:?})"),
    };
    let (Object { id, rotation, .. }, bounds) = (object, object.bounds);
    let names = [&object.name, &object.class, &object.layer];
    let bounds = format!(
        "graphics::Rect::new({}, {}, {}, {})",
        bounds.x, bounds.y, bounds.width, bounds.height
    );
    let (visible, properties) = (!object.hidden, properties_rust(&object.properties));
    format!(
        "map::Object::new({id}, {names:?}, {bounds}, map::ObjectShape::{shape}, \
         {rotation}, {visible}, {properties})"
    )
}

fn properties_rust(properties: &Properties) -> String {
    let entries = properties.iter().map(|(name, value)| match value {
        Value::Bool(value) => format!("({name:?}, map::Value::Bool({value}))"),
        Value::Int(value) => format!("({name:?}, map::Value::Int({value}))"),
        Value::Float(value) => format!("({name:?}, map::Value::Float({value:?}))"),
        Value::Text(value) => format!("({name:?}, map::Value::Text({value:?}))"),
    });
    format!("map::Properties::new({})", list(entries))
}

fn leak_all<T, U>(items: impl IntoIterator<Item = T>, convert: impl FnMut(T) -> U) -> &'static [U] {
    items.into_iter().map(convert).collect::<Vec<U>>().leak()
}

fn leak_object(object: Object) -> engine::Object {
    let shape = match object.shape {
        Shape::Rectangle => ObjectShape::Rectangle,
        Shape::Ellipse => ObjectShape::Ellipse,
        Shape::Point => ObjectShape::Point,
        Shape::Polygon(points) => ObjectShape::Polygon(points.leak()),
        Shape::Polyline(points) => ObjectShape::Polyline(points.leak()),
        Shape::Tile(tile) => ObjectShape::Tile(tile),
        Shape::Text(text) => ObjectShape::Text(text.leak()),
    };
    let names = [object.name, object.class, object.layer].map(|name| &*name.leak());
    engine::Object::new(
        object.id,
        names,
        object.bounds,
        shape,
        object.rotation,
        !object.hidden,
        leak_properties(object.properties),
    )
}

fn leak_properties(properties: Properties) -> engine::Properties {
    engine::Properties::new(leak_all(properties, |(name, value)| {
        let value = match value {
            Value::Bool(value) => engine::Value::Bool(value),
            Value::Int(value) => engine::Value::Int(value),
            Value::Float(value) => engine::Value::Float(value),
            Value::Text(value) => engine::Value::Text(value.leak()),
        };
        (&*name.leak(), value)
    }))
}
