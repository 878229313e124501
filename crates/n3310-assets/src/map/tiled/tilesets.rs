//! A map's tilesets, gathered into one run of frames.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

use n3310_core::graphics::{Point, Tile};

use super::Reading;
use super::element::Element;
use super::properties::class_of;
use crate::error::{Error, Result};
use crate::limits;
use crate::map::{Properties, Tiles, Value};
use crate::options::{self, Extent};
use crate::sprite::sheet::Grid;
use crate::sprite::tone::{self, Tone};
use crate::sprite::{self, Frames, Rgba};

/// Where a tileset is, and the frames that are its to fill.
pub(super) struct Reference<'a> {
    pub element: &'a Element,
    pub source: Option<PathBuf>,
    pub frames: Range<u32>,
}

pub(super) fn references<'a>(map: &'a Element, path: &Path) -> Result<Vec<Reference<'a>>> {
    let first_frame = |element: &'a Element| {
        let first_id: u32 = element.number("firstgid")?.unwrap_or(1);
        Ok((first_id.saturating_sub(1), element))
    };
    let starts: BTreeMap<u32, &Element> = map
        .children("tileset")
        .map(first_frame)
        .collect::<Result<_>>()?;
    let ends = starts.keys().copied().skip(1).chain([u32::MAX]);
    let reference = |((&start, &element), end): ((&u32, &&'a Element), u32)| Reference {
        element,
        source: element.path("source", path),
        frames: start..end.min(Tile::MAX_FRAMES.into()).max(start),
    };
    Ok(starts.iter().zip(ends).map(reference).collect())
}

/// How a tile stands as an object.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub size: Extent,
    /// The point of its box that an object's position gives, in halves of its width and height.
    pub anchor: (i32, i32),
}

pub(super) struct Gathered {
    pub tiles: Tiles,
    pub stances: BTreeMap<u16, Stance>,
}

impl Reading<'_> {
    /// Tilesets that nothing uses are left out, unread.
    pub(super) fn tilesets(&mut self, cell: Extent, used: &BTreeSet<u16>) -> Result<Gathered> {
        let mut gathered = Gathered {
            tiles: Tiles::new(Frames::with_room(cell, 1)?),
            stances: BTreeMap::new(),
        };
        let references = self.references;
        for reference in references {
            let Range { start, end } = reference.frames;
            let frames =
                u16::try_from(start).unwrap_or(u16::MAX)..u16::try_from(end).unwrap_or(u16::MAX);
            if used.range(frames.clone()).next().is_none() {
                continue;
            }
            let (external, path) = match &reference.source {
                Some(path) => (Some(self.parse(path, "tileset")?), path.as_path()),
                None => (None, self.path),
            };
            let tileset = Tileset {
                element: external.as_ref().unwrap_or(reference.element),
                path,
                frames,
                used,
            };
            self.tileset(&tileset, &mut gathered)
                .map_err(|error| error.in_file(path))?;
        }
        if let Some(frame) = used
            .iter()
            .find(|frame| !gathered.stances.contains_key(frame))
        {
            let remark = format!("tile {} is in no tileset, so it is not drawn", frame + 1);
            self.context.remark(remark);
        }
        gathered.tiles.frames.pad_to(1)?;
        Ok(gathered)
    }

    fn tileset(&mut self, tileset: &Tileset<'_>, gathered: &mut Gathered) -> Result<()> {
        if let Some(image) = tileset.element.child("image") {
            let sheet = self
                .sheet(tileset, image, gathered.tiles.frames.size)
                .map_err(|error| tileset.element.locate(error))?;
            for (index, frame) in tileset.frames.clone().take(sheet.count()).enumerate() {
                tileset.place(frame, sheet.size, sheet.frame(index), gathered)?;
            }
        }
        let mut tiles: Vec<(u32, &Element)> = tileset
            .element
            .children("tile")
            .map(|tile| Ok((tile.required("id")?, tile)))
            .collect::<Result<_>>()?;
        tiles.sort_by_key(|&(id, _)| id);
        for (id, tile) in tiles {
            let Some(frame) = tileset.frames.clone().nth(id as usize) else {
                break;
            };
            if let Some(image) = tile
                .child("image")
                .filter(|_| tileset.used.contains(&frame))
            {
                let picture = self
                    .picture(tile, image, tileset.path)
                    .map_err(|error| tile.locate(error))?;
                tileset.place(frame, picture.size, picture.frame(0), gathered)?;
            }
            if tile.child("animation").is_some() && tileset.used.contains(&frame) {
                self.context.remark("animated tiles stand still");
            }
            let mut inherited = gathered.tiles.properties.remove(&frame).unwrap_or_default();
            inherited.extend(
                class_of(tile).map(|class| ("class".to_owned(), Value::Text(class.to_owned()))),
            );
            let properties: Properties = self.budget.properties(tile, &inherited)?;
            if !properties.is_empty() {
                gathered.tiles.properties.insert(frame, properties);
            }
        }
        Ok(())
    }

    /// The whole tiles of a tileset's one image.
    fn sheet(
        &mut self,
        tileset: &Tileset<'_>,
        image: &Element,
        cell: Extent,
    ) -> Result<Frames<Tone>> {
        let side = |name, default| tileset.element.pixels(name, default);
        let cell = Extent::new(
            side("tilewidth", cell.width)?,
            side("tileheight", cell.height)?,
        );
        let grid = Grid {
            cell,
            margin: side("margin", 0)?,
            spacing: side("spacing", 0)?,
        };
        let mut tiles = Frames::with_room(cell, 1)?;
        let sheet = self.image(image, tileset.path)?;
        let (columns, rows) = (
            grid.count(sheet.size.width, cell.width),
            grid.count(sheet.size.height, cell.height),
        );
        for index in 0..(columns * rows).min(tileset.frames.len()) {
            tiles.push(grid.pixels(&sheet, 0, index % columns, index / columns), 0)?;
        }
        Ok(tone::reduce(tiles, self.options))
    }

    /// A tile of an image collection, which may be only part of its image.
    fn picture(&mut self, tile: &Element, image: &Element, file: &Path) -> Result<Frames<Tone>> {
        let image = self.image(image, file)?;
        let side = |name, default| tile.pixels(name, default);
        let size = Extent::new(
            side("width", image.size.width)?,
            side("height", image.size.height)?,
        );
        let mut picture = Frames::with_room(size, 1)?;
        limits::PIXELS.add(
            &mut self.pixels,
            size.area().saturating_sub(image.size.area()),
        )?;
        picture.push(image.window(0, side("x", 0)?, side("y", 0)?, size), 0)?;
        Ok(tone::reduce(picture, self.options))
    }

    fn image(&mut self, image: &Element, file: &Path) -> Result<Frames<Rgba>> {
        let embedded = || {
            image.locate(Error::new(
                "the image is embedded in the tileset",
                "save it as a PNG file, and point the tileset at that",
            ))
        };
        let mut pixels = sprite::load(
            &image.path("source", file).ok_or_else(embedded)?,
            self.context,
        )?;
        limits::PIXELS.add(&mut self.pixels, pixels.pixels.len())?;
        let key = image.attribute("trans").map(options::colour).transpose();
        let key = key.map_err(|remedy| {
            image.locate(Error::new("the transparent colour is not valid", remedy))
        })?;
        sprite::clear_colour(&mut pixels.pixels, key);
        Ok(pixels)
    }
}

