//! Objects, and the templates that they are stamped from.

use std::path::Path;
use std::rc::Rc;

use n3310_core::graphics::{Point, Rect, Tile};

use super::cells::{from_global_id, without_flips};
use super::element::Element;
use super::properties::class_of;
use super::tilesets::{BOTTOM_LEFT, Gathered};
use super::{Placement, Reading};
use crate::error::{Error, Result, quoted};
use crate::map::{Object, Shape, Value};

/// Further than any map reaches, and near enough that sums of coordinates cannot overflow.
const FARTHEST: f64 = 1e9;

pub(super) struct Template {
    object: Element,
    /// Its tile, numbered as the map numbers it.
    tile: Option<Tile>,
}

/// An object whose tile is known, but whose tileset has not been read yet.
pub(super) struct Pending<'a> {
    element: &'a Element,
    template: Option<Rc<Template>>,
    pub tile: Option<Tile>,
    layer: Rc<Placement<'a>>,
}

impl Pending<'_> {
    /// Its template's element, then its own.
    fn elements(&self) -> impl DoubleEndedIterator<Item = &Element> {
        self.template
            .iter()
            .map(|template| &template.object)
            .chain([self.element])
    }

    fn find<'a, T>(&'a self, get: impl Fn(&'a Element) -> Option<T>) -> Option<T> {
        self.elements().rev().find_map(get)
    }

    fn number(&self, name: &str) -> Result<f64> {
        Ok(self
            .find(|element| element.number(name).transpose())
            .transpose()?
            .unwrap_or(0.0))
    }
}

impl<'a> Reading<'a> {
    pub(super) fn pending_object(
        &mut self,
        element: &'a Element,
        layer: &Rc<Placement<'a>>,
    ) -> Result<Pending<'a>> {
        self.budget.spend(1, 0)?;
        let template = element
            .path("template", self.path)
            .map(|path| self.template(&path))
            .transpose()?;
        let own_tile = element
            .number("gid")?
            .map(from_global_id)
            .transpose()
            .map_err(|error| element.locate(error))?;
        let tile = own_tile.or(template.as_ref().and_then(|template| template.tile));
        Ok(Pending {
            element,
            template,
            tile,
            layer: layer.clone(),
        })
    }

    fn template(&mut self, path: &Path) -> Result<Rc<Template>> {
        if !self.templates.contains_key(path) {
            let root = self.parse(path, "template")?;
            let template = self
                .read_template(root, path)
                .map_err(|error| error.in_file(path))?;
            self.templates.insert(path.to_owned(), Rc::new(template));
        }
        Ok(self.templates[path].clone())
    }

    fn read_template(&self, root: Element, path: &Path) -> Result<Template> {
        let source = root
            .child("tileset")
            .and_then(|tileset| tileset.path("source", path)?.canonicalize().ok());
        let first_id: u32 = root
            .child("tileset")
            .map_or(Ok(None), |tileset| tileset.number("firstgid"))?
            .unwrap_or(1);
        let object = root
            .children
            .into_iter()
            .find(|child| child.name == "object");
        let object = object.ok_or_else(|| Error::damaged("the template has no object"))?;
        let renumber = |id: u32| {
            let is_same = |other: &Path| source.is_some() && other.canonicalize().ok() == source;
            let tileset = self
                .references
                .iter()
                .find(|reference| reference.source.as_deref().is_some_and(is_same));
            let tileset = tileset.ok_or_else(|| {
                Error::new(
                    "the template's tileset is missing, or is not one of the map's",
                    "add it to the map in Tiled",
                )
            })?;
            let number = tileset
                .frames
                .start
                .saturating_add(without_flips(id).saturating_sub(first_id) + 1);
            from_global_id(id - without_flips(id) + number.min(without_flips(u32::MAX)))
        };
        Ok(Template {
            tile: object.number("gid")?.map(renumber).transpose()?,
            object,
        })
    }

    /// `origin` is the pixel of Tiled's that becomes the map's top left.
    pub(super) fn object(
        &mut self,
        pending: &Pending<'_>,
        tiles: &Gathered,
        origin: (f64, f64),
    ) -> Result<Object> {
        let x = pending.number("x")? + pending.layer.offset.0 - origin.0;
        let y = pending.number("y")? + pending.layer.offset.1 - origin.1;
        let (shape, bounds) = geometry(pending, x, y, tiles)?;

        let of_tile = pending
            .tile
            .and_then(|tile| tiles.tiles.properties.get(&tile.frame()?));
        let mut properties = of_tile
            .map(|properties| self.budget.copy(properties))
            .transpose()?
            .unwrap_or_default();
        let class = match (pending.find(class_of), properties.remove("class")) {
            (Some(class), _) => class.to_owned(),
            (None, Some(Value::Text(class))) => class,
            _ => String::new(),
        };
        for element in pending.elements() {
            properties.extend(self.budget.properties(element, &Default::default())?);
        }
        let name = pending
            .find(|element| element.attribute("name"))
            .unwrap_or_default();
        let (points, label) = match &shape {
            Shape::Polygon(points) | Shape::Polyline(points) => (points.len(), 0),
            Shape::Text(label) => (0, label.len()),
            _ => (0, 0),
        };
        self.budget.spend(
            points,
            label + name.len() + class.len() + pending.layer.name.len(),
        )?;
        Ok(Object {
            id: pending.element.number("id")?.unwrap_or(0),
            name: name.to_owned(),
            class,
            layer: pending.layer.name.to_owned(),
            bounds,
            shape,
            rotation: whole(pending.number("rotation")?),
            hidden: !pending.layer.visible
                || pending.find(|element| element.flag("visible")) == Some(false),
            properties,
        })
    }
}

