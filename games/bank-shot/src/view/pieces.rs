//! The room and what is in it.

use n3310::prelude::*;

use crate::art;
use crate::levels::{CHAPTERS, LEVELS, LEVELS_A_CHAPTER};
use crate::round::Round;
use crate::rules::{FLOOR, Facing, Piece, Spot};

/// The pieces of a level that never move.
pub fn scenery(index: usize) -> Surface {
    let pattern = CHAPTERS[index / LEVELS_A_CHAPTER].walls;
    let mut surface = Surface::new();
    surface.draw(|canvas| {
        for piece in LEVELS[index].pieces {
            match *piece {
                Piece::Block(from, to) => wall(canvas, between(from, to), pattern),
                Piece::Slope(corners) => wall(canvas, Polygon::new(corners), pattern),
                Piece::Peg(center, radius) => {
                    canvas.fill(Circle::new(center, radius * 2 + 1), Ink);
                    canvas.pixel(center, Paper);
                }
                Piece::Spikes(base, facing, teeth) => spikes(canvas, base, facing, teeth),
                _ => {}
            }
        }
    });
    surface
}

/// The walls go on beyond the screen, so that a shake shows no gap behind them.
pub fn room(canvas: &mut Canvas) {
    const BEYOND: i32 = 3;
    let (left, right, top, bottom) = (-BEYOND, WIDTH + BEYOND, -BEYOND, FLOOR + BEYOND);
    canvas.fill(between((left, top), (right, 0)), Ink);
    canvas.fill(between((left, top), (0, bottom)), Ink);
    canvas.fill(between((WIDTH - 1, top), (right, bottom)), Ink);
    canvas.fill(between((left, FLOOR), (right, bottom)), Ink);
}

pub fn moving(canvas: &mut Canvas, round: &Round) {
    let frames = round.frames;
    for (index, piece) in round.course.level.pieces.iter().enumerate() {
        match *piece {
            Piece::Spring(base, facing) => {
                let frame = match round.effects.spring {
                    (sprung, quiver) if sprung == index => spring_frame(quiver.remaining()),
                    _ => 0,
                };
                mounted(canvas, art::SPRING.frame(frame), base, facing);
            }
            Piece::Glass(from, to) if round.course.broken & 1 << index == 0 => {
                glass(canvas, between(from, to), frames);
            }
            Piece::Fan(base, facing, range) => {
                mounted(canvas, art::FAN.frame(frames / 3), base, facing);
                draught(canvas, base, facing, range, frames);
            }
            Piece::Warp(one, other) => {
                let hole = art::HOLE.frame(frames / 14).anchor(Align::Center);
                canvas.sprite(hole, one);
                canvas.sprite(hole, other);
            }
            _ => {}
        }
    }
    for (sway, balloon) in (frames / 30..).zip(&round.shot.balloons) {
        canvas.sprite(art::BALLOON.frame(sway), balloon.position - (4, 4));
    }
}

fn wall(canvas: &mut Canvas, shape: impl Shape + Copy, paint: impl Paint) {
    canvas.fill(shape, paint.opaque());
    canvas.stroke(shape, Ink);
}

fn spikes(canvas: &mut Canvas, base: Spot, facing: Facing, teeth: i32) {
    for tooth in 0..teeth {
        let middle = facing.place(base, (tooth * 2 - teeth + 1) * 2, 2);
        canvas.sprite(art::TOOTH.frame(facing as u32), middle - (1, 1));
    }
}

fn spring_frame(frames_left: u32) -> u32 {
    match frames_left {
        0 => 0,
        1..5 => 3,
        5..10 => 2,
        _ => 1,
    }
}

/// A glint runs along it now and then.
fn glass(canvas: &mut Canvas, pane: Rect, frames: u32) {
    wall(canvas, pane, Paper);
    let along = (frames % 120) as i32;
    for glint in [along, along - 3] {
        let stripe = if pane.height > pane.width {
            Rect::new(pane.x, pane.y + glint, pane.width, 1)
        } else {
            Rect::new(pane.x + glint, pane.y, 1, pane.height)
        };
        if let Some(stripe) = stripe.intersection(pane) {
            canvas.fill(stripe, Ink);
        }
    }
}

/// Streaks that blow as far as the fan reaches.
fn draught(canvas: &mut Canvas, base: Spot, facing: Facing, range: i32, frames: u32) {
    const START: i32 = 6;
    let length = (range - START) as u32;
    for (across, fifths) in [(-5, 0), (-2, 3), (0, 1), (3, 4), (5, 2)] {
        let out = START + ((frames / 2 + length * fifths / 5) % length) as i32;
        let [tail, head] = [out, out + 2].map(|out| facing.place(base, across, out));
        canvas.stroke(Line::new(tail, head), Ink);
    }
}

/// Draws a sprite that points up as it would stand on `base`.
fn mounted(canvas: &mut Canvas, sprite: Sprite<'_>, base: Spot, facing: Facing) {
    let foot = match facing {
        Facing::Up => Align::Bottom,
        Facing::Right => Align::Left,
        Facing::Down => Align::Top,
        Facing::Left => Align::Right,
    };
    canvas.sprite(
        sprite.turn(facing as i32).anchor(foot),
        facing.place(base, 0, 1),
    );
}

fn between((left, top): Spot, (right, bottom): Spot) -> Rect {
    Rect::new(left, top, right - left + 1, bottom - top + 1)
}
