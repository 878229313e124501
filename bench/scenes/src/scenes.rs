//! The scenes.

use crate::Scene;
use crate::assets::*;
use crate::painter::{Coat, Figure, Lettering, Painter};
use crate::reference::{Look, Move};
use core::hint::black_box;
use n3310_core::graphics::prelude::*;

const INK: Coat = Coat::Solid(Ink);
const PLAIN: Look = Look::PLAIN;

#[inline(always)]
fn at(x: i32, y: i32) -> Point {
    *black_box(&Point::new(x, y))
}

#[inline(always)]
fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    *black_box(&Rect::new(x, y, width, height))
}

#[inline(always)]
fn screen() -> Figure<'static> {
    Figure::Rect(rect(0, 0, 84, 48))
}

#[inline(always)]
fn shade(level: i32) -> Shade {
    Shade::new(black_box(level))
}

#[inline(always)]
fn ball(painter: &mut impl Painter, look: Look) {
    painter.sprite(black_box(&BALL_16), Some(look), at(13, 11));
}

#[inline(always)]
const fn moved(step: Move) -> Look {
    Look {
        moves: [Some(step), None, None],
        ..PLAIN
    }
}

/// Glyphs that are all 5 wide, so that the proportional font has as much to draw as a fixed one.
static LINES: [&str; 5] = [
    "ABCDEFGHJKLMNO",
    "PQRSTUVWXYZ012",
    "3456789ABCDEFG",
    "HJKLMNOPQRSTUV",
    "WXYZ0123456789",
];

#[inline(always)]
fn page(painter: &mut impl Painter, lettering: Lettering) {
    let mut pen = at(2, 1);
    for line in black_box(&LINES) {
        painter.text(line, lettering, pen);
        pen.y += 9;
    }
}

const STORY: &str = "The snake ate the last apple and fell asleep on the warm keypad.";
const STORY_LINES: &[&str] = &[
    "The snake ate the",
    "last apple and fell",
    "asleep on the warm",
    "keypad.",
];

static FAN_OF_LINES: [[Point; 2]; 20] = table!(20, |i| [
    Point::new(4 * i as i32, 0),
    Point::new(83 - 4 * i as i32, 47 - i as i32)
]);
static SWARM: [Point; 40] = table!(40, |i| Point::new(
    37 * i as i32 % 88 - 6,
    23 * i as i32 % 52 - 6
));
static ZIGZAG: [Point; 8] = table!(8, |i| Point::new(
    3 + 11 * i as i32,
    4 + i as i32 % 2 * 28 + i as i32
));
static STAR: [Point; 10] = {
    let corners = [
        (42, 2),
        (48, 17),
        (64, 18),
        (52, 29),
        (56, 45),
        (42, 36),
        (28, 45),
        (32, 29),
        (20, 18),
        (36, 17),
    ];
    table!(10, |i| Point::new(corners[i].0, corners[i].1))
};

/// A point on the screen or a little off it.
const fn anywhere(seed: u32, index: usize) -> Point {
    Point::new(
        random(seed, index, 100) - 8,
        random(seed + 1, index, 64) - 8,
    )
}

static SCATTER: [[Point; 3]; 30] =
    table!(30, |i| [anywhere(10, i), anywhere(12, i), anywhere(14, i)]);
static BOXES: [Rect; 30] = table!(30, |i| {
    let Point { x, y } = anywhere(16, i);
    Rect::new(x - 10, y - 6, 1 + random(18, i, 60), 1 + random(19, i, 40))
});

macro_rules! scenes {
    ($($name:literal $(<= $target:literal)?, $description:literal, |$painter:ident| $body:expr;)+) => {
        const { &[$({
            fn draw($painter: &mut impl Painter) {
                $body;
            }
            let target = [$(Some($target),)? None][0];
            Scene { name: $name, description: $description, target, draw }
        }),+] }
    };
}

