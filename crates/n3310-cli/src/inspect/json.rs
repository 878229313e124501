//! An asset as JSON, read back from the data that a game would get.

use std::io::{self, Write};

use n3310_assets::Asset;
use n3310_core::graphics::{Font, Glyph, Point, Shade, Sprite, Tag, Tile, TileLayer};
use n3310_core::map::{self, Layer, Map, Object, ObjectShape, Properties};
use n3310_core::sound::Note;
use serde_json::{Value, json};

use super::bitmap;

pub(super) fn write(
    output: &mut dyn Write,
    asset: &Asset,
    gray: bool,
    rom_bytes: usize,
    remarks: &[String],
) -> io::Result<()> {
    let mut fields = match asset {
        Asset::Sprite(sprite) => sprite_fields(sprite, gray),
        Asset::Font { font, size } => font_fields(font, *size),
        Asset::Sound(tune) => vec![("notes", list(tune.notes().iter().map(note)))],
        Asset::Map(map) => map_fields(map),
    };
    fields.extend([
        ("rom_bytes", json!(rom_bytes).to_string()),
        ("remarks", json!(remarks).to_string()),
    ]);
    writeln!(output, "{}", object(fields))
}

// Large lists are joined as text: as `Value`s, an image's shades would take 32 bytes a pixel.
type Fields = Vec<(&'static str, String)>;

fn object(fields: Fields) -> String {
    let fields: Vec<String> = fields
        .into_iter()
        .map(|(name, value)| format!("\"{name}\":{value}"))
        .collect();
    format!("{{{}}}", fields.join(","))
}

fn list(items: impl Iterator<Item = impl ToString>) -> String {
    format!(
        "[{}]",
        items
            .map(|item| item.to_string())
            .collect::<Vec<_>>()
            .join(",")
    )
}

fn sprite_fields(sprite: &Sprite<'_>, gray: bool) -> Fields {
    let frame = |(index, ms): (u32, &u16)| {
        let bitmap = bitmap::of_frame(sprite, index);
        let rounded =
            |pixel: &Option<Shade>| bitmap::ink_if((*pixel)?.level() >= Shade::SOLID.level() / 2);
        let rows = bitmap
            .iter()
            .map(|row| json!(bitmap::art(&row.iter().map(rounded).collect::<Vec<_>>())));
        let shades = bitmap.iter().map(|row| {
            json!(
                row.iter()
                    .map(|pixel| pixel.map(Shade::level))
                    .collect::<Vec<_>>()
            )
        });
        let mut fields = vec![("ms", ms.to_string()), ("rows", list(rows))];
        fields.extend(gray.then(|| ("shades", list(shades))));
        object(fields)
    };
    let tag = |tag: &Tag<'_>| {
        let order = format!("{:?}", tag.order);
        json!({"name": tag.name, "from": tag.first, "to": tag.last, "order": order})
    };
    vec![
        ("width", sprite.size().width.to_string()),
        ("height", sprite.size().height.to_string()),
        ("frames", list((0..).zip(sprite.frame_times()).map(frame))),
        ("tags", list(sprite.tags().iter().map(tag))),
    ]
}

fn font_fields(font: &Font<'_>, size: u32) -> Fields {
    let metrics = font.metrics();
    let glyph = |glyph: &Glyph| {
        let rows: Vec<String> = bitmap::of_glyph(font, glyph)
            .iter()
            .map(|row| bitmap::art(row))
            .collect();
        let has_ink = |row: &String| row.contains('#');
        let (top, rows) = match rows
            .iter()
            .position(has_ink)
            .zip(rows.iter().rposition(has_ink))
        {
            Some((first, last)) => (i32::from(metrics.top) - first as i32, &rows[first..=last]),
            None => (0, &[][..]),
        };
        (
            glyph.character().to_string(),
            json!({"advance": glyph.advance(), "left": glyph.left(), "top": top, "rows": rows}),
        )
    };
    vec![
        ("size", size.to_string()),
        ("baseline", metrics.baseline.to_string()),
        ("line_height", metrics.line_height.to_string()),
        (
            "glyphs",
            font.glyphs()
                .iter()
                .map(glyph)
                .collect::<Value>()
                .to_string(),
        ),
    ]
}

