//! Reading a block of one bit plane of a sprite, as its options arrange it.
//!
//! Each stage asks the one below for the block that it needs, and reworks whole columns.

use super::Sprite;
use crate::graphics::bits::{BAND, row_mask, stretch, transpose};
use crate::graphics::divide::divide;
use bytemuck::Pod;

/// The most columns, and rows, of a block.
pub const SIDE: usize = BAND as usize;

/// Where a block is. It lies within its image, and is as wide as the slice that it is read into.
#[derive(Clone, Copy)]
pub struct Block {
    pub plane: usize,
    pub x: u32,
    pub y: u32,
    pub height: u32,
}

impl Block {
    #[inline]
    fn rows(self) -> u32 {
        row_mask(0, self.height as i32)
    }
}

impl Sprite<'_> {
    /// Reads a block of the sprite as it is drawn. Rows below the block come out clear.
    #[inline]
    pub(super) fn sample(&self, block: Block, columns: &mut [u32]) {
        match self.options.repeat {
            Some(_) => self.sample_repeated(block, columns),
            None => self.sample_scaled(block, columns),
        }
    }

    #[inline(never)]
    fn sample_repeated(&self, block: Block, columns: &mut [u32]) {
        let period = self.options.scaled_size().width as usize;
        let x = divide(block.x, period as u32).1;
        // The first copy is the end of the image and then its start; the others repeat that.
        let first_copy = &mut *columns.split_at_mut(period.min(columns.len())).0;
        let (end, start) = first_copy.split_at_mut((period - x as usize).min(first_copy.len()));
        self.sample_stacked(Block { x, ..block }, end);
        if !start.is_empty() {
            self.sample_stacked(Block { x: 0, ..block }, start);
        }
        for column in period..columns.len() {
            columns[column] = columns[column - period];
        }
    }

    fn sample_stacked(&self, block: Block, columns: &mut [u32]) {
        let period = self.options.scaled_size().height as u32;
        let y = divide(block.y, period).1;
        let end_height = (period - y).min(block.height);
        let start_height = y.min(block.height - end_height);
        self.sample_scaled(
            Block {
                y,
                height: end_height,
                ..block
            },
            columns,
        );
        if start_height > 0 {
            let start = &mut [0; SIDE][..columns.len()];
            self.sample_scaled(
                Block {
                    y: 0,
                    height: start_height,
                    ..block
                },
                start,
            );
            columns
                .iter_mut()
                .zip(start)
                .for_each(|(column, start)| *column |= *start << end_height);
        }
        let mut filled = period;
        while filled < block.height {
            columns
                .iter_mut()
                .for_each(|column| *column |= *column << filled & block.rows());
            filled *= 2;
        }
    }

    #[inline]
    fn sample_scaled(&self, block: Block, columns: &mut [u32]) {
        match self.options.scale {
            1 => self.sample_turned(block, columns),
            scale => self.sample_enlarged(block, scale.into(), columns),
        }
    }

    #[inline(never)]
    fn sample_enlarged(&self, block: Block, scale: u32, columns: &mut [u32]) {
        let ((x, hidden_x), (y, hidden_y)) = (divide(block.x, scale), divide(block.y, scale));
        let (last, last_copies) = divide(hidden_x + columns.len() as u32 - 1, scale);
        let height = divide(hidden_y + block.height - 1, scale).0 + 1;
        self.sample_turned(
            Block {
                x,
                y,
                height,
                ..block
            },
            &mut columns[..=last as usize],
        );
        // From the right, so that no column is overwritten before it is enlarged.
        let (mut end, mut copies) = (columns.len(), last_copies as usize + 1);
        for source in (0..=last as usize).rev() {
            let column = stretch(columns[source], scale, hidden_y) & block.rows();
            let start = end.saturating_sub(copies);
            columns[start..end].fill(column);
            (end, copies) = (start, scale as usize);
        }
    }

    fn sample_turned(&self, block: Block, columns: &mut [u32]) {
        let (options, width) = (&self.options, columns.len() as u32);
        let size = options.turned_size();
        let x = if self.frame.mirrored {
            size.width as u32 - block.x - width
        } else {
            block.x
        };
        let y = if options.upside_down {
            size.height as u32 - block.y - block.height
        } else {
            block.y
        };
        if options.transposed {
            self.sample_transposed(Block { x, y, ..block }, columns);
        } else {
            self.sample_window(Block { x, y, ..block }, columns);
        }
        if self.frame.mirrored {
            columns.reverse();
        }
        if options.upside_down {
            let spare_rows = BAND as u32 - block.height;
            columns
                .iter_mut()
                .for_each(|column| *column = column.reverse_bits() >> spare_rows);
        }
    }

    #[inline(never)]
    fn sample_transposed(&self, block: Block, columns: &mut [u32]) {
        let (width, height) = (columns.len(), block.height as usize);
        let mut square = [0; SIDE];
        let swapped = Block {
            x: block.y,
            y: block.x,
            height: width as u32,
            ..block
        };
        self.sample_window(swapped, &mut square[..height]);
        transpose(&mut square, width.max(height));
        columns
            .iter_mut()
            .zip(&square)
            .for_each(|(column, turned)| *column = *turned);
    }

    fn sample_window(&self, block: Block, columns: &mut [u32]) {
        let window = self.options.window;
        let block = Block {
            x: block.x + window.x as u32,
            y: block.y + window.y as u32,
            ..block
        };
        match self.layout.column_bits() {
            8 => self.sample_packed::<u8>(block, columns),
            16 => self.sample_packed::<u16>(block, columns),
            _ => self.sample_packed::<u32>(block, columns),
        }
    }

    #[inline(always)]
    fn sample_packed<Bits: Pod + Into<u32>>(&self, block: Block, columns: &mut [u32]) {
        let packed: &[Bits] = bytemuck::cast_slice(self.frame.words);
        let (planes, rows) = (self.layout.format().planes(), block.rows());
        let band_length = self.frame.size.width as usize * planes;
        let (band, skipped) = (block.y as usize / SIDE, block.y % BAND as u32);
        let first = band * band_length + block.x as usize * planes + block.plane;
        let upper = &packed[first..];
        gather(columns, upper, planes, move |_, bits| {
            bits >> skipped & rows
        });
        if size_of::<Bits>() == 4 && skipped + block.height > BAND as u32 {
            let (lower, shift) = (&upper[band_length..], BAND as u32 - skipped);
            gather(columns, lower, planes, move |column, bits| {
                column | bits << shift & rows
            });
        }
    }
}

/// Joins each column with every `stride`th item of `packed`.
#[inline(never)]
fn gather<Bits: Pod + Into<u32>>(
    columns: &mut [u32],
    packed: &[Bits],
    stride: usize,
    join: impl Fn(u32, u32) -> u32,
) {
    let mut index = 0;
    for column in columns {
        *column = join(*column, packed[index].into());
        index += stride;
    }
}
