//! The pieces that move.

use n3310::prelude::*;

use super::scenery::{between, wall};
use crate::art;
use crate::round::Round;
use crate::rules::{Facing, Piece, Spot};

pub fn draw(canvas: &mut Canvas, round: &Round) {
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
