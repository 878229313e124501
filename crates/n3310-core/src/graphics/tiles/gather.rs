//! Drawing 8x8 tiles, the usual kind, a whole column of them at a time.
//!
//! A column of such a tile is one byte. The bytes of all the tiles above one another are gathered
//! into words, which then go on the canvas with one shift each instead of one a tile.

use super::draw::{Cells, Draw};
use super::{Tile, TileLayer};
use crate::graphics::bands::bands;
use crate::graphics::bits::{BAND, transpose};
use crate::graphics::{Canvas, Format, Point, Size, Sprite};
use bytemuck::{Pod, cast_mut, cast_slice};

const SIDE: usize = 8;

/// One pixel column of a stack of tiles: room for three bands, and the part of a tile above them.
type Stack = [u32; 4];

/// The routine for a tileset, if its tiles are of this kind.
pub(super) const fn choose(tileset: &Sprite) -> Option<Draw> {
    let layout = tileset.layout();
    match (
        tileset.is_plain(),
        layout.size(),
        layout.column_bits(),
        layout.format(),
    ) {
        (
            true,
            Size {
                width: 8,
                height: 8,
            },
            8,
            Format::Mono,
        ) => Some(draw::<1>),
        (
            true,
            Size {
                width: 8,
                height: 8,
            },
            8,
            Format::Masked,
        ) => Some(draw::<2>),
        _ => None,
    }
}

type Packed<const PLANES: usize> = [[u8; PLANES]; SIDE];

struct Gathered<const PLANES: usize> {
    columns: [[Stack; PLANES]; SIDE],
    /// The rows of the cells that are not empty.
    filled: Stack,
}

fn draw<const PLANES: usize>(canvas: &mut Canvas, layer: &TileLayer, at: Point)
where
    [u8; PLANES]: Pod,
{
    let view = canvas.view();
    let columns = Cells::in_view(at.x, SIDE as i32, layer.size.width, view.left..view.right);
    let rows = Cells::in_view(at.y, SIDE as i32, layer.size.height, view.top..view.bottom);
    if view.is_empty() || columns.range.is_empty() || rows.range.is_empty() {
        return;
    }
    let frames = usize::from(layer.tileset.layout().frames().min(Tile::MAX_FRAMES));
    let tileset: &[Packed<PLANES>] = &cast_slice(layer.tileset.words())[..frames];
    let stride = layer.size.width as usize;
    let cells = &layer.cells[rows.range.start * stride..rows.range.end * stride];

    // The stacks start with the row of cells, real or not, that the canvas's first row is in.
    let top = rows.start - canvas.origin.y;
    let (first_slot, hidden_rows) = ((top + 7) as usize / SIDE, top.wrapping_neg() as u32 % 8);
    let mut gathered = Gathered {
        columns: [[[0; 4]; PLANES]; SIDE],
        filled: [0; 4],
    };
    let mut x = columns.start - canvas.origin.x;
    for column in columns.range {
        gathered.gather(tileset, &cells[column..], stride, first_slot);
        gathered.put(canvas, x, hidden_rows);
        x += SIDE as i32;
    }
}

impl<const PLANES: usize> Gathered<PLANES> {
    /// Stacks every `stride`th cell, from `slot` down.
    #[inline(never)]
    fn gather(&mut self, tileset: &[Packed<PLANES>], cells: &[Tile], stride: usize, slot: usize) {
        let mut index = 0;
        for slot in slot..size_of::<Stack>() {
            let Some(&tile) = cells.get(index) else { break };
            index += stride;
            // Empty and flipped tiles both fall outside the tileset.
            match tileset.get(usize::from(tile.0).wrapping_sub(1)) {
                Some(packed) => self.stack(packed, slot),
                None => self.stack_unusual(tileset, tile, slot),
            }
        }
    }

    #[inline(always)]
    fn stack(&mut self, packed: &Packed<PLANES>, slot: usize) {
        bytes(&mut self.filled)[slot] = u8::MAX;
        for (stacks, column) in self.columns.iter_mut().zip(packed) {
            for (stack, &byte) in stacks.iter_mut().zip(column) {
                bytes(stack)[slot] = byte;
            }
        }
    }

    #[inline(always)]
    fn stack_unusual(&mut self, tileset: &[Packed<PLANES>], tile: Tile, slot: usize) {
        match tile
            .frame()
            .and_then(|frame| tileset.get(usize::from(frame)))
        {
            Some(packed) => self.stack_flipped(packed, tile, slot),
            None => bytes(&mut self.filled)[slot] = 0,
        }
    }

    #[inline(never)]
    fn stack_flipped(&mut self, packed: &Packed<PLANES>, tile: Tile, slot: usize) {
        let [mirrored, upside_down, diagonal] = tile.flips();
        // With its planes side by side in each word, one pass flips them all.
        let join = |planes: [u8; PLANES]| {
            planes
                .iter()
                .rev()
                .fold(0, |word, &byte| word << 8 | u32::from(byte))
        };
        let mut columns = packed.map(join);
        if diagonal {
            transpose(&mut columns, SIDE);
        }
        if mirrored {
            columns.reverse();
        }
        if upside_down {
            columns = columns.map(|column| column.reverse_bits().swap_bytes());
        }
        let split = |word: u32| core::array::from_fn(|plane| (word >> (8 * plane)) as u8);
        self.stack(&columns.map(split), slot % size_of::<Stack>());
    }

    /// Draws the stacks from column `x` of the canvas, without their top `hidden_rows`.
    #[inline(always)]
    fn put(&self, canvas: &mut Canvas, x: i32, hidden_rows: u32) {
        let clip = canvas.clip;
        let (left, right) = (x.max(clip.left), (x + SIDE as i32).min(clip.right));
        let columns = &self.columns[(left - x) as usize..(right - x) as usize];
        for rows in bands(clip.top, clip.bottom) {
            let band = rows.top as usize / BAND as usize % 3;
            let read = |stack: &Stack| {
                stack[band] >> hidden_rows | stack[band + 1] << 1 << (31 - hidden_rows)
            };
            let shown = read(&self.filled) & rows.mask;
            for (word, stacks) in canvas
                .run(left, rows.top, columns.len())
                .iter_mut()
                .zip(columns)
            {
                let covered = stacks.get(1).map_or(*word, |mask| *word & read(mask));
                *word ^= (covered ^ read(&stacks[0])) & shown;
            }
        }
    }
}

#[inline(always)]
fn bytes(stack: &mut Stack) -> &mut [u8; size_of::<Stack>()] {
    cast_mut(stack)
}
