//! Each screen's picture.

use core::fmt::Arguments;

use n3310::prelude::*;

use crate::art;
use crate::round::{BEETLE_MOVES, Round};

const WALL: Rect = Rect::new(0, 8, 83, 39);
const CELL_PIXELS: i32 = 4;
/// A pixel narrower than a cell, so that lengths which lie side by side stay apart.
const BODY_PIXELS: i32 = 3;
const CENTRE: i32 = WIDTH / 2;

pub fn title(canvas: &mut Canvas, best: u32, frames: u32) {
    canvas.sprite(art::LOGO, (CENTRE - art::LOGO.size().width / 2, 4));
    crawling_snake(canvas, frames);
    if best > 0 {
        centred(canvas, format_args!("BEST {best}"), 31);
    }
    prompt(canvas, format_args!("PRESS 5 TO START"), frames);
}

pub fn round(canvas: &mut Canvas, round: &Round, show_snake: bool) {
    canvas.text(text!("{}", round.score).font(&fonts::SMALL), (1, 1));
    canvas.stroke(WALL, Ink);
    if let Some(apple) = round.apple {
        canvas.sprite(art::APPLE, corner(apple));
    }
    if let Some(beetle) = round.beetle {
        let sprite = art::BEETLE.frame(beetle.moves_left / 2);
        canvas.sprite(sprite, corner(beetle.cell));
        let timer_left = WALL.width - BEETLE_MOVES as i32;
        canvas.sprite(sprite, (timer_left - 5, 2));
        canvas.fill(Rect::new(timer_left, 2, beetle.moves_left as i32, 3), Ink);
    }
    if show_snake {
        for (start, end) in round.snake.runs() {
            canvas.fill(between(corner(start), corner(end)), Ink);
        }
        head(
            canvas,
            corner(round.snake.head()),
            round.snake.heading() as u32,
        );
    }
}

pub fn paused(canvas: &mut Canvas, paused_round: &Round) {
    round(canvas, paused_round, true);
    centred(canvas, format_args!("PAUSED"), 1);
}

pub fn game_over(canvas: &mut Canvas, round: &Round, best_to_beat: u32, frames: u32) {
    if round.is_won() {
        centred(canvas, format_args!("YOU FILLED THE FIELD"), 5);
    } else {
        centred(canvas, format_args!("GAME OVER"), 5);
    }
    canvas.fill(Rect::new(0, 2, WIDTH, 11), Invert);
    centred(canvas, format_args!("SCORE {}", round.score), 19);
    if round.score > best_to_beat {
        centred(canvas, format_args!("A NEW BEST!"), 27);
    } else {
        centred(canvas, format_args!("BEST {best_to_beat}"), 27);
    }
    prompt(canvas, format_args!("PRESS 5 TO RETRY"), frames);
}

/// A snake that chases an apple across the title, for ever.
fn crawling_snake(canvas: &mut Canvas, frames: u32) {
    const LENGTH: i32 = 28;
    let at = Point::new(((frames / 4 + 50) % 128) as i32 - 16, 22);
    canvas.fill(between(at, at - Point::new(LENGTH, 0)), Ink);
    head(canvas, at, 0);
    canvas.sprite(art::APPLE, at + Point::new(12, 0));
}

fn head(canvas: &mut Canvas, cell_corner: Point, frame: u32) {
    canvas.sprite(art::HEAD.frame(frame), cell_corner - Point::new(1, 1));
}

fn prompt(canvas: &mut Canvas, words: Arguments<'_>, frames: u32) {
    if frames % 64 < 48 {
        centred(canvas, words, 40);
    }
}

fn centred(canvas: &mut Canvas, words: Arguments<'_>, y: i32) {
    let text = Text::from(words).font(&fonts::SMALL);
    canvas.text(text.align(Align::Top), (CENTRE, y));
}

/// The top left pixel of a cell.
fn corner(cell: Point) -> Point {
    Point::new(
        WALL.x + 2 + cell.x * CELL_PIXELS,
        WALL.y + 2 + cell.y * CELL_PIXELS,
    )
}

/// A straight length of body that covers the cells with these corners.
fn between(a: Point, b: Point) -> Rect {
    let length = |from: i32, to: i32| from.abs_diff(to) as i32 + BODY_PIXELS;
    Rect::new(
        a.x.min(b.x),
        a.y.min(b.y),
        length(a.x, b.x),
        length(a.y, b.y),
    )
}
