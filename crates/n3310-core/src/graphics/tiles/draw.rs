//! Drawing a tile layer: any kind of tile, one at a time.

use super::{TileLayer, gather};
use crate::graphics::{Canvas, Point, Size};
use core::borrow::Borrow;
use core::ops::Range;

impl Canvas {
    /// Draws a layer of tiles with its top left pixel on `at`. Only the tiles in view take time.
    #[inline]
    pub fn tiles<'a>(&mut self, layer: impl Borrow<TileLayer<'a>>, at: impl Into<Point>) {
        let layer = layer.borrow();
        (layer.draw)(self, layer, at.into());
    }
}

/// Draws a layer with its top left at a point of the world.
pub(super) type Draw = fn(&mut Canvas, &TileLayer, Point);

/// The cells in view along one axis.
pub(super) struct Cells {
    pub range: Range<usize>,
    /// Where the first of them starts, in the world.
    pub start: i32,
}

impl Cells {
    /// Which of `count` cells of `length` pixels, from `start` on, reach into `view`.
    #[inline(always)]
    pub fn in_view(start: i32, length: i32, count: i32, view: Range<i32>) -> Self {
        let cell_of = |position: i32| position.abs_diff(start) / length as u32;
        let first = if view.start > start {
            cell_of(view.start)
        } else {
            0
        };
        let end = if view.end > start {
            cell_of(view.end - 1).saturating_add(1)
        } else {
            0
        };
        Self {
            range: first as usize..end.min(count as u32) as usize,
            start: start.wrapping_add_unsigned(first * length as u32),
        }
    }
}

/// Picks the routine for a tileset. Done at compile time, this links only the one that is needed.
pub(super) const fn choose(tileset: &crate::graphics::Sprite) -> Draw {
    match gather::choose(tileset) {
        Some(draw) => draw,
        None => draw_each,
    }
}

fn draw_each(canvas: &mut Canvas, layer: &TileLayer, at: Point) {
    let Size { width, height } = layer.tile_size();
    if width <= 0 || height <= 0 {
        return;
    }
    // Tiles from out of view may reach in: to the right or upwards if they are turned and not
    // square, and all round if they have outlines.
    let (view, outline) = (canvas.view(), i32::from(!layer.tileset.is_plain()));
    let left = view
        .left
        .saturating_sub((height - width).max(0))
        .saturating_sub(outline);
    let bottom = view
        .bottom
        .saturating_add((width - height).max(0))
        .saturating_add(outline);
    let columns = Cells::in_view(at.x, width, layer.size.width, left..view.right + outline);
    let rows = Cells::in_view(at.y, height, layer.size.height, view.top - outline..bottom);
    let mut y = rows.start;
    for row in rows.range {
        let cells = &layer.cells[row * layer.size.width as usize..];
        let mut x = columns.start;
        for tile in cells.get(columns.range.clone()).unwrap_or_default() {
            if let Some(frame) = tile
                .frame()
                .filter(|&frame| frame < layer.tileset.layout().frames())
            {
                draw_tile(canvas, layer, frame.into(), tile.flips(), Point::new(x, y));
            }
            x = x.saturating_add(width);
        }
        y = y.saturating_add(height);
    }
}

#[inline(always)]
fn draw_tile(canvas: &mut Canvas, layer: &TileLayer, frame: u32, flips: [bool; 3], at: Point) {
    match flips {
        [mirrored, false, false] if layer.tileset.is_plain() => {
            layer.tileset.blit_frame(canvas, frame, mirrored, at);
        }
        _ => draw_turned(canvas, layer, frame, flips, at),
    }
}

#[inline(never)]
fn draw_turned(canvas: &mut Canvas, layer: &TileLayer, frame: u32, flips: [bool; 3], at: Point) {
    let [mirrored, upside_down, diagonal] = flips;
    let sprite = layer.tileset.frame(frame);
    let sprite = if diagonal {
        sprite.flip_diagonal()
    } else {
        sprite
    };
    let sprite = if mirrored { sprite.flip_x() } else { sprite };
    let sprite = if upside_down { sprite.flip_y() } else { sprite };
    canvas.sprite(
        sprite,
        at + (0, layer.tile_size().height - sprite.size().height),
    );
}
