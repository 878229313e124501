//! The pot, its lid and its moods.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use super::small;
use crate::art::{self, Face};
use crate::round::{Effects, Phase, Round};
use crate::rules::POT_HEIGHT;

const LID_RISE: Tween<i32> = Tween::new(0, 12, Effects::LID_FRAMES as u16).ease(Ease::Out);
/// How far off the ground it is as it hops for joy, two frames to a number.
const HOP: [i32; 16] = [-1, -1, 0, 2, 3, 4, 4, 3, 2, 0, -1, 1, 2, 2, 1, 0];

pub fn draw(canvas: &mut Canvas, round: &Round) {
    let level = round.course.level;
    let hop = match round.phase {
        Phase::Won { frames } => HOP.get(frames as usize / 2).copied().unwrap_or(0),
        _ => 0,
    };
    let rim = Point::from(level.pot) - (0, POT_HEIGHT + hop);
    canvas.sprite(art::POT.anchor(Align::Top), rim);

    let banks_left = level.banks.saturating_sub(round.shot.banks);
    if banks_left > 0 {
        canvas.sprite(art::LID.anchor(Align::Bottom), rim - (0, 1));
        canvas.text(
            small(text!("{banks_left}")).color(Paper).align(Align::Top),
            rim + (0, 2),
        );
    } else {
        face(canvas, round, rim + (0, 3));
        flying_lid(canvas, round.effects.lid_flight, rim);
    }
}

fn face(canvas: &mut Canvas, round: &Round, top: Point) {
    let (mood, mood_timer) = round.effects.mood;
    let (face, glance) = match round.phase {
        Phase::Won { .. } => (Face::Happy, Point::ZERO),
        _ if mood_timer.is_running() => (mood, Point::ZERO),
        Phase::Aiming if round.frames % 200 > 190 => (Face::Blinking, Point::ZERO),
        _ => {
            let to_ball = round.shot.ball.position.round() - top;
            let glance = Point::new((to_ball.x / 6).signum(), (to_ball.y / 10).signum());
            (Face::Watching, glance)
        }
    };
    canvas.sprite(face.sprite().anchor(Align::Top), top + glance);
}

fn flying_lid(canvas: &mut Canvas, flight: Timer, rim: Point) {
    if flight.is_running() {
        let frames = Effects::LID_FRAMES - flight.remaining();
        let lid = art::LID.opacity(Shade::new(flight.remaining() as i32 * 6));
        canvas.sprite(
            lid.anchor(Align::Bottom),
            rim - (0, 1 + LID_RISE.at(frames)),
        );
    }
}
