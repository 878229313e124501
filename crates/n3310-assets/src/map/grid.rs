//! Maps written as text: a character, or a number, for each cell.

use std::collections::HashMap;

use n3310_core::graphics::{Point, Rect, Tile};
use n3310_core::map::art;

use super::{Layer, Level, Object, Properties, Tiles, check_grid, tile};
use crate::error::{Error, Result, quoted};
use crate::limits;
use crate::options::{Extent, Options};
use crate::source::Context;
use crate::sprite::tone::Tone;
use crate::sprite::{self, Frames};

const DEFAULT_TILE: Extent = Extent {
    width: 8,
    height: 8,
};

pub(super) fn characters(text: &str, options: &Options, context: &mut Context) -> Result<Level> {
    if options.tileset.is_some() && options.legend.is_none() {
        return Err(Error::new(
            "it is not known which character stands for which tile",
            "set `legend` to the tiles' characters in order, such as \"#=o\"",
        ));
    }
    let space_is_a_tile = options.legend.iter().flatten().any(|&tile| tile == ' ');
    let mut rows = rows(if space_is_a_tile {
        text
    } else {
        text.trim_end()
    });
    if !space_is_a_tile {
        // Nobody can see the spaces after a row or after the grid, so they do not enlarge it.
        rows.iter_mut()
            .for_each(|(line, _)| *line = line.trim_end());
    }
    let mut level = empty_level(&rows, |line| line.chars().count(), options, context)?;
    let legend: Option<HashMap<char, u32>> = (options.legend.as_ref()).map(|legend| {
        legend
            .iter()
            .enumerate()
            .rev()
            .map(|(index, &character)| (character, index as u32 + 1))
            .collect()
    });
    for (row, (line, number)) in rows.into_iter().enumerate() {
        for (column, character) in line.chars().enumerate() {
            let placed = match legend.as_ref().map(|legend| legend.get(&character)) {
                Some(Some(&number)) => level.place_tile(column, row, number, options),
                _ if character.is_control() => Err(Error::new(
                    format!("{character:?} has no width in a grid"),
                    "use spaces instead",
                )),
                _ if art::is_blank(character) || character.is_whitespace() => Ok(()),
                Some(None) => level.place_object(column, row, character),
                None if u32::from(character) > Tile::MAX_FRAMES.into() => Err(Error::new(
                    format!("the code of {character:?} is too large for a tile"),
                    "set `legend` to the tiles' characters",
                )),
                None => level.place_tile(column, row, character.into(), options),
            };
            placed
                .map_err(|error| error.at(format_args!("line {number}, column {}", column + 1)))?;
        }
    }
    Ok(level)
}

pub(super) fn numbers(text: &str, options: &Options, context: &mut Context) -> Result<Level> {
    let mut rows = rows(text);
    rows.retain(|(line, _)| !line.trim_matches(' ').is_empty());
    let mut level = empty_level(&rows, |line| fields(line).count(), options, context)?;
    for (row, (line, number)) in rows.into_iter().enumerate() {
        for (column, field) in fields(line)
            .enumerate()
            .filter(|(_, field)| !field.is_empty())
        {
            let remedy = "number tiles from 1, with 0 for none; for a Tiled export, include the .tmx file instead";
            let tile = field.trim_end_matches(".0").parse().map_err(|_| {
                Error::new(format!("{} is not a tile's number", quoted(field)), remedy)
            });
            let placed = tile.and_then(|tile| level.place_tile(column, row, tile, options));
            placed
                .map_err(|error| error.at(format_args!("line {number}, field {}", column + 1)))?;
        }
    }
    Ok(level)
}

/// Numbered lines, without the empty ones before and after the grid. A line of spaces is a row,
/// such as the sky above a level.
fn rows(text: &str) -> Vec<(&str, usize)> {
    let lines = text.trim_end_matches('\n').lines().zip(1..);
    let rows = lines.skip_while(|(line, _)| line.is_empty());
    rows.take(limits::SIDE.most + 1).collect()
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    const SEPARATORS: [char; 3] = [',', ';', '\t'];
    line.trim_end()
        .trim_end_matches(SEPARATORS)
        .split(SEPARATORS)
        .map(|field| field.trim().trim_matches('"'))
}

fn empty_level(
    rows: &[(&str, usize)],
    width: fn(&str) -> usize,
    options: &Options,
    context: &mut Context,
) -> Result<Level> {
    let widest = rows.iter().map(|(line, _)| width(line)).max();
    let grid = Extent::new(widest.unwrap_or(0), rows.len());
    if grid.area() == 0 {
        return Err(Error::new(
            "the grid has no cells",
            "write one line for each row of the map",
        ));
    }
    check_grid(grid, 1)?;
    let layer = Layer {
        name: art::LAYER_NAME.to_owned(),
        visible: true,
        offset: Point::new(0, 0),
        cells: vec![Tile::EMPTY; grid.area()],
        properties: Properties::new(),
    };
    let tiles = Tiles::new(tileset(options, context)?);
    Ok(Level {
        grid,
        tiles,
        layers: vec![layer],
        objects: Vec::new(),
        properties: Properties::new(),
    })
}

fn tileset(options: &Options, context: &mut Context) -> Result<Frames<Tone>> {
    let Some(path) = &options.tileset else {
        let mut blank = Frames::with_room(options.tile.unwrap_or(DEFAULT_TILE), 1)?;
        blank.pad_to(1)?;
        return Ok(blank);
    };
    let path = context.folder.join(path);
    let image = sprite::load(&path, context)?;
    let tile = options.tile.unwrap_or(if image.count() > 1 {
        image.size
    } else {
        DEFAULT_TILE
    });
    sprite::convert(image, Some(tile), options).map_err(|error| error.in_file(&path))
}

impl Level {
    fn place_tile(
        &mut self,
        column: usize,
        row: usize,
        number: u32,
        options: &Options,
    ) -> Result<()> {
        let count = self.tiles.frames.count();
        if options.tileset.is_some() && number as usize > count {
            let problem = format!("this is tile {number}, but the tileset has {count}");
            return Err(Error::new(
                problem,
                "add it to the tileset, or check `tile` and `legend`",
            ));
        }
        self.layers[0].cells[row * self.grid.width + column] = tile(number)?;
        Ok(())
    }

    fn place_object(&mut self, column: usize, row: usize, name: char) -> Result<()> {
        let Extent { width, height } = self.tiles.frames.size;
        self.objects.push(Object {
            id: self.objects.len() as u32 + 1,
            name: name.to_string(),
            bounds: Rect::new(
                (column * width) as i32,
                (row * height) as i32,
                width as i32,
                height as i32,
            ),
            ..Object::default()
        });
        limits::MAP_ITEMS.check(self.objects.len())
    }
}
