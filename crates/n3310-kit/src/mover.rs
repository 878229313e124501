//! Sliding a rectangle against a tile map.

use core::ops::RangeInclusive;

use n3310_core::graphics::{Point, Rect, Tile, TileLayer};

use crate::number::{Fixed, Vector};

/// What a tile does to a [`Mover`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Solidity {
    /// Nothing.
    Open,
    /// Stops it from every side.
    Solid,
    /// Stops it only when it comes down from above.
    Ledge,
}

/// The sides on which a [`Mover`] was stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Contacts {
    pub left: bool,
    pub right: bool,
    pub ceiling: bool,
    pub floor: bool,
}

/// A rectangle that moves through a tile map and slides along what stops it. It passes through
/// nothing at any speed, and may move by less than a pixel a frame.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// # use n3310_kit::prelude::*;
/// # static BLOCK: Sprite = sprite!["####", "####", "####", "####"];
/// # let (air, rock) = (Tile::EMPTY, Tile::new(0));
/// let cells = [
///     air,  air,  rock,
///     rock, rock, rock,
/// ];
/// let ground = TileLayer::new(&BLOCK, 3, &cells);
///
/// let mut hero = Mover::new(Rect::new(0, 0, 2, 2));
/// hero.velocity = Vector::from_int(3, 50);
/// let contacts = hero.slide(&ground, |tile, _| {
///     if tile == rock { Solidity::Solid } else { Solidity::Open }
/// });
/// assert!(contacts.floor && !contacts.right);
/// assert_eq!((hero.rect, hero.velocity), (Rect::new(3, 2, 2, 2), Vector::from_int(3, 0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mover {
    /// Where it is, in pixels from the layer's top left.
    pub rect: Rect,
    /// Pixels a frame.
    pub velocity: Vector,
    /// The part of a pixel that it has moved beyond `rect`.
    carry: Vector,
}

impl Mover {
    /// One at rest.
    pub const fn new(rect: Rect) -> Self {
        Self {
            rect,
            velocity: Vector::ZERO,
            carry: Vector::ZERO,
        }
    }

    /// Moves by its velocity, across and then down, and loses its speed towards whatever stops it.
    /// Pressing against something counts, so under gravity `floor` is true in each frame at rest.
    ///
    /// `solidity` is asked about tiles with their column and row, which may be outside the layer.
    /// Tiles that it already overlaps do not hold it.
    pub fn slide(
        &mut self,
        layer: &TileLayer,
        solidity: impl Fn(Tile, Point) -> Solidity,
    ) -> Contacts {
        let at = |column, row| solidity(layer.get(column, row), Point::new(column, row));
        let (size, rect) = (layer.tile_size(), &mut self.rect);
        let (is_rightward, is_downward) =
            (self.velocity.x > Fixed::ZERO, self.velocity.y > Fixed::ZERO);

        let rows = cells(rect.y, rect.height, size.height);
        let mut across = Axis::new(&mut rect.x, rect.width, size.width);
        let hit_wall = across.advance(&mut self.velocity.x, &mut self.carry.x, |column| {
            rows.clone().any(|row| at(column, row) == Solidity::Solid)
        });

        let columns = cells(rect.x, rect.width, size.width);
        let stops = |found| found == Solidity::Solid || found == Solidity::Ledge && is_downward;
        let mut down = Axis::new(&mut rect.y, rect.height, size.height);
        let hit_level = down.advance(&mut self.velocity.y, &mut self.carry.y, |row| {
            columns.clone().any(|column| stops(at(column, row)))
        });

        Contacts {
            left: hit_wall && !is_rightward,
            right: hit_wall && is_rightward,
            ceiling: hit_level && !is_downward,
            floor: hit_level && is_downward,
        }
    }

    /// The tiles that it overlaps, each with its pixels: for spikes, ladders and water.
    pub fn tiles(&self, layer: &TileLayer) -> impl Iterator<Item = (Tile, Rect)> {
        let (size, rect) = (layer.tile_size(), self.rect);
        let columns = cells(rect.x, rect.width, size.width);
        cells(rect.y, rect.height, size.height).flat_map(move |row| {
            columns.clone().map(move |column| {
                let corner = (
                    column.saturating_mul(size.width),
                    row.saturating_mul(size.height),
                );
                (layer.get(column, row), Rect::at(corner, size))
            })
        })
    }
}

/// The columns or rows that a run of pixels is in.
fn cells(start: i32, length: i32, tile_length: i32) -> RangeInclusive<i32> {
    let last = start.saturating_add(length.max(1) - 1);
    start.div_euclid(tile_length)..=last.div_euclid(tile_length)
}

/// A mover's extent in one direction.
struct Axis<'a> {
    start: &'a mut i32,
    length: i32,
    tile_length: i32,
}

impl<'a> Axis<'a> {
    fn new(start: &'a mut i32, length: i32, tile_length: i32) -> Self {
        Self {
            start,
            length: length.max(1),
            tile_length,
        }
    }

    /// Says whether it ended up against a line of cells that `blocks`.
    fn advance(
        &mut self,
        speed: &mut Fixed,
        carry: &mut Fixed,
        blocks: impl Fn(i32) -> bool,
    ) -> bool {
        let direction = speed.signum();
        if direction == 0 {
            return false;
        }
        let wanted = (*carry + *speed).round();
        *carry = *carry + *speed - wanted;
        let (mut cell, mut room) = self.next_cell(direction);
        while room <= wanted.abs() {
            if blocks(cell) {
                *self.start = self.start.saturating_add(room * direction);
                (*speed, *carry) = (Fixed::ZERO, Fixed::ZERO);
                return true;
            }
            (cell, room) = (cell.saturating_add(direction), room + self.tile_length);
        }
        *self.start = self.start.saturating_add(wanted);
        false
    }

    /// The first line of cells that it would enter, and the free pixels before that.
    fn next_cell(&self, direction: i32) -> (i32, i32) {
        let front = self
            .start
            .saturating_add(if direction > 0 { self.length - 1 } else { 0 });
        let (cell, into) = (
            front.div_euclid(self.tile_length),
            front.rem_euclid(self.tile_length),
        );
        let room = if direction > 0 {
            self.tile_length - 1 - into
        } else {
            into
        };
        (cell.saturating_add(direction), room)
    }
}
