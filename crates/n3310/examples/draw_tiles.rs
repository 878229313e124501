//! A layer of tiles, seen through a camera and a clip. 2, 4, 6 and 8 scroll it.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::prelude::*;

n3310::main!(Hills);

static GROUND: Sprite = sprite! {
    "########|.......#|........|...##...",
    "........|......#.|.#......|..#..#..",
    ".#...#..|.....#..|........|.#....#.",
    "........|....#...|.....#..|.#....#.",
    "...#...#|...#..#.|........|..####..",
    "........|..#.....|........|...##...",
    ".#...#..|.#..#...|..#.....|...##...",
    "........|#.......|........|...##...",
};

const __: Tile = Tile::EMPTY;
const GR: Tile = Tile::new(0);
const UP: Tile = Tile::new(1);
const DN: Tile = UP.flip_x();
const SO: Tile = Tile::new(2);
const TR: Tile = Tile::new(3);

#[rustfmt::skip]
static HILLS: TileLayer = TileLayer::new(&GROUND, 14, &[
    __, __, __, __, TR, __, __, __, __, __, __, __, __, __,
    __, __, __, UP, GR, DN, __, __, __, __, __, __, TR, __,
    __, TR, UP, SO, SO, SO, DN, __, TR, TR, __, UP, GR, GR,
    GR, GR, SO, SO, SO, SO, SO, GR, GR, GR, GR, SO, SO, SO,
    SO, SO, SO, SO, SO, SO, SO, SO, SO, SO, SO, SO, SO, SO,
]);

struct Hills {
    camera: Point,
}

impl Game for Hills {
    const CONFIG: Config = Config::new("Tiles");

    fn setup(_phone: &mut Phone) -> Self {
        Hills {
            camera: Point::new(3, -12),
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        self.camera += phone.keypad().direction();
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        let Point { x, y } = self.camera;
        canvas.text(text!("CAMERA {x}, {y}").font(&fonts::SMALL), (1, 1));

        let frame = Rect::new(0, 8, WIDTH, 40);
        canvas.stroke(frame, Ink);
        canvas.clipped(frame.grown(-2), |canvas| {
            canvas.set_camera(self.camera);
            canvas.tiles(HILLS, (0, 0));
        });
        Ok(())
    }
}
