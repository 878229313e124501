//! Cutting strips and grids into frames.

use super::{Frames, Rgba};
use crate::error::{Error, Result};
use crate::options::{Extent, Options};

/// Where the cells of a sheet lie.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub cell: Extent,
    pub margin: usize,
    pub spacing: usize,
}

impl Grid {
    /// How many whole cells of one size fit along a side.
    pub fn count(&self, side: usize, cell: usize) -> usize {
        (side + self.spacing).saturating_sub(self.margin) / (cell + self.spacing)
    }

    /// Whether cells fill a side. Tools differ on whether a gap or a margin follows the last one.
    fn fills(&self, side: usize, cell: usize) -> bool {
        let count = self.count(side, cell);
        let with_gap = self.margin + count * (cell + self.spacing);
        let ends = [0, self.margin, self.spacing, self.margin + self.spacing];
        count > 0 && ends.contains(&(side + self.spacing - with_gap))
    }

    /// The pixels of one cell of the sheet's frame `frame`.
    pub fn pixels(
        &self,
        sheet: &Frames<Rgba>,
        frame: usize,
        column: usize,
        row: usize,
    ) -> Vec<Rgba> {
        let left = self.margin + column * (self.cell.width + self.spacing);
        let top = self.margin + row * (self.cell.height + self.spacing);
        sheet.window(frame, left, top, self.cell)
    }

    fn whole_count(&self, side: usize, cell: usize, [adjective, noun]: [&str; 2]) -> Result<usize> {
        if self.fills(side, cell) {
            return Ok(self.count(side, cell));
        }
        let mut fitting: Vec<usize> = (2..=side).filter(|&size| self.fills(side, size)).collect();
        fitting.sort_by_key(|size| size.abs_diff(cell));
        fitting.truncate(6);
        fitting.sort_unstable();
        let fitting: Vec<String> = fitting.iter().map(usize::to_string).collect();
        let mut remedy = "set `margin` and `spacing` if the sheet has gaps".to_owned();
        if !fitting.is_empty() {
            remedy = format!("{noun} that fit: {}; or {remedy}", fitting.join(", "));
        }
        let problem = format!(
            "the image is {side} pixels {adjective}, which is not a whole number of {cell}-pixel frames"
        );
        Err(Error::new(problem, remedy))
    }
}

/// Cuts each frame of `sheet` into cells, in reading order. With no `cell` it only trims the margin.
pub(crate) fn cut(
    sheet: &Frames<Rgba>,
    cell: Option<Extent>,
    options: &Options,
) -> Result<Frames<Rgba>> {
    let inner = |side: usize| side.saturating_sub(2 * options.margin).max(1);
    let cell = cell.unwrap_or(Extent::new(
        inner(sheet.size.width),
        inner(sheet.size.height),
    ));
    let grid = Grid {
        cell,
        margin: options.margin,
        spacing: options.spacing,
    };
    let columns = grid.whole_count(sheet.size.width, cell.width, ["wide", "widths"])?;
    let rows = grid.whole_count(sheet.size.height, cell.height, ["high", "heights"])?;
    let cells = columns * rows;
    let mut frames = Frames::with_room(cell, cells * sheet.count())?;
    for (frame, &duration_ms) in sheet.durations_ms.iter().enumerate() {
        for index in 0..cells {
            frames.push(
                grid.pixels(sheet, frame, index % columns, index / columns),
                duration_ms,
            )?;
        }
    }
    let first_cell = |frame: u16| frame * cells as u16;
    frames.tags = (sheet.tags.iter())
        .map(|tag| super::Tag {
            name: tag.name.clone(),
            first: first_cell(tag.first),
            last: first_cell(tag.last + 1) - 1,
            order: tag.order,
        })
        .collect();
    Ok(frames)
}
