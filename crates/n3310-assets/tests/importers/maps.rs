use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::write::GzEncoder;
use n3310_assets::Kind;
use n3310_core::assert_picture;
use n3310_core::graphics::{Canvas, Point, Rect, Size, Tile};
use n3310_core::map::{Map, ObjectShape, Value};
use n3310_samples::picture::{art, png};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::folder::{Sample, file, other_encodings};

const TILESET: &str = r#"<tileset tilewidth="2" tileheight="2">
 <image source="..\art\tiles.png" trans="ff00ff"/>
 <tile id="0" type="wall"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1" class="gem"><properties><property name="points" type="int" value="5"/></properties></tile>
</tileset>"#;

pub const THINGS_AS_XML: &str = r#"<properties>
  <property name="title">Two
lines</property>
  <property name="drop" type="class"><properties><property name="rate" type="float" value="0.5"/></properties></property>
 </properties>
 <layer name="Ground" width="3" height="1"><data encoding="csv">1,0,2</data></layer>
 <objectgroup name="Things" offsetx="10">
  <object id="1" name="door" type="exit" x="1.4" y="2.6" width="3" height="4" rotation="90">
   <properties><property name="key" type="object" value="2"/></properties>
  </object>
  <object id="2" gid="2" x="4" y="2"/>
  <object id="3" x="1" y="1" visible="0"><point/></object>
  <object id="4" x="1" y="1"><polyline points="0,0 -3,2.5"/></object>
 </objectgroup>"#;

pub const THINGS_AS_JSON: &str = r#"{"type": "map", "width": 3, "height": 1, "tilewidth": 2, "tileheight": 2,
 "tilesets": [{"firstgid": 1, "source": "sets/tiles.tsx"}],
 "properties": [
  {"name": "title", "type": "string", "value": "Two\nlines"},
  {"name": "drop", "type": "class", "value": {"rate": 0.5}}],
 "layers": [
  {"type": "tilelayer", "name": "Ground", "width": 3, "height": 1, "data": [1, 0, 2]},
  {"type": "objectgroup", "name": "Things", "offsetx": 10, "objects": [
   {"id": 1, "name": "door", "type": "exit", "x": 1.4, "y": 2.6, "width": 3, "height": 4, "rotation": 90,
    "properties": [{"name": "key", "type": "object", "value": 2}]},
   {"id": 2, "gid": 2, "type": "", "x": 4, "y": 2},
   {"id": 3, "x": 1, "y": 1, "visible": false, "point": true},
   {"id": 4, "x": 1, "y": 1, "polyline": [{"x": 0, "y": 0}, {"x": -3, "y": 2.5}]}]}]}"#;

/// A map of three cells by one.
pub fn tmx(content: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="1" tilewidth="2" tileheight="2">
 <tileset firstgid="1" source="sets/tiles.tsx"/>
 {content}
</map>
"#
    )
}

pub fn with_tiles(name: &str, bytes: impl AsRef<[u8]>) -> Sample {
    let tiles = png(&art(&["###m", "#.mm"]));
    file(name, bytes)
        .beside("sets/tiles.tsx", TILESET)
        .beside("art/tiles.png", tiles)
}

fn level(content: &str) -> Sample {
    with_tiles("level.tmx", tmx(content))
}

fn layer(attributes: &str, data: &str) -> String {
    format!("<layer><data {attributes}>{data}</data></layer>")
}

fn numbers(map: &Map) -> Vec<Vec<u16>> {
    let Size { width, height } = map.grid_size();
    let number = |column, row| map.tile(column, row).frame().map_or(0, |frame| frame + 1);
    (0..height)
        .map(|row| (0..width).map(|column| number(column, row)).collect())
        .collect()
}

fn drawn(map: &Map) -> Canvas {
    let mut canvas = Canvas::new();
    canvas.map(map, (0, 0));
    canvas
}

