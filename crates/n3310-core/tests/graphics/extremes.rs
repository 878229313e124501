//! Every call, with nothing but awkward numbers. Too many to check against the reference,
//! they are held to what holds for any picture: no overflow, and no ink outside the clip.

use crate::stage::{Stage, stages};
use n3310_core::graphics::{Format, Layout, prelude::*};

const AWKWARD: [i32; 13] = [
    0,
    1,
    7,
    8,
    32,
    48,
    84,
    127,
    255,
    1 << 15,
    1 << 16,
    1 << 30,
    i32::MAX,
];

fn number(stage: &mut Stage) -> i32 {
    let number = stage.pick(&AWKWARD).saturating_add(stage.rng.i32(-1..2));
    if stage.rng.bool() { number } else { !number }
}

fn point(stage: &mut Stage) -> Point {
    let (start, step) = (stage.near(), Point::new(number(stage), number(stage)));
    let (x, y) = (Point::new(step.x, 0), Point::new(0, step.y));
    stage.pick(&[step, start, start + step, start + x, start + y])
}

fn rect(stage: &mut Stage) -> Rect {
    Rect::aligned(stage.align(), point(stage), (number(stage), number(stage)))
}

fn paint(stage: &mut Stage, canvas: &mut Canvas, shape: impl Shape) {
    let (a, b) = (point(stage), point(stage));
    match stage.rng.u8(..12) {
        0 => canvas.fill(shape, Gradient::linear(a, b)),
        1 => canvas.fill(shape, Gradient::radial(a, b.x, b.y).offset(b)),
        2 => canvas.fill(shape, Gradient::wipe(rect(stage), stage.align(), a.x)),
        3 => canvas.stroke(shape, Shade::new(a.x).offset(b).opaque()),
        4 | 5 => canvas.stroke(shape, Invert),
        _ => canvas.fill(shape, Ink),
    }
}

fn draw(stage: &mut Stage, canvas: &mut Canvas, sprite: Sprite) {
    let points = [(); 4].map(|()| point(stage));
    let ([a, b, c, _], area, length) = (points, rect(stage), number(stage));
    let (align, text) = (stage.align(), Text::new("Far-off é\r\nwords 語"));
    match stage.rng.u8(..18) {
        0 => paint(stage, canvas, area),
        1 => paint(stage, canvas, area.rounded(length)),
        2 => paint(stage, canvas, Ellipse::new(area)),
        3 => paint(stage, canvas, Circle::new(a, length)),
        4 => paint(stage, canvas, Line::new(a, b)),
        5 => paint(stage, canvas, Triangle::new(a, b, c)),
        6 => paint(stage, canvas, Polygon::new(&points)),
        7 => paint(stage, canvas, text.align(align).at(a)),
        8 => paint(stage, canvas, sprite.scale(length).anchor(align).at(a)),
        9 => canvas.sprite(sprite.frame(length as u32), a),
        10 => canvas.sprite(sprite.flip_x().anchor(align), a),
        11 => canvas.sprite(sprite.repeat(b.x, b.y).anchor(align).outline(Ink), a),
        12 => canvas.sprite(sprite.window(area).turn(length).dither_offset(b), a),
        13 => canvas.text(text, a),
        14 => canvas.text(text.wrap(length).align(align).color(Paper).outline(Ink), a),
        15 => canvas.tiles(TileLayer::new(&sprite, 13, &[Tile::new(0); 169]), a),
        16 => canvas.pixel(a, Invert),
        _ => canvas.clipped(area, Canvas::clear),
    }
}

#[test]
fn awkward_numbers_overflow_nothing_and_stay_inside_the_clip() {
    for mut stage in stages(100) {
        let format = stage.pick(&[Format::Mono, Format::Masked, Format::Gray]);
        let layout = Layout::new(format, stage.pick(&[8, 19]), stage.pick(&[8, 37]), 2);
        let (words, mut canvas) = (stage.image(layout), stage.canvas.clone());
        canvas.clipped(stage.clip, |canvas| {
            for _ in 0..60 {
                draw(&mut stage, canvas, Sprite::from_packed(layout, &words));
            }
        });
        stage.check("awkward numbers", |drawn| *drawn = canvas, |_| None);
    }
}

#[test]
fn a_function_is_asked_only_about_pixels_that_show() {
    for mut stage in stages(60) {
        let (circle, visible) = (Circle::new(stage.near(), 70), stage.canvas.visible());
        stage.canvas.fill(circle, |at: Point| {
            assert!(visible.contains(at), "{at:?} is outside {visible:?}");
            Ink
        });
    }
}
