//! The title, where a ball is banked into the pot over and over.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use super::LevelList;
use crate::comet::Comet;
use crate::progress::Progress;
use crate::rules::GRAVITY;
use crate::{Screen, art, view};

const WORD_DROPS: [Tween<i32>; 2] = [
    Tween::new(-11, 2, 32).ease(Ease::Bounce).delay(12),
    Tween::new(-11, 13, 32).ease(Ease::Bounce),
];
const MUZZLE: Point = Point::new(22, 27);
const THROW: Vector = Vector::new(Fixed::ratio(8, 5), Fixed::ratio(-10, 7));
const MOUTH: Point = Point::new(67, 15);
const EYES: [Point; 2] = [Point::new(64, 28), Point::new(73, 28)];
const SMOKE: Burst = Burst::new(8).towards(Angle::degrees(-35), 100).life(14);
const SPLASH: Burst = (Burst::new(12).towards(Angle::UP, 100))
    .speed(Fixed::ratio(5, 4))
    .life(34)
    .gravity(Fixed::ratio(1, 16));

pub struct Title {
    ball: Option<Ball>,
    comet: Comet,
    next_throw: Timer,
}

impl Title {
    pub const fn new() -> Self {
        Self {
            ball: None,
            comet: Comet::new(MUZZLE),
            next_throw: Timer::new(45),
        }
    }

    pub fn update(
        &mut self,
        phone: &mut Phone,
        sparks: &mut Particles<48>,
        progress: &Progress,
    ) -> Option<Screen> {
        if self.next_throw.tick() {
            self.ball = Some(Ball {
                velocity: THROW,
                ..Ball::new(MUZZLE, 2)
            });
            self.comet = Comet::new(MUZZLE);
            sparks.burst(SMOKE, MUZZLE, phone.random());
        }
        if let Some(ball) = &mut self.ball {
            let edge = Obstacle::segment((WIDTH, 0), (WIDTH, HEIGHT)).bounce(Fixed::ratio(2, 3));
            ball.advance(GRAVITY, &[edge], |hit| {
                sparks.burst(Burst::new(6).life(8), hit.point, phone.random());
            });
            self.comet.move_to(ball.position);
            if ball.velocity.x < Fixed::ZERO && ball.position.round().y >= MOUTH.y {
                sparks.burst(SPLASH, MOUTH - (0, 3), phone.random());
                (self.ball, self.next_throw) = (None, Timer::new(100));
            }
        }

        let keypad = phone.keypad();
        if keypad.pressed(Key::Star) {
            return Some(Screen::Settings(SettingsMenu::new()));
        }
        keypad
            .pressed(Key::Five)
            .then(|| match progress.next_level() {
                0 => Screen::entering(0, progress),
                level => Screen::Levels(LevelList::at(level, progress)),
            })
    }

    pub fn draw(&self, canvas: &mut Canvas, sparks: &Particles<48>, frames: u32) {
        canvas.sprite(art::TITLE, (0, 0));
        for (word, drop) in (0..).zip(WORD_DROPS) {
            canvas.sprite(art::LOGO.frame(word), (2, drop.at(frames)));
        }
        if self.ball.is_some() {
            self.comet.draw(canvas);
        }
        for eye in EYES {
            let glance = self.ball.map_or(Vector::from_int(-1, 0), |ball| {
                (ball.position - eye).with_length(1)
            });
            canvas.fill(Rect::aligned(Align::Center, eye + glance, (3, 3)), Ink);
        }
        sparks.draw(canvas, Ink);
        if frames % 64 < 48 {
            view::in_bar(canvas, Text::new("5 PLAY"), Align::TopLeft);
        }
        view::in_bar(canvas, Text::new("* SETTINGS"), Align::TopRight);
    }
}
