//! The picture of a round.

mod cannon;
mod card;
mod pieces;
mod pot;
mod scenery;
mod status;

use n3310::prelude::*;

pub use pot::hop;
pub use scenery::Scenery;

use crate::art;
use crate::round::{Phase, Round};
use crate::rules::{FLOOR, Level, Piece};

/// The dark band at the foot of every screen.
pub const BAR: Rect = Rect::new(0, FLOOR, WIDTH, HEIGHT - FLOOR);

pub fn round(canvas: &mut Canvas, round: &Round) {
    let level = round.course.level;
    canvas.set_camera(round.effects.camera.top_left());
    for &dot in &round.trace {
        canvas.pixel(dot, Ink);
    }
    if round.is_ready() {
        cannon::sights(canvas, round);
    }
    round.scenery.draw(canvas);
    pieces::draw(canvas, round);
    if !round.shot.has_star {
        star(canvas, level.star, round.frames);
    }
    if round.phase == Phase::Flying {
        round.comet.draw(canvas);
    }
    cannon::draw(canvas, round);
    pot::draw(canvas, round);
    round.effects.particles.draw(canvas, Ink);

    canvas.set_camera((0, 0));
    status::draw(canvas, round);
    if let Phase::Won { frames } = round.phase {
        card::draw(canvas, round, frames);
    }
    round.lesson.draw(canvas);
}

/// Two lines, where they do not hide what they tell of.
pub fn lesson_area(level: &Level) -> Rect {
    const TOP: Rect = Rect::new(0, 0, WIDTH, 17);
    let hangs = |piece: &Piece| matches!(piece, Piece::Balloon(_) | Piece::Warp(..));
    if level.pieces.iter().any(hangs) {
        TOP.moved((0, HEIGHT - TOP.height))
    } else {
        TOP
    }
}

/// A name in a box, which stands out from any wall behind it.
pub fn plaque(canvas: &mut Canvas, name: Text<'_>, center: Point) {
    let Size { width, height } = name.size();
    let board = Rect::aligned(Align::Center, center, (width + 8, height + 4));
    canvas.fill(board.grown(1), Paper);
    canvas.fill(board, Ink);
    canvas.text(
        name.color(Paper).align(Align::Top),
        board.point(Align::Top) + (0, 2),
    );
}

pub fn small(text: Text<'_>) -> Text<'_> {
    text.font(&fonts::SMALL)
}

/// Writes in the bar: at its left, middle or right for `TopLeft`, `Top` or `TopRight`.
pub fn in_bar(canvas: &mut Canvas, text: Text<'_>, align: Align) {
    let at = BAR.grown(-1).point(align);
    canvas.text(small(text).color(Paper).align(align), at);
}

/// It rests, and now and then spins round.
fn star(canvas: &mut Canvas, at: impl Into<Point>, frames: u32) {
    let step = frames / 5 % 20;
    let frame = if step < art::STAR.frames() { step } else { 0 };
    canvas.sprite(art::STAR.frame(frame).anchor(Align::Center), at);
}