struct Tileset<'a> {
    element: &'a Element,
    path: &'a Path,
    frames: Range<u16>,
    used: &'a BTreeSet<u16>,
}

impl Tileset<'_> {
    fn place(
        &self,
        frame: u16,
        size: Extent,
        pixels: &[Tone],
        gathered: &mut Gathered,
    ) -> Result<()> {
        let (anchor, offset) = (self.anchor(), self.offset()?);
        gathered.stances.insert(frame, Stance { size, anchor });
        let tiles = &mut gathered.tiles;
        if size == tiles.frames.size && offset == Point::new(0, 0) {
            tiles.frames.pad_to(usize::from(frame) + 1)?;
            tiles.frames.pixels[usize::from(frame) * size.area()..][..size.area()]
                .copy_from_slice(pixels);
        } else if self.used.contains(&frame) {
            let mut picture = Frames::with_room(size, 1)?;
            picture.push(pixels.iter().copied(), 0)?;
            tiles.odd.insert(frame, (picture, offset));
        }
        Ok(())
    }

    fn offset(&self) -> Result<Point> {
        let Some(offset) = self.element.child("tileoffset") else {
            return Ok(Point::new(0, 0));
        };
        let (x, y) = (offset.number::<i16>("x")?, offset.number::<i16>("y")?);
        Ok(Point::new(x.unwrap_or(0).into(), y.unwrap_or(0).into()))
    }

    fn anchor(&self) -> (i32, i32) {
        let alignment = self.element.attribute("objectalignment");
        match alignment.unwrap_or_default() {
            "topleft" => (0, 0),
            "top" => (1, 0),
            "topright" => (2, 0),
            "left" => (0, 1),
            "center" => (1, 1),
            "right" => (2, 1),
            "bottom" => (1, 2),
            "bottomright" => (2, 2),
            _ => BOTTOM_LEFT,
        }
    }
}

pub(super) const BOTTOM_LEFT: (i32, i32) = (0, 2);
