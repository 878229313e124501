//! Fonts drawn as images: in cells of one size, or in boxes ruled in a colour of their own.

use std::collections::{BTreeMap, BTreeSet};

use super::{Glyph, Typeface};
use crate::error::{Error, Result, quoted};
use crate::limits;
use crate::options::{Extent, Options};
use crate::source::Context;
use crate::sprite::tone::{self, INK, PAPER, Tone};
use crate::sprite::{self, Frames, Rgba};

const LETTER_GAP: i32 = 1;

pub(super) fn read(
    image: Frames<Rgba>,
    options: &Options,
    context: &mut Context,
) -> Result<Typeface> {
    let is_grid = options.cell.is_some() || image.count() > 1;
    let cells = if is_grid {
        grid_cells(image, options)?
    } else {
        boxed_cells(image, options)?
    };
    let ink = ink_tone(&cells, options);
    let order = order(&cells, ink, options, context)?;
    let baseline = baseline(&cells, &order, ink);
    let mut typeface =
        Typeface::new(cells.iter().map(|cell| cell.size.height).max().unwrap_or(0) as u32);
    for (&character, cell) in order.iter().zip(&cells) {
        // An empty cell is a character that was not drawn, and a repeated one fills a row.
        if (cell.pixels.contains(&ink) || character.is_whitespace())
            && !typeface.glyphs.contains_key(&character)
        {
            typeface.insert(character, cell.glyph(ink, baseline, options.monospace))?;
        }
    }
    typeface.check_not_blank()?;
    if !typeface.glyphs.contains_key(&' ') {
        let (advance, ink) = (cells[0].space(options.monospace), Vec::new());
        typeface.insert(' ', Glyph { advance, ink })?;
    }
    let named = options.chars.iter().flatten();
    let undrawn: String = named
        .filter(|named| !typeface.glyphs.contains_key(named))
        .collect();
    if !undrawn.is_empty() {
        context.remark(format!(
            "the font lacks {}, whose cells are empty",
            quoted(&undrawn)
        ));
    }
    Ok(typeface)
}

struct Cell {
    size: Extent,
    pixels: Vec<Tone>,
}

impl Cell {
    fn is_plain(&self) -> bool {
        self.pixels.iter().all(|pixel| *pixel == self.pixels[0])
    }

    /// Its ink, with rows counted from its bottom edge.
    fn ink(&self, ink: Tone) -> impl Iterator<Item = (i16, i16)> {
        let Extent { width, height } = self.size;
        let inked = self
            .pixels
            .iter()
            .enumerate()
            .filter(move |(_, pixel)| **pixel == ink);
        inked.map(move |(index, _)| {
            (
                (index % width) as i16,
                (index / width) as i16 - height as i16,
            )
        })
    }

    fn space(&self, monospace: bool) -> i32 {
        let width = self.size.width as i32;
        if monospace { width } else { (width + 1) / 2 }
    }

    fn glyph(&self, ink: Tone, baseline: i16, monospace: bool) -> Glyph {
        let columns = || self.ink(ink).map(|(x, _)| x);
        let (left, advance) = match columns().min().zip(columns().max()) {
            Some((left, right)) if !monospace => (left, i32::from(right - left) + 1 + LETTER_GAP),
            _ => (0, self.space(monospace)),
        };
        Glyph {
            advance,
            ink: self
                .ink(ink)
                .map(|(x, y)| (x - left, y - baseline))
                .collect(),
        }
    }
}

fn grid_cells(image: Frames<Rgba>, options: &Options) -> Result<Vec<Cell>> {
    let frames = sprite::convert(image, options.cell, options)?;
    limits::GLYPH_SIDE.check(frames.size.width.max(frames.size.height))?;
    Ok((0..frames.count())
        .map(|index| Cell {
            size: frames.size,
            pixels: frames.frame(index).to_vec(),
        })
        .collect())
}

/// The boxes, in reading order, that lines in the colour of the top left pixel leave.
fn boxed_cells(mut image: Frames<Rgba>, options: &Options) -> Result<Vec<Cell>> {
    let Extent { width, height } = image.size;
    let rule = image.pixels[0];
    let mut taken: Vec<bool> = image.pixels.iter().map(|&pixel| pixel == rule).collect();
    sprite::clear_colour(
        &mut image.pixels,
        Some([rule[0], rule[1], rule[2]]).filter(|_| tone::is_visible(rule)),
    );
    let tones = tone::reduce(image, options).pixels;
    let not_ruled = || {
        Error::new(
            "the size of its characters is not known",
            "set `cell`, such as \"6x8\"",
        )
    };
    let mut cells = Vec::new();
    for start in 0..taken.len() {
        if taken[start] {
            continue;
        }
        let columns = (start..start - start % width + width)
            .take_while(|&index| !taken[index])
            .count();
        let rows = (start..width * height)
            .step_by(width)
            .take_while(|&index| !taken[index])
            .count();
        let mut cell = Cell {
            size: Extent::new(columns, rows),
            pixels: Vec::new(),
        };
        for index in (0..rows).flat_map(|row| start + row * width..start + row * width + columns) {
            if std::mem::replace(&mut taken[index], true) {
                return Err(not_ruled());
            }
            cell.pixels.push(tones[index]);
        }
        // What is left over at the end of a row of boxes is open to the edge, and blank.
        if (start + columns) % width != 0 || !cell.is_plain() {
            limits::GLYPH_SIDE
                .check(columns.max(rows))
                .map_err(|_| not_ruled())?;
            cells.push(cell);
            limits::FRAMES.check(cells.len())?;
        }
    }
    if cells.iter().all(Cell::is_plain) {
        Err(not_ruled())
    } else {
        Ok(cells)
    }
}

