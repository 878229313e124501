//! The pot, its lid and its moods.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use super::small;
use crate::art::{self, Face};
use crate::round::{Effects, Phase, Round};
use crate::rules::POT_HEIGHT;

const LID_RISE: Tween<i32> = Tween::new(0, 12, Effects::LID_FRAMES as u16).ease(Ease::Out);

pub fn draw(canvas: &mut Canvas, round: &Round) {
    let level = round.course.level;
    let height = match round.phase {
        Phase::Won { frames } => hop(frames),
        _ => 0,
    };
    let rim = Point::from(level.pot) - (0, POT_HEIGHT + height);
    canvas.sprite(art::POT.anchor(Align::Top), rim - (0, 1));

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

/// How far off the ground it is, so many frames into a hop for joy.
pub fn hop(frames: u32) -> i32 {
    const HEIGHTS: [i32; 10] = [-1, -1, 0, 2, 3, 4, 4, 3, 2, 0];
    HEIGHTS.get(frames as usize / 2).copied().unwrap_or(0)
}

fn face(canvas: &mut Canvas, round: &Round, top: Point) {
    let (mood, mood_timer) = round.effects.mood;
    let (face, glance) = match round.phase {
        Phase::Won { .. } => (Face::Happy, Point::ZERO),
        _ if mood_timer.is_running() => (mood, Point::ZERO),
        Phase::Aiming if round.frames % 200 > 190 => (Face::Blinking, Point::ZERO),
        _ => {
            let to_ball = round.shot.ball.position.round() - top;
            let glance = Point::new((to_ball.x / 6).signum(), i32::from(to_ball.y > 0));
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