fn note(note: &Note) -> Value {
    json!({"hz": note.pitch().to_hz(), "ms": f64::from(note.micros()) / 1000.0, "amplitude": note.amplitude()})
}

fn map_fields(map: &Map) -> Fields {
    let layers = |visible| {
        list(
            map.layers()
                .iter()
                .filter(|layer| layer.visible == visible)
                .map(layer),
        )
    };
    let tiles = (0..Tile::MAX_FRAMES)
        .map(Tile::new)
        .filter(|&tile| !map.tile_properties(tile).entries().is_empty());
    let tile_properties = tiles.map(|tile| {
        (
            tile_number(tile).to_string(),
            properties(map.tile_properties(tile)),
        )
    });
    vec![
        ("width", map.grid_size().width.to_string()),
        ("height", map.grid_size().height.to_string()),
        ("tile_width", map.tile_size().width.to_string()),
        ("tile_height", map.tile_size().height.to_string()),
        ("layers", layers(true)),
        ("hidden_layers", layers(false)),
        ("objects", list(map.objects().iter().map(map_object))),
        ("properties", properties(map.properties()).to_string()),
        (
            "tile_properties",
            tile_properties.collect::<Value>().to_string(),
        ),
    ]
}

fn tile_number(tile: Tile) -> u16 {
    tile.frame().map_or(0, |frame| frame + 1)
}

fn tile_flips(tile: Tile) -> u16 {
    let [horizontal, vertical, diagonal] = tile.flips().map(u16::from);
    horizontal + 2 * vertical + 4 * diagonal
}

fn cells(tiles: &TileLayer<'_>, value: fn(Tile) -> u16) -> String {
    let size = tiles.grid_size();
    list(
        (0..size.height)
            .map(|row| list((0..size.width).map(|column| value(tiles.get(column, row))))),
    )
}

fn layer(layer: &Layer) -> String {
    object(vec![
        ("name", json!(layer.name).to_string()),
        ("offset", point(&layer.offset).to_string()),
        ("properties", properties(layer.properties).to_string()),
        ("tiles", cells(&layer.tiles, tile_number)),
        ("flips", cells(&layer.tiles, tile_flips)),
    ])
}

fn point(point: &Point) -> Value {
    json!([point.x, point.y])
}

fn map_object(object: &Object) -> Value {
    let points = |points: &[Point]| points.iter().map(point).collect::<Value>();
    let shape = match object.shape {
        ObjectShape::Polygon(corners) => json!({"polygon": points(corners)}),
        ObjectShape::Polyline(corners) => json!({"polyline": points(corners)}),
        ObjectShape::Tile(tile) => json!({"tile": tile_number(tile), "flips": tile_flips(tile)}),
        ObjectShape::Text(text) => json!({"text": text}),
        plain => json!(format!("{plain:?}").to_lowercase()),
    };
    json!({
        "id": object.id, "name": object.name, "class": object.class, "layer": object.layer,
        "x": object.bounds.x, "y": object.bounds.y, "width": object.bounds.width, "height": object.bounds.height,
        "shape": shape, "rotation": object.rotation, "visible": object.visible, "properties": properties(object.properties),
    })
}

pub(super) fn properties(properties: Properties) -> Value {
    let entries = properties
        .entries()
        .iter()
        .map(|&(name, value)| match value {
            map::Value::Bool(value) => (name, json!(value)),
            map::Value::Int(value) => (name, json!(value)),
            map::Value::Float(value) => (name, json!(value)),
            map::Value::Text(value) => (name, json!(value)),
        });
    entries.collect()
}
