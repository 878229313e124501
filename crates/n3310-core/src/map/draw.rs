//! Drawing maps, and single tiles of them.

use core::ops::Range;

use super::{Layer, Map, OddTile};
use crate::graphics::{Canvas, Point, Tile, TileLayer};

impl Canvas {
    /// Draws a map's visible tile layers with its top left on `at`. Objects are the game's to draw.
    pub fn map(&mut self, map: &Map, at: impl Into<Point>) {
        let at = at.into();
        for layer in map.layers.iter().filter(|layer| layer.visible) {
            self.tiles(layer.tiles, at + layer.offset);
            if let Some(draw_odd_tiles) = map.draw_odd_tiles {
                draw_odd_tiles(self, map, layer, at + layer.offset);
            }
        }
    }

    /// Draws one of a map's tiles, such as an [`Object`](super::Object)'s, with its top left on `at`.
    pub fn map_tile(&mut self, map: &Map, tile: Tile, at: impl Into<Point>) {
        let (tileset, tile) = match map.odd_tile(tile) {
            Some(odd) => (&odd.sprite, first_frame_of(tile)),
            None => (map.tileset, tile),
        };
        self.tiles(TileLayer::new(tileset, 1, &[tile]), at);
    }
}

pub(super) fn odd_tiles(canvas: &mut Canvas, map: &Map, layer: &Layer, at: Point) {
    let reach = map.odd_tiles.iter().map(OddTile::reach).max().unwrap_or(0);
    let (seen, cell, grid) = (
        canvas.visible().grown(reach),
        map.tile_size(),
        layer.tiles.grid_size(),
    );
    for row in cells_within(seen.y..seen.bottom(), at.y, cell.height, grid.height) {
        for column in cells_within(seen.x..seen.right(), at.x, cell.width, grid.width) {
            let tile = layer.tiles.get(column, row);
            if let Some(odd) = map.odd_tile(tile) {
                let top = (row + 1) * cell.height - odd.sprite.size().height;
                canvas.map_tile(
                    map,
                    tile,
                    at + Point::new(column * cell.width, top) + odd.offset,
                );
            }
        }
    }
}

impl Map {
    fn odd_tile(&self, tile: Tile) -> Option<&'static OddTile> {
        let index = self
            .odd_tiles
            .binary_search_by_key(&tile.frame()?, |odd| odd.frame)
            .ok()?;
        self.odd_tiles.get(index)
    }
}

impl OddTile {
    /// How far beyond its cell it may be seen.
    fn reach(&self) -> i32 {
        let size = self.sprite.size();
        size.width.max(size.height) + self.offset.x.abs().max(self.offset.y.abs())
    }
}

/// Frame 0, with a tile's flips.
fn first_frame_of(tile: Tile) -> Tile {
    Tile::from_bits(tile.to_bits() & !Tile::MAX_FRAMES | Tile::new(0).to_bits())
}

fn cells_within(pixels: Range<i32>, origin: i32, size: i32, count: i32) -> Range<i32> {
    let cell = |pixel: i32| pixel.saturating_sub(origin).div_euclid(size);
    cell(pixels.start).max(0)..cell(pixels.end).saturating_add(1).min(count)
}