#[test]
fn every_layer_encoding_gives_the_same_cells_and_flips() {
    let ids = [1 | 1 << 31, 0, 2 | 3 << 29_u32]
        .map(u32::to_le_bytes)
        .concat();
    let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(&ids).unwrap();
    let packed = |compression, bytes: Vec<u8>| {
        let attributes = format!("encoding='base64' compression='{compression}'");
        layer(
            &attributes,
            &format!("\n {}\n", BASE64_STANDARD.encode(bytes)),
        )
    };
    let layers = [
        layer("encoding='csv'", "2147483649,0,\n1610612738"),
        layer(
            "",
            "<tile gid='2147483649'/><tile/><tile gid='1610612738'/>",
        ),
        packed("zlib", n3310_samples::zlib(&ids)),
        packed("gzip", gzip.finish().unwrap()),
        packed(
            "zstd",
            compress_to_vec(ids.as_slice(), CompressionLevel::Fastest),
        ),
        packed("", ids),
    ];
    for layer in layers {
        let map = level(&layer).map();
        assert_picture!(drawn(&map), ["##....", ".#..#."]);
    }
}

#[test]
fn objects_and_properties_are_the_same_from_xml_and_json() {
    let xml = other_encodings(&tmx(THINGS_AS_XML)).map(|bytes| with_tiles("level.tmx", bytes));
    let json = other_encodings(THINGS_AS_JSON).map(|bytes| with_tiles("level.tmj", bytes));
    for map in xml.iter().chain(&json).map(Sample::map) {
        let entries = [
            ("drop.rate", Value::Float(0.5)),
            ("title", Value::Text("Two\nlines")),
        ];
        assert_eq!(map.properties().entries(), entries);
        assert!(map.flag_at((1, 1), "solid") && !map.flag_at((4, 0), "solid"));

        let &[door, gem, spot, path] = map.objects() else {
            panic!("{:?}", map.objects())
        };
        assert_eq!(
            (door.name, door.class, door.layer),
            ("door", "exit", "Things")
        );
        assert_eq!((door.bounds, door.rotation), (Rect::new(11, 3, 3, 4), 90));
        assert_eq!(door.properties.int("key"), Some(2));
        assert_eq!(
            (gem.shape, gem.bounds),
            (ObjectShape::Tile(Tile::new(1)), Rect::new(14, 0, 2, 2))
        );
        assert_eq!((gem.class, gem.properties.int("points")), ("gem", Some(5)));
        assert_eq!((spot.shape, spot.visible), (ObjectShape::Point, false));
        assert_eq!(
            path.shape,
            ObjectShape::Polyline(const { &[Point::new(11, 1), Point::new(8, 4)] })
        );
    }
}

#[test]
fn an_object_overrides_its_template_and_every_file_is_watched() {
    let template = r#"<template><tileset firstgid="7" source="tiles.tsx"/>
        <object name="big" gid="8"><properties><property name="points" type="int" value="9"/></properties></object>
        </template>"#;
    let objects = r#"<objectgroup><object template="sets/gem.tx"/><object template="sets/gem.tx" name="odd"/></objectgroup>"#;
    let level = level(objects).beside("sets/gem.tx", template);
    let seen = level
        .map()
        .objects()
        .iter()
        .map(|gem| (gem.name, gem.class, gem.properties.int("points")));
    assert_eq!(
        Vec::from_iter(seen),
        [("big", "gem", Some(9)), ("odd", "gem", Some(9))]
    );
    let read = [
        "level.tmx",
        "sets/gem.tx",
        "sets/tiles.tsx",
        "sets/../art/tiles.png",
    ];
    assert_eq!(level.import().files, read.map(|name| level.path(name)));
}

#[test]
fn layers_inherit_from_their_groups() {
    let walls = layer("encoding='csv'", "2,0,0");
    let solid = r#"<properties><property name="solid" type="bool" value="true"/></properties>"#;
    let map = level(&format!(
        "<group visible='0' offsetx='2'>{solid}{walls}</group>"
    ))
    .map();
    assert_picture!(drawn(&map), ["...."]);
    assert!(map.flag_at((2, 0), "solid") && !map.flag_at((0, 0), "solid"));
}

#[test]
fn an_infinite_map_is_the_box_around_its_tiles() {
    let chunks = "<chunk x='-4' y='-1' width='2' height='1'>0,1</chunk><chunk x='-2' y='0' width='2' height='1'>2,0</chunk>";
    let content =
        layer("encoding='csv'", chunks) + "<objectgroup><object x='-4' y='0'/></objectgroup>";
    let map = with_tiles(
        "level.tmx",
        tmx(&content).replace("<map ", "<map infinite='1' "),
    )
    .map();
    assert_eq!(numbers(&map), [[1, 0], [0, 2]]);
    assert_eq!(map.objects()[0].bounds.top_left(), Point::new(2, 2));
}

