//! Orthogonal Tiled maps, as XML or JSON, from any version.
//!
//! XML and JSON are parsed by `roxmltree` and `serde_json`. What they mean is read here, because the
//! `tiled` crate refuses some real maps, hides their global ids, has no JSON, compiles C, and sets
//! no bound on what compressed data may unpack to.

mod cells;
mod element;
mod json;
mod objects;
mod properties;
mod tilesets;

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use n3310_core::graphics::{Point, Tile};

use super::{Layer, Level, Properties, check_grid};
use crate::error::{Error, Result, quoted};
use crate::limits;
use crate::options::{Extent, Options};
use crate::source::Context;
use cells::Block;
use element::Element;
use objects::{Pending, Template, whole};
use properties::Budget;

pub(super) fn read(
    path: &Path,
    bytes: &[u8],
    options: &Options,
    context: &mut Context,
) -> Result<Level> {
    let map = Element::parse(bytes, "map")?;
    if let Some(other) = map
        .attribute("orientation")
        .filter(|&orientation| orientation != "orthogonal")
    {
        let problem = format!(
            "the map's orientation is {}, and only orthogonal maps can be drawn",
            quoted(other)
        );
        return Err(map.locate(Error::new(
            problem,
            "set Orientation to Orthogonal in Tiled's map properties",
        )));
    }
    let cell = Extent::new(map.required("tilewidth")?, map.required("tileheight")?);
    limits::SIDE
        .check(cell.width.max(cell.height))
        .map_err(|error| map.locate(error))?;
    let mut reading = Reading {
        path,
        options,
        context,
        stated_grid: Extent::new(map.required("width")?, map.required("height")?),
        infinite: map.flag("infinite") == Some(true),
        references: &tilesets::references(&map, path)?,
        templates: HashMap::new(),
        layers: Vec::new(),
        objects: Vec::new(),
        budget: Budget::default(),
        cells: 0,
        pixels: 0,
    };
    let properties = reading.budget.properties(&map, &Properties::new())?;
    let whole_map = Placement {
        name: "",
        visible: true,
        offset: (0.0, 0.0),
        properties: Properties::new(),
    };
    reading.group(&map, &whole_map)?;
    reading
        .finish(cell, properties)
        .map_err(|error| map.locate(error))
}

/// The state of reading one map.
struct Reading<'a> {
    path: &'a Path,
    options: &'a Options,
    context: &'a mut Context,
    stated_grid: Extent,
    infinite: bool,
    references: &'a [tilesets::Reference<'a>],
    templates: HashMap<PathBuf, Rc<Template>>,
    layers: Vec<(Placement<'a>, Vec<Block>)>,
    objects: Vec<Pending<'a>>,
    budget: Budget,
    cells: usize,
    pixels: usize,
}

/// A layer or a group, with what it inherits from the groups around it.
struct Placement<'a> {
    name: &'a str,
    visible: bool,
    offset: (f64, f64),
    properties: Properties,
}

impl<'a> Reading<'a> {
    fn group(&mut self, group: &'a Element, outer: &Placement<'a>) -> Result<()> {
        for child in &group.children {
            self.layer(child, outer)
                .map_err(|error| child.locate(error))?;
        }
        Ok(())
    }

    fn layer(&mut self, element: &'a Element, outer: &Placement<'a>) -> Result<()> {
        match element.name.as_str() {
            "layer" => {
                let placement = self.placement(element, outer)?;
                let blocks =
                    cells::blocks(element, self.stated_grid, self.infinite, &mut self.cells)?;
                self.layers.push((placement, blocks));
            }
            "objectgroup" => {
                let placement = Rc::new(self.placement(element, outer)?);
                for object in element.children("object") {
                    let pending = self.pending_object(object, &placement)?;
                    self.objects.push(pending);
                }
            }
            "group" => {
                let placement = self.placement(element, outer)?;
                self.group(element, &placement)?;
            }
            "imagelayer" => {
                let remark = "image layers are left out; include their pictures as sprites";
                self.context.remark(remark);
            }
            _ => {}
        }
        Ok(())
    }

    fn placement(&mut self, element: &'a Element, outer: &Placement<'a>) -> Result<Placement<'a>> {
        self.budget.spend(1, 0)?;
        let offset = |name| Ok::<f64, Error>(element.number(name)?.unwrap_or(0.0));
        Ok(Placement {
            name: element.attribute("name").unwrap_or_default(),
            visible: outer.visible && element.flag("visible") != Some(false),
            offset: (
                outer.offset.0 + offset("offsetx")?,
                outer.offset.1 + offset("offsety")?,
            ),
            properties: self.budget.properties(element, &outer.properties)?,
        })
    }

    fn finish(mut self, cell: Extent, properties: Properties) -> Result<Level> {
        let (left, top, grid) = self.area();
        check_grid(grid, self.layers.len())?;
        let in_objects = self.objects.iter().filter_map(|object| object.tile);
        let in_layers = self.placed_tiles().map(|(.., tile)| tile);
        // Unlike `collect`, this does not first make a list of every cell.
        let mut used = BTreeSet::new();
        used.extend(in_layers.chain(in_objects).filter_map(Tile::frame));
        let tiles = self.tilesets(cell, &used)?;

        let origin = (
            left as f64 * cell.width as f64,
            top as f64 * cell.height as f64,
        );
        let pending = std::mem::take(&mut self.objects);
        let objects = pending
            .iter()
            .map(|pending| self.object(pending, &tiles, origin))
            .collect::<Result<_>>()?;
        let layers = self.layers.into_iter().map(|(placement, blocks)| Layer {
            name: placement.name.to_owned(),
            visible: placement.visible,
            offset: Point::new(whole(placement.offset.0), whole(placement.offset.1)),
            cells: lay_out(&blocks, left, top, grid),
            properties: placement.properties,
        });
        Ok(Level {
            grid,
            tiles: tiles.tiles,
            layers: layers.collect(),
            objects,
            properties,
        })
    }

    fn placed_tiles(&self) -> impl Iterator<Item = (i64, i64, Tile)> {
        self.layers
            .iter()
            .flat_map(|(_, blocks)| blocks)
            .flat_map(Block::tiles)
    }

    /// The left column, top row and size of the grid. An infinite map's is the box around its tiles.
    fn area(&self) -> (i64, i64, Extent) {
        let corners = self
            .placed_tiles()
            .take_while(|_| self.infinite)
            .map(|(x, y, _)| [x, y, x, y]);
        match corners.reduce(|[left, top, right, bottom], [x, y, ..]| {
            [left.min(x), top.min(y), right.max(x), bottom.max(y)]
        }) {
            Some([left, top, right, bottom]) => (
                left,
                top,
                Extent::new((right - left + 1) as usize, (bottom - top + 1) as usize),
            ),
            None => (0, 0, self.stated_grid),
        }
    }

    fn parse(&mut self, path: &Path, root: &str) -> Result<Element> {
        Element::parse(&self.context.read(path)?, root).map_err(|error| error.in_file(path))
    }
}

fn lay_out(blocks: &[Block], left: i64, top: i64, grid: Extent) -> Vec<Tile> {
    let mut cells = vec![Tile::EMPTY; grid.area()];
    for (x, y, tile) in blocks.iter().flat_map(Block::tiles) {
        let (column, row) = ((x - left) as usize, (y - top) as usize);
        if column < grid.width && row < grid.height {
            cells[row * grid.width + column] = tile;
        }
    }
    cells
}
