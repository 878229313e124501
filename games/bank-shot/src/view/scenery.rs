//! The room, and the pieces that never move.

use core::slice;

use n3310::prelude::*;

use crate::art;
use crate::levels::{CHAPTERS, LEVELS, LEVELS_A_CHAPTER};
use crate::rules::{FLOOR, Facing, Piece, Spot};

/// Drawn once, and copied to the screen in each frame.
pub struct Scenery {
    surface: Surface,
    walls: Pattern,
    waiting: slice::Iter<'static, Piece>,
}

impl Scenery {
    pub fn new(level: usize) -> Self {
        Self {
            surface: Surface::new(),
            walls: CHAPTERS[level / LEVELS_A_CHAPTER].walls,
            waiting: LEVELS[level].pieces.iter(),
        }
    }

    /// Adds one piece a frame, behind the opening curtain, so that no frame takes long.
    pub fn update(&mut self) {
        let (surface, walls) = (&mut self.surface, self.walls);
        for piece in &mut self.waiting {
            match *piece {
                Piece::Block(from, to) => surface.draw(|it| wall(it, between(from, to), walls)),
                Piece::Slope(corners) => surface.draw(|it| wall(it, Polygon::new(corners), walls)),
                Piece::Peg(center, radius) => surface.draw(|it| peg(it, center, radius)),
                Piece::Spikes(base, way, teeth) => surface.draw(|it| spikes(it, base, way, teeth)),
                _ => continue,
            }
            break;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.sprite(self.surface.sprite(), (0, 0));
        room(canvas);
    }
}

/// The walls go on beyond the screen, so that a shake shows no gap behind them.
fn room(canvas: &mut Canvas) {
    const BEYOND: i32 = 3;
    let (left, right, top, bottom) = (-BEYOND, WIDTH + BEYOND, -BEYOND, FLOOR + BEYOND);
    canvas.fill(between((left, top), (right, 0)), Ink);
    canvas.fill(between((left, top), (0, bottom)), Ink);
    canvas.fill(between((WIDTH - 1, top), (right, bottom)), Ink);
    canvas.fill(between((left, FLOOR), (right, bottom)), Ink);
}

pub fn wall(canvas: &mut Canvas, shape: impl Shape + Copy, paint: impl Paint) {
    canvas.fill(shape, paint.opaque());
    canvas.stroke(shape, Ink);
}

fn peg(canvas: &mut Canvas, center: Spot, radius: i32) {
    canvas.fill(Circle::new(center, radius * 2 + 1), Ink);
    canvas.pixel(center, Paper);
}

fn spikes(canvas: &mut Canvas, base: Spot, facing: Facing, teeth: i32) {
    for tooth in 0..teeth {
        let middle = facing.place(base, (tooth * 2 - teeth + 1) * 2, 2);
        canvas.sprite(art::TOOTH.frame(facing as u32), middle - (1, 1));
    }
}

pub fn between((left, top): Spot, (right, bottom): Spot) -> Rect {
    Rect::new(left, top, right - left + 1, bottom - top + 1)
}
