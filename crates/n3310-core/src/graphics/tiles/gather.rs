//! Drawing 8x8 tiles, the usual kind, a screenful at a time.
//!
//! A column of such a tile is one byte. The tiles in view are gathered into one large sprite, whose
//! words then go on the canvas with one shift each instead of one a tile.

use super::draw::{Cells, Draw};
use super::{Tile, TileLayer};
use crate::graphics::bands::image_bands;
use crate::graphics::bits::{BAND, flip_square};
use crate::graphics::canvas::SCRATCH;
use crate::graphics::rect::Edges;
use crate::graphics::sprite::{Column, draw_columns};
use crate::graphics::unroll::unroll;
use crate::graphics::{Canvas, Format, Point, Size, Sprite};
use bytemuck::{Pod, Zeroable, bytes_of, bytes_of_mut, cast, cast_slice};
use core::cell::Cell;

const SIDE: usize = 8;
const TILES_A_BAND: usize = BAND as usize / SIDE;
/// How many tiles a sheet holds across and down.
const ACROSS: usize = SCRATCH.width as usize / SIDE + 1;
const DOWN: usize = 2 * TILES_A_BAND;

/// The routine for a tileset, if its tiles are of this kind.
pub(super) const fn choose(tileset: &Sprite) -> Option<Draw> {
    let layout = tileset.layout();
    match (layout.format(), layout.is_cell() && tileset.is_plain()) {
        (Format::Mono, true) => Some(draw::<1>),
        (Format::Masked, true) => Some(draw::<2>),
        _ => None,
    }
}

/// A tile in ROM: the bytes of each column's planes, four to a word.
type Packed<const PLANES: usize> = [[u32; PLANES]; 2];

/// One band of a stack of tiles, as a sprite has it.
type Stack<const PLANES: usize> = [[u32; PLANES]; SIDE];

/// Two bands of gathered tiles.
struct Sheet<const PLANES: usize> {
    bands: [[Stack<PLANES>; ACROSS]; 2],
    /// A bit for each slot of a stack in which no tile is.
    holes: [[u8; ACROSS]; 2],
}

fn draw<const PLANES: usize>(canvas: &mut Canvas, layer: &TileLayer, at: Point)
where
    [u32; PLANES]: Column,
{
    let view = canvas.view();
    let columns = Cells::in_view(at.x, SIDE as i32, layer.size.width, view.left..view.right);
    let rows = Cells::in_view(at.y, SIDE as i32, layer.size.height, view.top..view.bottom);
    if view.is_empty() || columns.range.is_empty() {
        return;
    }
    let frames = usize::from(layer.tileset.layout().frames().min(Tile::MAX_FRAMES));
    let tileset: &[Packed<PLANES>] = &cast_slice(layer.tileset.words())[..frames];
    let mut corner = Point::new(columns.start, rows.start).wrapping_sub(canvas.origin);
    // Only a portrait game needs a second sheet.
    let mut first_row = rows.range.start;
    while first_row < rows.range.end {
        let mut sheet = Sheet::<PLANES> {
            bands: Zeroable::zeroed(),
            holes: Zeroable::zeroed(),
        };
        let (down, stride) = (
            DOWN.min(rows.range.end - first_row),
            layer.size.width as usize,
        );
        let cells = &layer.cells[first_row * stride + columns.range.start..];
        let is_solid = sheet.gather(cells, stride, (columns.range.len(), down), tileset);
        let size = Size::new((columns.range.len() * SIDE) as i32, (down * SIDE) as i32);
        let area = Edges::of(size)
            .moved(corner.x, corner.y)
            .intersection(canvas.clip);
        let hides_all =
            PLANES == 1 && is_solid && area.top == 0 && area.bottom == canvas.extent.height;
        if hides_all && area.bottom > BAND {
            sheet.replace(canvas, corner, area);
        } else {
            sheet.put(canvas, corner, area);
        }
        (first_row, corner.y) = (first_row + DOWN, corner.y + size.height);
    }
}