/// Fonts come light on dark, dark on light, and either on nothing.
fn ink_tone(cells: &[Cell], options: &Options) -> Tone {
    let shades: BTreeSet<u8> = cells
        .iter()
        .flat_map(|cell| &cell.pixels)
        .flatten()
        .copied()
        .collect();
    if shades.len() == 1 {
        return shades.first().copied();
    }
    let background = border_shade(cells).or_else(|| plain_shade(cells));
    // `invert` has already swapped the tones, and must swap the outcome too.
    match background {
        Some(shade) if (shade == INK) != options.invert => Some(PAPER),
        _ => Some(INK),
    }
}

/// The shade that lines one side of nearly every cell: the gap between letters or, with
/// transparency around it, their outline.
fn border_shade(cells: &[Cell]) -> Option<u8> {
    const NEARLY_ALL: f32 = 0.95;
    // For the left, right, top and bottom: how much of it is paper, and how much is ink.
    let mut sides = [[0.0; 2]; 4];
    for cell in cells {
        let width = cell.size.width;
        let rows = cell.pixels.chunks(width).map(|row| outermost(row.iter()));
        let columns = (0..width).map(|x| outermost(cell.pixels[x..].iter().step_by(width)));
        for (side, shade) in rows
            .flat_map(|ends| (0..).zip(ends))
            .chain(columns.flat_map(|ends| (2..).zip(ends)))
        {
            if let Some(shade) = shade {
                sides[side][usize::from(shade == INK)] += 1.0;
            }
        }
    }
    let shares =
        sides.map(|[paper, ink]| [(ink / (paper + ink), INK), (paper / (paper + ink), PAPER)]);
    let borders = shares
        .into_iter()
        .flatten()
        .filter(|&(share, _)| share >= NEARLY_ALL);
    borders
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, shade)| shade)
}

/// The first and last visible pixels of a line.
fn outermost<'a>(line: impl Iterator<Item = &'a Tone> + Clone) -> [Tone; 2] {
    let visible = line.copied().flatten();
    [visible.clone().next(), visible.last()]
}

/// The shade of a space or of an unused cell. A narrow plain cell may be an `I`.
fn plain_shade(cells: &[Cell]) -> Option<u8> {
    let is_blank = |cell: &&Cell| cell.size.width > 2 && cell.is_plain();
    cells.iter().find(is_blank)?.pixels[0]
}

/// The character in each cell: as given, or else ASCII from the space or from `!`.
fn order(cells: &[Cell], ink: Tone, options: &Options, context: &mut Context) -> Result<Vec<char>> {
    const REMEDY: &str =
        "set `chars` to the image's characters in order, such as \"A..Z0..9\", and check `cell`";
    let is_drawn = |cell: &Cell| cell.pixels.contains(&ink);
    let drawn = cells.iter().rposition(is_drawn).map_or(0, |last| last + 1);
    let first = if is_drawn(&cells[0]) { '!' } else { ' ' };
    let order = match &options.chars {
        Some(given) if given.len() > cells.len() => {
            return Err(Error::new(
                format!(
                    "`chars` names {} characters, but the image has only {}",
                    given.len(),
                    cells.len()
                ),
                REMEDY,
            ));
        }
        Some(given) => given.clone(),
        // Upper case alone ends between `Z` and `a`, and all of ASCII at `z` or later.
        None => match char::from_u32(drawn as u32 + u32::from(first) - 1) {
            Some('Z'..='`' | 'z'..='\u{7f}') => (first..='~').collect(),
            _ => {
                return Err(Error::new(
                    format!("the image has {drawn} characters, so they are not in ASCII order"),
                    REMEDY,
                ));
            }
        },
    };
    if options.chars.is_some() && drawn > order.len() {
        context.remark(format!(
            "the image has {drawn} characters, and `chars` names only the first {}",
            order.len()
        ));
    }
    Ok(order)
}

/// The row, counted from the cells' bottom edge, under which most capitals and digits end.
fn baseline(cells: &[Cell], order: &[char], ink: Tone) -> i16 {
    let mut votes: BTreeMap<i16, usize> = BTreeMap::new();
    for (_, cell) in order
        .iter()
        .zip(cells)
        .filter(|(character, _)| character.is_uppercase() || character.is_numeric())
    {
        if let Some(lowest) = cell.ink(ink).map(|(_, y)| y).max() {
            *votes.entry(lowest + 1).or_default() += 1;
        }
    }
    votes
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map_or(0, |(row, _)| row)
}
