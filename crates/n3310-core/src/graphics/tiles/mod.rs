//! Grids of tiles.

mod draw;
mod gather;

use super::{Point, Size, Sprite};

/// One cell of a [`TileLayer`]: empty, or a frame of the tileset, perhaps flipped.
///
/// Flips work as in Tiled: the diagonal one comes first, whatever the order of the calls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Tile(u16);

// SAFETY: a tile is a transparent `u16`, and every value of it means something.
#[allow(unsafe_code, reason = "`include_map!` casts bytes to tiles")]
unsafe impl bytemuck::Zeroable for Tile {}
// SAFETY: as above.
#[allow(unsafe_code, reason = "`include_map!` casts bytes to tiles")]
unsafe impl bytemuck::Pod for Tile {}

impl Tile {
    /// A cell in which nothing is drawn.
    pub const EMPTY: Self = Self(0);
    /// How many frames of a tileset can be used.
    pub const MAX_FRAMES: u16 = (1 << 13) - 1;

    const FLIP_X: u16 = 1 << 13;
    const FLIP_Y: u16 = 1 << 14;
    const FLIP_DIAGONAL: u16 = 1 << 15;

    /// The tile that shows a frame of the tileset. Past the last frame, it shows nothing.
    #[inline]
    pub const fn new(frame: u16) -> Self {
        if frame < Self::MAX_FRAMES {
            Self(frame + 1)
        } else {
            Self::EMPTY
        }
    }

    /// A tile from its packed form: in the low 13 bits its frame plus one, or 0 if it is empty;
    /// above those its horizontal, vertical and diagonal flips.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// Its packed form.
    #[inline]
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The frame that it shows, unless it is empty.
    #[inline]
    pub const fn frame(self) -> Option<u16> {
        (self.0 & Self::MAX_FRAMES).checked_sub(1)
    }

    /// Swaps left and right.
    #[inline]
    #[must_use]
    pub const fn flip_x(self) -> Self {
        Self(self.0 ^ Self::FLIP_X)
    }

    /// Swaps top and bottom.
    #[inline]
    #[must_use]
    pub const fn flip_y(self) -> Self {
        Self(self.0 ^ Self::FLIP_Y)
    }

    /// Swaps rows and columns. A tile that is not square then stands on its cell's bottom left.
    #[inline]
    #[must_use]
    pub const fn flip_diagonal(self) -> Self {
        Self(self.0 ^ Self::FLIP_DIAGONAL)
    }

    /// Whether it has its horizontal, vertical and diagonal flip.
    #[inline]
    pub const fn flips(self) -> [bool; 3] {
        [
            self.0 & Self::FLIP_X != 0,
            self.0 & Self::FLIP_Y != 0,
            self.0 & Self::FLIP_DIAGONAL != 0,
        ]
    }
}

/// A grid of tiles, which are the frames of one sprite.
///
/// It only borrows its cells, so a game that changes them keeps them in an array of its own.
#[derive(Clone, Copy)]
pub struct TileLayer<'a> {
    tileset: &'a Sprite<'a>,
    cells: &'a [Tile],
    size: Size,
    draw: draw::Draw,
}

impl<'a> TileLayer<'a> {
    /// A layer `columns` tiles wide, from its cells row by row. An unfinished last row is left out.
    #[inline]
    pub const fn new(tileset: &'a Sprite<'a>, columns: u16, cells: &'a [Tile]) -> Self {
        let rows = match cells.len().checked_div(columns as usize) {
            Some(rows @ ..=0xffff) => rows as i32,
            Some(_) => 0xffff,
            None => 0,
        };
        Self {
            tileset,
            cells,
            size: Size::new(columns as i32, rows),
            draw: draw::choose(tileset),
        }
    }

    /// The sprite whose frames are its tiles.
    #[inline]
    pub const fn tileset(&self) -> &'a Sprite<'a> {
        self.tileset
    }

    /// How many cells it has across and down.
    #[inline]
    pub const fn grid_size(&self) -> Size {
        self.size
    }

    /// The size of one cell, in pixels.
    #[inline]
    pub const fn tile_size(&self) -> Size {
        self.tileset.size()
    }

    /// The tile in a cell. Outside the grid, it is [`Tile::EMPTY`].
    #[inline]
    pub const fn get(&self, column: i32, row: i32) -> Tile {
        if column < 0 || column >= self.size.width || row < 0 || row >= self.size.height {
            return Tile::EMPTY;
        }
        self.cells[row as usize * self.size.width as usize + column as usize]
    }

    /// The tile under a pixel, counted from the layer's top left.
    #[inline]
    pub fn tile_at(&self, pixel: impl Into<Point>) -> Tile {
        let (pixel, size) = (pixel.into(), self.tile_size());
        match (
            pixel.x.checked_div_euclid(size.width),
            pixel.y.checked_div_euclid(size.height),
        ) {
            (Some(column), Some(row)) => self.get(column, row),
            _ => Tile::EMPTY,
        }
    }
}
