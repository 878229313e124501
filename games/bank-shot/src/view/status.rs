//! The bar under the room.

use n3310::prelude::*;

use super::{BAR, in_bar, small};
use crate::art::Icon;
use crate::round::Round;
use crate::rules::Aim;

const TOP: i32 = BAR.y + 1;

pub fn draw(canvas: &mut Canvas, round: &Round) {
    let level = round.course.level;
    canvas.fill(BAR, Ink);
    if round.is_over() {
        in_bar(canvas, Text::new("0 AGAIN"), Align::TopLeft);
        in_bar(canvas, Text::new("5 NEXT"), Align::TopRight);
    } else if round.naming.is_running() {
        in_bar(canvas, Text::new(level.name), Align::TopLeft);
        in_bar(canvas, text!("PAR {}", level.par), Align::TopRight);
    } else {
        canvas.sprite(Icon::Angle.sprite().color(Paper), (1, TOP));
        canvas.text(
            small(text!("{}", round.aim.elevation())).color(Paper),
            (8, TOP),
        );
        gauge(canvas, round.aim.power);
        let ball_left = if round.shots < 10 { 65 } else { 61 };
        canvas.sprite(Icon::Ball.sprite().color(Paper), (ball_left, TOP));
        in_bar(
            canvas,
            text!("{}/{}", round.shots, level.par),
            Align::TopRight,
        );
    }
}

/// Like a phone's signal meter. The bars grow in fours, which makes them easy to count.
fn gauge(canvas: &mut Canvas, power: i32) {
    for bar in Aim::POWERS {
        let height = if bar <= power { 2 + (bar - 1) / 4 } else { 1 };
        canvas.fill(Rect::new(23 + bar * 2, TOP + 5 - height, 1, height), Paper);
    }
}
