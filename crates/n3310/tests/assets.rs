//! The asset macros, from a file on disk to what a game sees.

use n3310::graphics::{Tag, TagOrder};
use n3310::map::{ObjectShape, Value};
use n3310::prelude::*;

#[test]
fn a_strip_becomes_masked_frames() {
    static MOLE: Sprite = include_sprite!("examples/assets/mole.png", frame = "6x5", frame_ms = 80);
    let mut canvas = Canvas::new();
    canvas.fill(Rect::new(0, 1, 6, 4), Ink);
    canvas.sprite(MOLE.frame(1), (0, 0));
    assert_picture! { canvas, [
        ".####.",
        "###.##",
        "######",
        "######",
        "######",
    ] }
    assert_eq!(MOLE.frame_times(), [80, 80]);
}

#[test]
fn greys_times_and_tags_come_from_aseprite() {
    let blink = include_sprite!("tests/assets/blink.aseprite", gray,);
    assert_eq!(
        [blink.pixel(0, 0), blink.pixel(1, 0)],
        [Some(Shade::SOLID), None]
    );
    assert_eq!(blink.frame(1).pixel(0, 0), Some(Shade::new(32)));
    assert_eq!(blink.frame_times(), [40, 250]);
    assert_eq!(
        blink.tags(),
        [Tag {
            name: "\"blink\"",
            first: 0,
            last: 1,
            order: TagOrder::PingPong
        }]
    );
}

#[test]
fn an_image_font_draws_text() {
    static DIGITS: Font = include_font!("examples/assets/digits.png", cell = "5x5", chars = "0..9");
    let mut canvas = Canvas::new();
    canvas.text(Text::new("14").font(&DIGITS), (0, 0));
    assert_picture! { canvas, [
        ".##.#..#",
        "###.#..#",
        ".##.####",
        ".##...##",
        ".##...##",
    ] }
}

#[test]
fn sounds_become_tunes() {
    static GEM: Tune = include_sound!("examples/assets/gem.wav");
    static THEME: Tune = include_sound!("examples/assets/burrow.rtttl");
    let names: Vec<String> = GEM
        .notes()
        .iter()
        .map(|note| note.pitch().to_string())
        .collect();
    assert_eq!(names, ["D6", "G6", "D7"]);
    assert_eq!(GEM.millis(), 160);
    assert_eq!(THEME.notes()[0], Note::from_micros(Pitch::D5, 255, 267_857));
}

static EVERYTHING: Map = include_map!("tests/assets/everything.tmx");

#[test]
fn a_map_draws_flipped_and_oversized_tiles() {
    let mut canvas = Canvas::new();
    canvas.map(&EVERYTHING, (0, 0));
    assert_picture! { canvas, [
        ".#...#.",
        "##...##",
        ".#....#",
        ".#....#",
    ] }
    assert_eq!(
        EVERYTHING
            .tile_properties(EVERYTHING.tile(0, 1))
            .text("class"),
        Some("wall")
    );
}

#[test]
fn text_from_a_file_stays_text() {
    assert_eq!(EVERYTHING.layers()[0].name, "\"]; compile_error!(\"");
    assert_eq!(
        EVERYTHING.properties().entries(),
        [
            ("\"); panic!(\"", Value::Text("\\\" */ {} \u{202e}\né")),
            ("gravity", Value::Float(-1e-7)),
            ("least", Value::Int(i32::MIN))
        ]
    );
}

#[test]
fn objects_keep_their_shapes() {
    const ROUTE: &[Point] = &[Point::new(1, 1), Point::new(-2, 3)];
    const POND: &[Point] = &[Point::new(1, 1), Point::new(3, 1), Point::new(1, 3)];
    let shapes: Vec<ObjectShape> = EVERYTHING
        .objects()
        .iter()
        .map(|object| object.shape)
        .collect();
    assert_eq!(
        shapes,
        [
            ObjectShape::Polyline(ROUTE),
            ObjectShape::Polygon(POND),
            ObjectShape::Text("\"Keep out\"")
        ]
    );
}

#[test]
fn a_text_file_and_the_same_art_make_the_same_map() {
    static TILES: Sprite = include_sprite!("tests/assets/Café tiles.PBM", frame = "2x2");
    static FROM_FILE: Map = include_map!(
        "tests/assets/maze.txt",
        tileset = "tests/assets/Café tiles.PBM",
        tile = "2x2",
        legend = "#o"
    );
    static FROM_ART: Map = map! {
        tileset: TILES,
        legend: "#o",
        "#o@",
        ".##",
    };
    assert_eq!(FROM_FILE.objects(), FROM_ART.objects());
    for map in [&FROM_FILE, &FROM_ART] {
        let mut canvas = Canvas::new();
        canvas.map(map, (0, 0));
        assert_picture! { canvas, [
            "#..#..",
            "##.#..",
            "..#.#.",
            "..####",
        ] }
        assert_eq!(map.object("@").unwrap().bounds, Rect::new(4, 0, 2, 2));
    }
}

#[test]
fn a_map_can_be_drawn_and_probed_anywhere() {
    let mut canvas = Canvas::new();
    for far in [i32::MIN, i32::MAX] {
        canvas.map(&EVERYTHING, (far, far));
        canvas.map(&EVERYTHING, (far, 0));
        assert_eq!(EVERYTHING.tile_at((far, far)), Tile::EMPTY);
    }
    canvas.map(&EVERYTHING.only("no such layer"), (0, 0));
    assert_picture! { canvas, ["."] }
}
