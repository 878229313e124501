//! Tiled's JSON formats, old and new, recast as the elements of its XML format.

use serde_json::{Map, Value};

use super::element::Element;
use crate::error::{Error, Result};
use crate::limits;

type Fields = Map<String, Value>;

pub(super) fn parse(text: &str) -> Result<Element> {
    limits::MAP_ITEMS.check(text.matches('{').count())?;
    let value: Value = serde_json::from_str(text)
        .map_err(|error| Error::damaged(format!("the JSON is not valid: {error}")))?;
    let has = |key| value.get(key).is_some();
    let root = match value["type"].as_str() {
        Some(name) => name,
        None if has("layers") && has("tilewidth") => "map",
        None if has("tilewidth") => "tileset",
        None => "other JSON",
    };
    Ok(element(root, &value))
}

fn element(name: &str, value: &Value) -> Element {
    let mut element = named(name, []);
    let Some(fields) = value.as_object() else {
        return element;
    };
    for (key, value) in fields {
        match (key.as_str(), value) {
            ("layers", Value::Array(layers)) => element.children.extend(layers.iter().map(layer)),
            ("tilesets", Value::Array(items)) => {
                element.children.extend(elements("tileset", items))
            }
            ("objects", Value::Array(items)) => element.children.extend(elements("object", items)),
            ("tiles", Value::Array(items)) => element.children.extend(elements("tile", items)),
            ("tiles", Value::Object(tiles)) => element
                .children
                .extend(old_tiles(tiles, |tile| self::element("tile", tile))),
            ("tileproperties", Value::Object(tiles)) => element
                .children
                .extend(old_tiles(tiles, old_tile_properties)),
            ("properties", _) => element.children.push(properties(value)),
            ("data", _) if name == "chunk" => element.text = text(value),
            ("data" | "chunks", _) => element.children.push(data(fields)),
            ("image", Value::String(_)) => element.children.push(renamed(
                "image",
                fields,
                [("source", "image"), ("trans", "transparentcolor")],
            )),
            ("polygon" | "polyline", Value::Array(points)) => {
                element.children.push(outline(key, points))
            }
            ("ellipse" | "point" | "animation", Value::Bool(true) | Value::Array(_)) => {
                element.children.push(named(key, []))
            }
            ("text", Value::Object(_)) => element.children.push(Element {
                text: text(&value["text"]),
                ..named(key, [])
            }),
            (_, Value::Object(_)) => element.children.push(self::element(key, value)),
            (_, Value::Array(_) | Value::Null) => {}
            _ => element.attributes.push((key.clone(), text(value))),
        }
    }
    element
}

fn elements(name: &str, items: &[Value]) -> Vec<Element> {
    items
        .iter()
        .filter(|item| item.is_object())
        .map(|item| element(name, item))
        .collect()
}

fn named<const N: usize>(name: &str, attributes: [(&str, String); N]) -> Element {
    let attributes = attributes
        .into_iter()
        .map(|(key, value)| (key.to_owned(), value))
        .collect();
    Element {
        name: name.to_owned(),
        attributes,
        ..Element::default()
    }
}

/// An element whose attributes are some of `fields` under other names.
fn renamed<const N: usize>(name: &str, fields: &Fields, names: [(&str, &str); N]) -> Element {
    let attributes = names
        .into_iter()
        .filter_map(|(ours, theirs)| Some((ours.to_owned(), text(fields.get(theirs)?))));
    Element {
        attributes: attributes.collect(),
        ..named(name, [])
    }
}

/// A string as it is, and a list of numbers with commas between them.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        _ => value.to_string().trim_matches(['[', ']']).to_owned(),
    }
}

fn layer(value: &Value) -> Element {
    match value["type"].as_str() {
        Some("tilelayer") | None => element("layer", value),
        Some(name) => element(name, value),
    }
}

fn data(layer: &Fields) -> Element {
    let mut data = renamed(
        "data",
        layer,
        [("encoding", "encoding"), ("compression", "compression")],
    );
    if data.attribute("encoding").is_none() {
        data.attributes
            .push(("encoding".to_owned(), "csv".to_owned()));
    }
    data.text = layer.get("data").map(text).unwrap_or_default();
    data.children = layer
        .get("chunks")
        .and_then(Value::as_array)
        .map(|chunks| elements("chunk", chunks))
        .unwrap_or_default();
    data
}

fn outline(name: &str, points: &[Value]) -> Element {
    let points: Vec<String> = points
        .iter()
        .map(|point| format!("{},{}", point["x"], point["y"]))
        .collect();
    named(name, [("points", points.join(" "))])
}

/// Before Tiled 1.2, tiles were keyed by their ids.
fn old_tiles(tiles: &Fields, convert: fn(&Value) -> Element) -> impl Iterator<Item = Element> {
    tiles.iter().map(move |(id, value)| {
        let mut tile = convert(value);
        tile.attributes.push(("id".to_owned(), id.clone()));
        tile
    })
}

fn old_tile_properties(value: &Value) -> Element {
    Element {
        children: vec![properties(value)],
        ..named("tile", [])
    }
}

/// From a list of typed properties, or from the plain object of old files and of class members.
fn properties(value: &Value) -> Element {
    let listed = value
        .as_array()
        .into_iter()
        .flatten()
        .filter(|item| item.is_object());
    let listed =
        listed.map(|item| property(&text(&item["name"]), item["type"].as_str(), &item["value"]));
    let keyed = value
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, value)| property(name, None, value));
    Element {
        children: listed.chain(keyed).collect(),
        ..named("properties", [])
    }
}

fn property(name: &str, kind: Option<&str>, value: &Value) -> Element {
    let kind = kind.unwrap_or(match value {
        Value::Bool(_) => "bool",
        Value::Number(number) if number.is_f64() => "float",
        Value::Number(_) => "int",
        Value::Object(_) => "class",
        _ => "string",
    });
    let (members, text) = match value {
        Value::Object(_) => (Some(properties(value)), String::new()),
        _ => (None, text(value)),
    };
    let attributes = [
        ("name", name.to_owned()),
        ("type", kind.to_owned()),
        ("value", text),
    ];
    Element {
        children: members.into_iter().collect(),
        ..named("property", attributes)
    }
}