impl<const PLANES: usize> Sheet<PLANES>
where
    [u32; PLANES]: Column,
{
    /// Copies in so many tiles across and down, from rows that are `stride` cells apart, and tells
    /// whether they leave no holes.
    #[inline(never)]
    fn gather(
        &mut self,
        cells: &[Tile],
        stride: usize,
        (across, down): (usize, usize),
        tileset: &[Packed<PLANES>],
    ) -> bool {
        let (mut is_solid, mut first) = (true, 0);
        assert!(across <= ACROSS && down <= DOWN);
        for row in 0..down {
            let (band, slot) = (row / TILES_A_BAND, row % TILES_A_BAND);
            let cells = &cells[first..first + across];
            let left = gather_plain(cells, tileset, &mut self.bands[band], slot);
            if left > 0 {
                core::hint::cold_path();
                is_solid &= self.gather_any(row, cells, across - left, tileset);
            }
            first += stride;
        }
        is_solid
    }

    /// Copies in a row's tiles from `first` on, whatever they are, and tells whether they leave no
    /// holes.
    #[inline(never)]
    fn gather_any(
        &mut self,
        row: usize,
        cells: &[Tile],
        first: usize,
        tileset: &[Packed<PLANES>],
    ) -> bool {
        let (band, slot) = (row / TILES_A_BAND % 2, row % TILES_A_BAND);
        let mut is_solid = true;
        for (x, &tile) in (first..ACROSS).zip(&cells[first..]) {
            let stack = &mut self.bands[band][x];
            match tile
                .frame()
                .and_then(|frame| tileset.get(usize::from(frame)))
            {
                Some(packed) if tile.0 <= Tile::MAX_FRAMES => scatter(packed, stack, slot),
                Some(packed) => scatter(&flipped(packed, tile), stack, slot),
                None => {
                    self.holes[band][x] |= 1 << slot;
                    is_solid = false;
                }
            }
        }
        is_solid
    }

    /// Draws the part of it that is in `area`, with its top left on `corner` of the canvas.
    #[inline(never)]
    fn put(&self, canvas: &mut Canvas, corner: Point, area: Edges) {
        let turn = corner.y.wrapping_neg() as u32;
        for rows in image_bands(area.top, area.bottom, Some(corner.y)) {
            let band = (rows.top - corner.y) as usize / BAND as usize;
            let (columns, mut left) = (self.bands[band].as_flattened(), corner.x);
            // A masked tileset needs no holes: where no tile is, its mask is clear.
            for alike in self.holes[band].chunk_by(|a, b| PLANES == 2 || a == b) {
                let right = left + (alike.len() * SIDE) as i32;
                let holes = if PLANES == 2 { 0 } else { rows_of(alike[0]) };
                let shown = rows.mask & !holes.rotate_right(turn);
                let (first, end) = (left.max(area.left), right.min(area.right));
                if shown != 0 && first < end {
                    let words = canvas.run(first, rows.top, (end - first) as usize);
                    put_run(words, &columns[(first - corner.x) as usize..], turn, shown);
                }
                left = right;
            }
        }
    }

    /// Overwrites whole columns of a two-band canvas. An opaque background thus takes one pass,
    /// with no masks, and does not read what it covers.
    #[inline(always)]
    fn replace(&self, canvas: &mut Canvas, corner: Point, area: Edges) {
        let words = Cell::from_mut(&mut canvas.words[..]).as_slice_of_cells();
        let (upper, lower) = words.split_at(canvas.extent.width as usize);
        let (shown, skipped) = (
            area.left as usize..area.right as usize,
            area.left - corner.x,
        );
        let source =
            |band: usize| &self.bands[band].as_flattened().as_flattened()[skipped as usize..];
        let shift_up = SHIFTS_UP[-corner.y as usize % SIDE];
        shift_up(&upper[shown.clone()], &lower[shown], source(0), source(1));
    }
}

/// The rows of a band that these slots cover.
#[inline(always)]
fn rows_of(slots: u8) -> u32 {
    /// Copies bit `n` to bit `8 * n`, among others.
    const SPREAD: u32 = 1 | 1 << 7 | 1 << 14 | 1 << 21;
    ((u32::from(slots) * SPREAD) & 0x0101_0101) * 0xff
}

