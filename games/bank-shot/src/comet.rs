//! How a ball in flight is drawn.

use n3310::prelude::*;

use crate::art;

/// A ball and its tail. The LCD's pixels take several frames to darken, so a fast ball alone would
/// be a faint smudge; the tail keeps them on for longer.
#[derive(Clone, Copy)]
pub struct Comet {
    /// The latest first, one for each frame of the sprite.
    places: [Point; 4],
}

impl Comet {
    pub const fn new(place: Point) -> Self {
        Self { places: [place; 4] }
    }

    pub fn move_to(&mut self, place: impl Into<Point>) {
        let [first, second, third, _] = self.places;
        self.places = [place.into(), first, second, third];
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (age, place) in (0..).zip(self.places) {
            canvas.sprite(art::BALL.frame(age), place - (2, 2));
        }
    }
}
