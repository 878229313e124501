//! The cannon and its sights.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use crate::art;
use crate::round::Round;
use crate::rules::GRAVITY;

/// The sights show where the ball will be after this many frames, if nothing is in its way.
const SIGHTED_FRAMES: u32 = 16;

pub fn draw(canvas: &mut Canvas, round: &Round) {
    let (pivot, degrees) = (round.course.level.pivot(), round.aim.degrees());
    let step = art::DEGREES_A_BARREL_FRAME;
    let barrel = art::BARREL.frame((degrees.unsigned_abs() + step / 2) / step);
    let barrel = if degrees < 0 { barrel.flip_x() } else { barrel };
    let recoil = Vector::polar(round.aim.angle(), round.effects.recoil.remaining() as i32) / 3;
    canvas.sprite(barrel.anchor(Align::Center), pivot - recoil);
    canvas.sprite(art::WHEEL.anchor(Align::Center), pivot);
}

/// Dots that march out to a cross, so that they are not taken for the trace.
pub fn sights(canvas: &mut Canvas, round: &Round) {
    let mut position = Vector::from(round.course.level.pivot());
    let mut velocity = round.aim.velocity();
    for frame in 1..=SIGHTED_FRAMES {
        velocity += GRAVITY;
        position += velocity;
        if frame % 3 == round.frames / 8 % 3 && frame < SIGHTED_FRAMES - 1 {
            canvas.pixel(position, Ink);
        }
    }
    canvas.sprite(art::PIP.frame(1).anchor(Align::Center), position);
}