/// Every scene: those with targets, then one for each other feature, then the seeded random ones.
pub const fn scenes<P: Painter>() -> &'static [Scene<P>] {
    scenes! {
        "clear" <= 484, "the whole screen", |painter| painter.clear();
        "rect" <= 475, "filled 40x24 at (7, 5)", |painter| painter.fill(Figure::Rect(rect(7, 5, 40, 24)), INK);
        "dither" <= 2_000, "84x48 in shade 24", |painter| painter.fill(screen(), Coat::Shade(shade(24)));
        "lines" <= 26_000, "20 lines, (4i, 0) to (83 - 4i, 47 - i)", |painter| {
            for &[from, to] in black_box(&FAN_OF_LINES) {
                painter.fill(Figure::Line(from, to), INK);
            }
        };
        "circle" <= 3_300, "filled, 41 across", |painter| {
            painter.fill(Figure::Circle(at(42, 24), black_box(41)), INK)
        };
        "triangle" <= 6_200, "filled (2, 2) (80, 10) (30, 45)", |painter| {
            painter.fill(Figure::Triangle(at(2, 2), at(80, 10), at(30, 45)), INK)
        };
        "sprite" <= 540, "masked 16x16 at (13, 11)", |painter| painter.sprite(black_box(&BALL_16), None, at(13, 11));
        "swarm" <= 10_000, "40 masked 8x8, some over the edges", |painter| {
            let art = black_box(&BALL_8);
            for &at in black_box(&SWARM) {
                painter.sprite(art, None, at);
            }
        };
        "image" <= 2_400, "opaque 84x48", |painter| painter.sprite(black_box(&IMAGE), None, at(0, 0));
        "image-offset" <= 3_000, "the same at (3, 5)", |painter| {
            painter.sprite(black_box(&IMAGE), None, at(3, 5))
        };
        "gray" <= 12_000, "grey 84x48, dithered as drawn", |painter| {
            painter.sprite(black_box(&GRAY), None, at(0, 0))
        };
        "text" <= 8_000, "5 lines of 14 glyphs, 5x7", |painter| page(painter, Lettering::Plain);
        "tiles" <= 6_000, "11x7 opaque 8x8, scrolled by (3, 5)", |painter| {
            painter.tiles(black_box(&LEVEL), at(-3, -5))
        };

        "pixels", "40 single pixels", |painter| {
            for &at in black_box(&SWARM) {
                painter.fill(Figure::Pixel(at), INK);
            }
        };
        "columns", "84 shaded columns, as in a raycaster", |painter| {
            for x in 0..black_box(84) {
                let half = 4 + x % 32 / 2;
                painter.fill(Figure::Rect(Rect::new(x, 24 - half, 1, 2 * half)), Coat::Shade(shade(3 * half)));
            }
        };
        "rect-outline", "40x24", |painter| painter.stroke(Figure::Rect(rect(7, 5, 40, 24)));
        "rounded", "filled 60x30, radius 6", |painter| {
            painter.fill(Figure::Rounded(rect(7, 5, 60, 30), black_box(6)), INK)
        };
        "rounded-outline", "the same, outlined", |painter| {
            painter.stroke(Figure::Rounded(rect(7, 5, 60, 30), black_box(6)))
        };
        "circle-outline", "41 across", |painter| painter.stroke(Figure::Circle(at(42, 24), black_box(41)));
        "circle-shade", "41 across, in shade 24", |painter| {
            painter.fill(Figure::Circle(at(42, 24), black_box(41)), Coat::Shade(shade(24)))
        };
        "ellipse", "filled 70x36", |painter| painter.fill(Figure::Ellipse(rect(7, 5, 70, 36)), INK);
        "triangle-outline", "as in `triangle`", |painter| {
            painter.stroke(Figure::Triangle(at(2, 2), at(80, 10), at(30, 45)))
        };
        "polyline", "a zigzag of 7 lines", |painter| painter.fill(Figure::Polyline(black_box(&ZIGZAG)), INK);
        "strip", "6 triangles on that zigzag", |painter| painter.fill(Figure::Strip(black_box(&ZIGZAG)), INK);
        "fan", "8 triangles, inverting", |painter| {
            painter.fill(Figure::Fan(black_box(&STAR)), Coat::Solid(Invert))
        };
        "polygon", "a filled star, 45 across", |painter| painter.fill(Figure::Polygon(black_box(&STAR)), INK);
        "pattern", "84x48, opaque", |painter| {
            painter.fill(screen(), Coat::Pattern(black_box([255, 128, 128, 128, 255, 8, 8, 8])))
        };
        "dissolve", "84x48 faded to paper", |painter| painter.fill(screen(), Coat::Fade(shade(40)));
        "gradient-down", "84x48", |painter| painter.fill(screen(), Coat::Linear(at(0, 0), at(0, 47)));
        "wipe", "84x48, a soft edge across", |painter| painter.fill(screen(), Coat::Linear(at(30, 0), at(46, 0)));
        "gradient-slant", "84x48", |painter| painter.fill(screen(), Coat::Linear(at(0, 0), at(83, 47)));
        "gradient-radial", "84x48", |painter| painter.fill(screen(), Coat::Radial(at(42, 24), black_box(48)));
        "function", "84x48, from a game's function", |painter| painter.fill(screen(), Coat::Function);
        "sprite-flip-x", "as in `sprite`", |painter| ball(painter, moved(Move::FlipX));
        "sprite-flip-y", "as in `sprite`", |painter| ball(painter, moved(Move::FlipY));
        "sprite-turn", "a quarter", |painter| ball(painter, moved(Move::Turn(1)));
        "sprite-scale", "twice the size", |painter| ball(painter, Look { scale: 2, ..PLAIN });
        "sprite-invert", "as in `sprite`", |painter| ball(painter, Look { inverted: true, ..PLAIN });
        "sprite-opacity", "half", |painter| ball(painter, Look { opacity: Shade::new(32), ..PLAIN });
        "sprite-outline", "in paper", |painter| ball(painter, Look { outline: Paper, ..PLAIN });
        "sprite-window", "40x24 of `image`", |painter| {
            let look = Look { window: Some(rect(9, 13, 40, 24)), ..PLAIN };
            painter.sprite(black_box(&IMAGE), Some(look), at(7, 5))
        };
        "sprite-repeat", "masked 8x8 over 84x48", |painter| {
            let look = Look { repeat: Some(black_box((84, 48))), ..PLAIN };
            painter.sprite(black_box(&BALL_8), Some(look), at(0, 0))
        };
        "gray-turn", "grey 24x24, a quarter", |painter| {
            painter.sprite(black_box(&GRAY_24), Some(moved(Move::Turn(1))), at(13, 11))
        };
        "camera-clip", "`swarm` through a camera and a clip", |painter| {
            painter.viewed(at(-4, 3), rect(6, 8, 60, 36), |painter| {
                let art = black_box(&BALL_8);
                for &at in black_box(&SWARM) {
                    painter.sprite(art, None, at);
                }
            })
        };
        "surface", "two shapes on 32x32, then drawn", |painter| {
            painter.surface(Circle::new(at(16, 16), black_box(31)), rect(10, 12, 12, 8), at(13, 11))
        };
        "text-paper", "as in `text`", |painter| page(painter, Lettering::Paper);
        "text-outline", "as in `text`", |painter| page(painter, Lettering::Outlined);
        "text-wrap", "64 characters, wrapped and centred", |painter| {
            painter.text(black_box(STORY), Lettering::Wrapped(black_box(84), STORY_LINES), at(42, 4))
        };
        "text-number", "a formatted score", |painter| painter.score(black_box(31_415), at(2, 1));
        "tiles-masked", "as in `tiles`", |painter| painter.tiles(black_box(&MASKED_LEVEL), at(-3, -5));
        "tiles-flipped", "7 in 8 flipped or turned", |painter| painter.tiles(black_box(&FLIPPED_LEVEL), at(-3, -5));
        "tiles-16", "6x4 opaque 16x16", |painter| painter.tiles(black_box(&COARSE_LEVEL), at(-3, -5));

        "random-rects", "30, up to 60x40", |painter| {
            for &rect in black_box(&BOXES) {
                painter.fill(Figure::Rect(rect), INK);
            }
        };
        "random-dither", "the same, in shades", |painter| {
            for &rect in black_box(&BOXES) {
                painter.fill(Figure::Rect(rect), Coat::Shade(Shade::new(rect.height)));
            }
        };
        "random-lines", "30", |painter| {
            for &[from, to, _] in black_box(&SCATTER) {
                painter.fill(Figure::Line(from, to), INK);
            }
        };
        "random-circles", "30, up to 40 across", |painter| {
            for &rect in black_box(&BOXES) {
                painter.fill(Figure::Circle(rect.top_left() + (10, 6), rect.height), INK);
            }
        };
        "random-triangles", "10", |painter| {
            for &[first, second, third] in black_box(&SCATTER[..10]) {
                painter.fill(Figure::Triangle(first, second, third), INK);
            }
        };
        "random-sprites", "30, from 5x7 to 30x37", |painter| {
            for (rect, art) in black_box(&BOXES).iter().zip(black_box(&ODD_SIZES).iter().cycle()) {
                painter.sprite(art, None, rect.top_left());
            }
        };
        "random-text", "30 runs of 1 to 16 glyphs", |painter| {
            for rect in black_box(&BOXES) {
                let run = &black_box(STORY)[rect.height as usize..][..1 + rect.width as usize % 16];
                painter.text(run, Lettering::Plain, rect.top_left());
            }
        };
    }
}
