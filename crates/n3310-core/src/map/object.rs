//! Things placed on a map.

use super::Properties;
use crate::graphics::{Point, Rect, Tile};

/// Something placed on a [`Map`](super::Map): a start point, an enemy, a door, a path.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// The number by which other objects' properties refer to it.
    pub id: u32,
    /// Its name in the editor, or its character in a text grid.
    pub name: &'static str,
    /// Its class, which old versions of Tiled call its type.
    pub class: &'static str,
    /// The name of its object layer.
    pub layer: &'static str,
    /// The box around it before any rotation, in the map's pixels. A point's has no size.
    pub bounds: Rect,
    /// What it is within that box.
    pub shape: ObjectShape,
    /// Its clockwise rotation, in degrees.
    pub rotation: i32,
    /// Whether it and its layer are shown in the editor.
    pub visible: bool,
    /// Its custom properties, over those of its template and its tile.
    pub properties: Properties,
}

/// What kind of thing an [`Object`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ObjectShape {
    /// All of its box.
    Rectangle,
    /// The ellipse that fills its box.
    Ellipse,
    /// The top left of its box.
    Point,
    /// A closed outline, in the map's pixels.
    Polygon(&'static [Point]),
    /// An open path, in the map's pixels.
    Polyline(&'static [Point]),
    /// A tile, which [`Canvas::map_tile`](crate::graphics::Canvas::map_tile) draws.
    Tile(Tile),
    /// A label.
    Text(&'static str),
}

impl Object {
    #[doc(hidden)]
    pub const fn new(
        id: u32,
        [name, class, layer]: [&'static str; 3],
        bounds: Rect,
        shape: ObjectShape,
        rotation: i32,
        visible: bool,
        properties: Properties,
    ) -> Self {
        Self {
            id,
            name,
            class,
            layer,
            bounds,
            shape,
            rotation,
            visible,
            properties,
        }
    }
}