#[inline(never)]
fn put_run<C: Column>(words: &mut [u32], source: &[C], turn: u32, rows: u32) {
    draw_columns(words, source, turn, rows);
}

type ShiftUp = fn(&[Cell<u32>], &[Cell<u32>], &[u32], &[u32]);

/// Constant shifts take no registers, which leaves enough to do both bands in one pass.
const SHIFTS_UP: [ShiftUp; SIDE] = [
    shift_up::<0>,
    shift_up::<1>,
    shift_up::<2>,
    shift_up::<3>,
    shift_up::<4>,
    shift_up::<5>,
    shift_up::<6>,
    shift_up::<7>,
];

/// Copies two bands to two others, without their top `HIDDEN` rows. Cells keep the compiler from
/// regrouping the stores, which would spill what they store.
fn shift_up<const HIDDEN: u32>(
    upper: &[Cell<u32>],
    lower: &[Cell<u32>],
    tops: &[u32],
    bottoms: &[u32],
) {
    const BATCH: usize = 12;
    let count = upper.len();
    let (mut upper, mut lower, mut tops, mut bottoms) =
        (upper, &lower[..count], &tops[..count], &bottoms[..count]);
    let shift = |upper: &Cell<u32>, lower: &Cell<u32>, top: &u32, bottom: u32| {
        lower.set(bottom >> HIDDEN);
        upper.set(bottom.unbounded_shl(BAND as u32 - HIDDEN) | top >> HIDDEN);
    };
    while upper.len() >= BATCH {
        unroll!(x in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] => shift(&upper[x], &lower[x], &tops[x], bottoms[x]));
        (upper, lower) = (&upper[BATCH..], &lower[BATCH..]);
        (tops, bottoms) = (&tops[BATCH..], &bottoms[BATCH..]);
    }
    for x in 0..upper.len() {
        shift(&upper[x], &lower[x], &tops[x], bottoms[x]);
    }
}

/// Copies tiles into `slot` of their stacks, up to the first that is empty or flipped: both fall
/// outside the tileset. It tells how many are left.
#[inline(always)]
fn gather_plain<const PLANES: usize>(
    mut cells: &[Tile],
    tileset: &[Packed<PLANES>],
    stacks: &mut [Stack<PLANES>; ACROSS],
    slot: usize,
) -> usize {
    // Knowing this, the loop need not count the stacks.
    assert!(cells.len() <= ACROSS);
    let mut stacks = &mut stacks[..];
    while let [tile, rest @ ..] = cells
        && let Some(packed) = tileset.get(usize::from(tile.0).wrapping_sub(1))
        && let Some(stack) = stacks.split_off_first_mut()
    {
        scatter(packed, stack, slot % TILES_A_BAND);
        cells = rest;
    }
    cells.len()
}

/// Puts each byte of a tile in its own word of a stack, `slot` bytes down.
#[inline(always)]
fn scatter<const PLANES: usize>(packed: &Packed<PLANES>, stack: &mut Stack<PLANES>, slot: usize) {
    let (packed, words) = (packed.as_flattened(), stack.as_flattened_mut());
    unroll!(index in [0, 1, 2, 3] => if let Some(&four) = packed.get(index) {
        unroll!(byte in [0, 1, 2, 3] => {
            bytes_of_mut(&mut words[4 * index + byte])[slot] = (four >> (8 * byte)) as u8
        });
    });
}

fn flipped<const PLANES: usize>(packed: &Packed<PLANES>, tile: Tile) -> Packed<PLANES>
where
    [u32; PLANES]: Pod,
{
    let mut result = *packed;
    for plane in 0..PLANES {
        let mut square = [0_u8; SIDE];
        unroll!(x in [0, 1, 2, 3, 4, 5, 6, 7] => square[x] = bytes_of(packed)[x * PLANES + plane]);
        let square: [u8; SIDE] = cast(flip_square(cast(square), tile.flips()));
        unroll!(x in [0, 1, 2, 3, 4, 5, 6, 7] => bytes_of_mut(&mut result)[x * PLANES + plane] = square[x]);
    }
    result
}
