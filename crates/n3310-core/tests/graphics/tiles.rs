use crate::reference::{dithered, tile_pixel, wide};
use crate::stage::{Stage, stages};
use n3310_core::graphics::{Format, Layout, prelude::*};

fn check(stage: &mut Stage, format: Format, width: u32, height: u32) {
    let layout = Layout::new(format, width, height, 3);
    let words = stage.image(layout);
    let tileset = Sprite::from_packed(layout, &words);
    let (columns, rows) = (stage.rng.u16(1..32), stage.rng.u16(1..32));
    // Frame 0 is empty and frame 4 is past the tileset.
    let (frames, flips) = (stage.pick(&[(1, 4), (0, 5)]), stage.pick(&[1, 8]));
    let cells: Vec<Tile> = (0..columns * rows)
        .map(|_| Tile::from_bits(stage.rng.u16(frames.0..frames.1) | stage.rng.u16(..flips) << 13))
        .collect();
    let (layer, at) = (
        TileLayer::new(&tileset, columns, &cells),
        stage.point() - stage.pick(&[(60, 50), (95, 95)]),
    );
    stage.check(
        (layout, columns, rows, at),
        |canvas| canvas.tiles(layer, at),
        |pixel| {
            let shade = tile_pixel(
                &layer,
                (pixel.world.0 - wide(at).0, pixel.world.1 - wide(at).1),
            );
            shade.map_or(pixel.before, |shade| dithered(shade, pixel.screen))
        },
    );
}

#[test]
fn tiles_of_eight_by_eight() {
    for mut stage in stages(120) {
        let format = stage.pick(&[Format::Mono, Format::Masked]);
        check(&mut stage, format, 8, 8);
    }
}

#[test]
fn tiles_of_any_size() {
    for mut stage in stages(60) {
        let format = stage.pick(&[Format::Mono, Format::Masked, Format::Gray]);
        let (width, height) = (stage.pick(&[4, 6, 8, 16, 35]), stage.pick(&[5, 8, 16, 33]));
        check(&mut stage, format, width, height);
    }
}

static CORNER: Sprite = sprite!["##|..", "#.|.#"];

#[test]
fn a_tilesets_options_apply_to_each_tile() {
    let (tileset, cells) = (
        CORNER.scale(2).invert(),
        [Tile::new(0), Tile::EMPTY, Tile::new(1).flip_y()],
    );
    let mut canvas = Canvas::new();
    canvas.tiles(TileLayer::new(&tileset, 3, &cells), (0, 0));
    assert_picture! { canvas, [
        "........##..",
        "........##..",
        "..##....####",
        "..##....####",
    ] }
}

#[test]
fn the_tile_under_a_pixel_is_empty_outside_the_layer() {
    let cells = [Tile::new(0), Tile::new(1)];
    let layer = TileLayer::new(&CORNER, 2, &cells);
    let row = [-1, 0, 1, 2, 3, 4].map(|x| layer.tile_at((x, 1)).frame());
    assert_eq!(row, [None, Some(0), Some(0), Some(1), Some(1), None]);
    assert_eq!(layer.tile_at((0, i32::MIN)), Tile::EMPTY);
}