fn geometry(pending: &Pending<'_>, x: f64, y: f64, tiles: &Gathered) -> Result<(Shape, Rect)> {
    let (width, height) = (
        whole(pending.number("width")?),
        whole(pending.number("height")?),
    );
    if let Some(tile) = pending.tile {
        let stance = tile.frame().and_then(|frame| tiles.stances.get(&frame));
        let (size, (across, down)) = stance
            .map_or((tiles.tiles.frames.size, BOTTOM_LEFT), |stance| {
                (stance.size, stance.anchor)
            });
        // Old versions leave out the size of a tile that is not stretched.
        let (width, height) = if width == 0 && height == 0 {
            (size.width as i32, size.height as i32)
        } else {
            (width, height)
        };
        return Ok((
            Shape::Tile(tile),
            Rect::new(
                whole(x) - width * across / 2,
                whole(y) - height * down / 2,
                width,
                height,
            ),
        ));
    }
    let bounds = Rect::new(whole(x), whole(y), width, height);
    let is_shape = |child: &&Element| {
        matches!(
            child.name.as_str(),
            "ellipse" | "point" | "polygon" | "polyline" | "text"
        )
    };
    let Some(shape) = pending.find(|element| element.children.iter().find(is_shape)) else {
        return Ok((Shape::Rectangle, bounds));
    };
    let outline = |make: fn(Vec<Point>) -> Shape| {
        let points = points(shape.attribute("points").unwrap_or_default(), x, y)
            .map_err(|error| shape.locate(error))?;
        let bounds = box_around(&points).unwrap_or(bounds);
        Ok((make(points), bounds))
    };
    match shape.name.as_str() {
        "ellipse" => Ok((Shape::Ellipse, bounds)),
        "point" => Ok((Shape::Point, bounds)),
        "polygon" => outline(Shape::Polygon),
        "polyline" => outline(Shape::Polyline),
        _ => Ok((Shape::Text(shape.text.clone()), bounds)),
    }
}

fn points(text: &str, x: f64, y: f64) -> Result<Vec<Point>> {
    let point = |pair: &str| {
        let (across, down) = pair.split_once(',')?;
        Some(Point::new(
            whole(x + across.parse::<f64>().ok()?),
            whole(y + down.parse::<f64>().ok()?),
        ))
    };
    let pairs = text.split_whitespace();
    pairs
        .map(|pair| {
            point(pair).ok_or_else(|| Error::damaged(format!("{} is not a point", quoted(pair))))
        })
        .collect()
}

fn box_around(points: &[Point]) -> Option<Rect> {
    let (xs, ys) = (
        points.iter().map(|point| point.x),
        points.iter().map(|point| point.y),
    );
    let (left, top) = (xs.clone().min()?, ys.clone().min()?);
    Some(Rect::new(left, top, xs.max()? - left, ys.max()? - top))
}

pub(super) fn whole(number: f64) -> i32 {
    number.clamp(-FARTHEST, FARTHEST).round() as i32
}
