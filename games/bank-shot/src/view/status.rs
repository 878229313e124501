//! The bar under the room.

use n3310::prelude::*;

use super::{BAR, in_bar, small};
use crate::art::Icon;
use crate::round::{Notice, Round};
use crate::rules::Aim;

const TOP: i32 = BAR.y + 1;

pub fn draw(canvas: &mut Canvas, round: &Round) {
    let level = round.course.level;
    canvas.fill(BAR, Ink);
    match round.notice() {
        _ if round.is_over() => choices(canvas, "0 AGAIN", "5 NEXT"),
        Some(Notice::Name) => {
            in_bar(canvas, Text::new(level.name), Align::TopLeft);
            in_bar(canvas, text!("PAR {}", level.par), Align::TopRight);
        }
        Some(Notice::Help) => choices(canvas, "0 RESTART", "# HINT"),
        Some(Notice::Hinted) => in_bar(canvas, Text::new("NOW FIND THE POWER"), Align::Top),
        None => instruments(canvas, round),
    }
}

fn choices(canvas: &mut Canvas, left: &str, right: &str) {
    in_bar(canvas, Text::new(left), Align::TopLeft);
    in_bar(canvas, Text::new(right), Align::TopRight);
}

fn instruments(canvas: &mut Canvas, round: &Round) {
    canvas.sprite(Icon::Angle.sprite().color(Paper), (1, TOP));
    let elevation = round.aim.elevation();
    canvas.text(small(text!("{elevation}")).color(Paper), (8, TOP));
    gauge(canvas, round.aim.power);
    let (shots, par) = (round.shots, round.course.level.par);
    let ball_left = if shots < 10 { 65 } else { 61 };
    canvas.sprite(Icon::Ball.sprite().color(Paper), (ball_left, TOP));
    in_bar(canvas, text!("{shots}/{par}"), Align::TopRight);
}

/// Like a phone's signal meter. The bars grow in fours, which makes them easy to count.
fn gauge(canvas: &mut Canvas, power: i32) {
    for bar in Aim::POWERS {
        let height = if bar <= power { 2 + (bar - 1) / 4 } else { 1 };
        canvas.fill(Rect::new(23 + bar * 2, TOP + 5 - height, 1, height), Paper);
    }
}
