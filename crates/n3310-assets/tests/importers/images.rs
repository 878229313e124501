use n3310_core::graphics::{Format, Shade, TagOrder};
use n3310_samples::aseprite::{self, Chunk, Layer, REFERENCE, VISIBLE, cel};
use n3310_samples::picture::{art, bmp, gif, painted, png};

use crate::folder::{Sample, file};

fn drawn(rows: &[&str]) -> Sample {
    file("hero.png", png(&art(rows)))
}

fn in_greys(lumas: &[u8]) -> Sample {
    let header = format!("P5 {} 1 255\n", lumas.len());
    file("greys.pgm", [header.as_bytes(), lumas].concat())
}

fn layered(width: u16, chunks: Vec<Chunk>) -> Sample {
    file("hero.aseprite", aseprite::file(width, 1, &[(100, chunks)]))
}

#[test]
fn every_format_gives_the_same_picture_whatever_its_name() {
    let rows = ["#. ", " #."];
    let image = art(&rows);
    let chunks = vec![Layer::PLAIN.chunk(), cel(0, (0, 0), 0, &image)];
    let layered = aseprite::file(3, 2, &[(100, chunks)]);
    for bytes in [png(&image), bmp(&image), gif([(image, 100)]), layered] {
        assert_eq!(file("Héros final.PNG", bytes).frames(), rows);
    }
}

#[test]
fn a_sprite_takes_the_smallest_format_that_loses_nothing() {
    let format = |row| {
        drawn(&[row])
            .with("gray", "true")
            .sprite()
            .layout()
            .format()
    };
    assert_eq!(
        ["#.", "# ", "#+"].map(format),
        [Format::Mono, Format::Masked, Format::Gray]
    );
}

#[test]
fn of_two_tones_the_darker_is_ink_unless_they_are_close() {
    assert_eq!(in_greys(&[10, 42]).frames(), ["#."]);
    assert_eq!(in_greys(&[200, 255]).frames(), ["#."]);
    assert_eq!(in_greys(&[10, 41]).frames(), ["##"]);
    assert_eq!(in_greys(&[0, 127, 128]).frames(), ["##."]);
}

#[test]
fn options_move_the_line_between_ink_paper_and_nothing() {
    assert_eq!(
        in_greys(&[0, 99, 100]).with("threshold", "100").frames(),
        ["##."]
    );
    assert_eq!(drawn(&["#. "]).with("invert", "true").frames(), [".# "]);
    assert_eq!(
        drawn(&["#m."]).with("transparent", "#FF00ff").frames(),
        ["# ."]
    );
}

#[test]
fn greys_follow_luma_but_a_jam_palette_is_solid() {
    let greys = in_greys(&[0, 64, 255]).with("gray", "true").sprite();
    let shades = [0, 1, 2].map(|x| greys.pixel(x, 0).map(Shade::level));
    assert_eq!(shades, [Some(64), Some(48), Some(0)]);

    let jam = painted(&["#."], |pixel| match pixel {
        '#' => [0x43, 0x52, 0x3d, 255],
        _ => [0xc7, 0xf0, 0xd8, 255],
    });
    assert_eq!(
        file("jam.png", png(&jam)).with("gray", "true").frames(),
        ["#."]
    );
}

#[test]
fn a_grid_is_cut_in_reading_order_around_its_gaps() {
    let sheet = drawn(&["mmmmmmm", "m##m#.m", "mmmmmmm", "m.#m..m", "mmmmmmm"]);
    let sheet = sheet
        .with("frame", "2x1")
        .with("margin", "1")
        .with("spacing", "1");
    assert_eq!(sheet.frames(), ["##|#.|.#|.."]);
}

#[test]
fn a_frame_size_that_does_not_fit_is_answered_with_those_that_do() {
    let strip = drawn(&[&"#".repeat(50)]).with("frame", "8x1");
    strip.is_refused(&["hero.png", "50 pixels wide", "2, 5, 10, 25"]);
}

#[test]
fn a_gif_keeps_its_delays_as_a_browser_plays_them() {
    let frames = [(art(&["#."]), 250), (art(&[".#"]), 0)];
    let blink = file("blink.gif", gif(frames));
    assert_eq!(blink.frames(), ["#.|.#"]);
    assert_eq!(blink.sprite().frame_times(), [250, 100]);
}