#[test]
fn what_cannot_be_drawn_is_said() {
    let remarks = level(&(layer("encoding='csv'", "1,0,9") + "<imagelayer/>")).remarks();
    assert!(
        remarks.contains("image layers") && remarks.contains("tile 9"),
        "{remarks}"
    );
}

#[test]
fn a_fault_is_blamed_on_the_file_and_line_that_hold_it() {
    let ground = layer("encoding='csv'", "1,0,2");
    level(&layer("encoding='csv'", "1,0")).is_refused(&["level.tmx, line 4", "2 cells"]);
    level("<layer>").is_refused(&["level.tmx", "XML"]);
    let broken = |name, text: &str| level(&ground).beside(name, text);
    broken("sets/tiles.tsx", &TILESET.replace("\"5\"", "\"five\""))
        .is_refused(&["tiles.tsx, line 4", "five"]);
    broken("sets/tiles.tsx", &TILESET.replace("tiles.png", "Tiles.png"))
        .is_refused(&["did you mean tiles.png"]);
    broken("art/tiles.png", "").is_refused(&["tiles.png", "empty"]);
    broken("level.tmx", TILESET).is_refused(&["not a Tiled map", "tileset"]);
    broken("level.tmx", &tmx("").replace("orthogonal", "isometric"))
        .is_refused(&["line 2", "isometric"]);
}

#[test]
fn a_grid_of_characters_has_tiles_and_objects() {
    for bytes in other_encodings("\n   \n#@o  \n##\n\n") {
        let maze = with_tiles("maze.txt", bytes).with("legend", "#o");
        let map = maze
            .with("tileset", "art/tiles.png")
            .with("tile", "2x2")
            .map();
        assert_eq!(numbers(&map), [[0, 0, 0], [1, 0, 2], [1, 1, 0]]);
        assert_eq!(map.object("@").unwrap().bounds, Rect::new(2, 2, 2, 2));
    }
}

#[test]
fn a_space_can_be_a_tile_and_a_grid_can_look_like_a_ringtone() {
    assert_eq!(
        numbers(&file("maze.txt", "#  \n").with("legend", "# ").map()),
        [[1, 2, 2]]
    );
    assert_eq!(
        numbers(&file("maze.txt", "::,").with("legend", ":,").map()),
        [[1, 1, 2]]
    );
}

#[test]
fn without_a_legend_a_cell_is_its_characters_code() {
    assert_eq!(numbers(&file("maze.txt", "#.A").map()), [[35, 0, 65]]);
}

#[test]
fn a_grid_of_numbers_is_read_as_spreadsheets_save_it() {
    let grids = [
        ("level.csv", "1,0\n0,12\n"),
        ("level.CSV", "\"1\";;\r\n; 12 ;\r\n"),
        ("level.csv", "1.0,0.0\n \n0.0,12.0\n"),
        ("level.tsv", "1\t\n\t12"),
        ("level.txt", "1, 0,\n0, 12"),
    ];
    for (name, text) in grids {
        assert_eq!(
            numbers(&file(name, text).map()),
            [[1, 0], [0, 12]],
            "{text:?}"
        );
    }
}

#[test]
fn a_bad_grid_is_refused_at_its_cell() {
    let tiled = |name, text| {
        with_tiles(name, text)
            .with("tileset", "art/tiles.png")
            .with("tile", "2x2")
    };
    tiled("level.csv", "1,2\n1,3").is_refused(&["line 2, field 2", "tile 3", "has 2"]);
    tiled("level.csv", "-1,0").is_refused(&["line 1, field 1", ".tmx"]);
    tiled("maze.txt", "##").is_refused(&["`legend`"]);
    file("maze.txt", "#\t#").is_refused(&["line 1, column 2", "spaces"]);
    file("maze.txt", b"##\n#\xe9")
        .taken_for(Kind::Map)
        .is_refused(&["line 2", "UTF-8"]);
}
