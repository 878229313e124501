//! The score card that comes down after a win.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use super::small;
use crate::art;
use crate::round::{CARD_FRAME, MEDAL_FRAMES, Round};

const CARD: Rect = Rect::new(6, 3, 72, 35);
const DROP: Tween<i32> =
    (Tween::new(-CARD.bottom() - 2, 0, 16).ease(Ease::Overshoot)).delay(CARD_FRAME);
const MEDAL_FALL: Tween<i32> = Tween::new(-3, 0, 10).ease(Ease::Bounce);
const LABELS: [&str; 3] = ["POT", "PAR", "STAR"];

pub fn draw(canvas: &mut Canvas, round: &Round, frames: u32) {
    let card = CARD.moved((0, DROP.at(frames)));
    canvas.fill(card.grown(1).rounded(3), Paper);
    canvas.stroke(card.rounded(2), Ink);
    canvas.fill(Rect::new(card.x + 1, card.y + 1, card.width - 2, 10), Ink);
    let heading = Text::new(praise(round)).font(&fonts::BOLD).color(Paper);
    canvas.text(heading.align(Align::Top), card.point(Align::Top) + (0, 2));

    let stars = round.score().stars(round.course.level.par);
    for (index, label) in LABELS.into_iter().enumerate() {
        let top = card.point(Align::Top) + (index as i32 * 22 - 22, 14);
        let (frame, fall) = match frames.checked_sub(MEDAL_FRAMES[index]) {
            Some(since) if stars[index] => (1, MEDAL_FALL.at(since)),
            _ => (0, 0),
        };
        canvas.sprite(
            art::MEDAL.frame(frame).anchor(Align::Top),
            top + (0, fall - 1),
        );
        canvas.text(small(Text::new(label)).align(Align::Top), top + (0, 13));
    }
}

fn praise(round: &Round) -> &'static str {
    match (
        round.score().stars(round.course.level.par),
        round.shot.banks,
    ) {
        ([true, true, true], _) => "PERFECT!",
        _ if round.shots == 1 => "IN ONE!",
        (_, 0) => "PLOP!",
        (_, 1 | 2) => "BANKED!",
        _ => "RICOCHET!",
    }
}