#[test]
fn a_netpbm_image_takes_the_mask_beside_it() {
    let hero = file("hero.pbm", "\u{feff}P1\r\n# GIMP\r\n3 1\r\n101\r\n");
    let hero = hero.beside("hero_mask.pbm", "P1 3 1 1 1 0");
    assert_eq!(hero.frames(), ["#. "]);
    assert_eq!(
        hero.import().files,
        ["hero.pbm", "hero_mask.pbm"].map(|name| hero.path(name))
    );
    hero.beside("hero_mask.pbm", "P1 1 1 1")
        .is_refused(&["hero_mask.pbm", "1x1", "3x1"]);
}

#[test]
fn hidden_layers_hidden_groups_and_reference_layers_are_left_out() {
    let layers = [
        Layer::PLAIN,
        Layer {
            flags: 0,
            ..Layer::PLAIN
        },
        Layer {
            flags: VISIBLE | REFERENCE,
            ..Layer::PLAIN
        },
        Layer {
            flags: 0,
            kind: 1,
            ..Layer::PLAIN
        },
        Layer {
            depth: 1,
            ..Layer::PLAIN
        },
        Layer::PLAIN,
    ];
    let dots = [0, 1, 2, 4, 5].map(|layer| cel(layer, (layer as i16, 0), 0, &art(&["#"])));
    let chunks = layers.map(Layer::chunk).into_iter().chain(dots).collect();
    assert_eq!(layered(6, chunks).frames(), ["#    #"]);
}

#[test]
fn cels_are_clipped_and_stacked_by_z_index() {
    let stack = |z_index| {
        let cels = [
            cel(0, (-1, 0), z_index, &art(&["####"])),
            cel(1, (1, 0), 0, &art(&["..."])),
        ];
        layered(2, [[Layer::PLAIN; 2].map(Layer::chunk), cels].concat()).frames()
    };
    assert_eq!(
        (stack(0), stack(1)),
        (vec!["#.".to_owned()], vec!["##".to_owned()])
    );
}

#[test]
fn opacity_and_blend_modes_are_applied() {
    let blend = |blend_mode, opacity| {
        let top = Layer {
            blend_mode,
            opacity,
            ..Layer::PLAIN
        };
        let cels = [
            cel(0, (0, 0), 0, &art(&["#."])),
            cel(1, (0, 0), 0, &art(&[".."])),
        ];
        let chunks = [[Layer::PLAIN.chunk(), top.chunk()], cels].concat();
        layered(2, chunks).with("gray", "true").frames().concat()
    };
    let (normal, multiply, difference) = (0, 1, 10);
    assert_eq!(blend(normal, 128), "+.");
    assert_eq!(blend(multiply, 255), "#.");
    assert_eq!(blend(difference, 255), ".#");
}

#[test]
fn a_tilemap_layer_is_drawn_with_its_flips() {
    let chunks = vec![
        aseprite::tileset(&art(&["  ", "  ", ".#", ".."])),
        Layer {
            kind: 2,
            ..Layer::PLAIN
        }
        .chunk(),
        aseprite::tile_cel(0, &[1, 0, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29]),
    ];
    let tiles = file("tiles.ase", aseprite::file(10, 2, &[(100, chunks)]));
    assert_eq!(tiles.frames(), [".#  #.....", "..  ...##."]);
}

#[test]
fn linked_cels_times_and_tags_survive_cutting() {
    let first = vec![
        Layer::PLAIN.chunk(),
        aseprite::tag("run", 1, 9, 2),
        cel(0, (0, 0), 0, &art(&["#."])),
    ];
    let frames = [(40, first), (250, vec![aseprite::linked_cel(0, 0)])];
    let hero = file("hero.ase", aseprite::file(2, 1, &frames)).with("frame", "1x1");
    assert_eq!(hero.frames(), ["#|.|#|."]);
    let sprite = hero.sprite();
    assert_eq!(sprite.frame_times(), [40, 40, 250, 250]);
    let tag = sprite.tags()[0];
    assert_eq!(
        (tag.name, tag.first, tag.last, tag.order),
        ("run", 2, 3, TagOrder::PingPong)
    );
}
