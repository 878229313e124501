//! The title, where a ball is banked into the pot over and over.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use super::LevelList;
use crate::progress::Progress;
use crate::rules::GRAVITY;
use crate::{Screen, art, view};

const WORD_DROPS: [Tween<i32>; 2] = [
    Tween::new(-11, 3, 32).ease(Ease::Bounce).delay(12),
    Tween::new(-11, 15, 32).ease(Ease::Bounce),
];
const THROW: Vector = Vector::new(Fixed::ratio(9, 5), Fixed::ratio(-5, 4));
const MOUTH: Point = Point::new(66, 17);
const EYES: [Point; 2] = [Point::new(64, 28), Point::new(71, 28)];
const SPLASH: Burst = (Burst::new(12).towards(Angle::UP, 100))
    .speed(Fixed::ratio(5, 4))
    .life(34)
    .gravity(Fixed::ratio(1, 16));

pub struct Title {
    ball: Option<Ball>,
    next_throw: Timer,
}

impl Title {
    pub const fn new() -> Self {
        Self {
            ball: None,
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
                ..Ball::new((-3, 21), 2)
            });
        }
        if let Some(ball) = &mut self.ball {
            let edge = Obstacle::segment((WIDTH, 0), (WIDTH, HEIGHT)).bounce(Fixed::ratio(4, 5));
            ball.advance(GRAVITY, &[edge], |hit| {
                sparks.burst(Burst::new(6).life(8), hit.point, phone.random());
            });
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
                0 => Screen::Playing { level: 0 },
                level => Screen::Levels(LevelList::at(level, progress)),
            })
    }

    pub fn draw(&self, canvas: &mut Canvas, sparks: &Particles<48>, frames: u32) {
        canvas.sprite(art::TITLE, (0, 0));
        if let Some(ball) = self.ball {
            view::ball(canvas, ball.position);
        }
        for (word, drop) in (0..).zip(WORD_DROPS) {
            canvas.sprite(art::LOGO.frame(word).outline(Paper), (2, drop.at(frames)));
        }
        for eye in EYES {
            let glance = self.ball.map_or(Vector::from_int(-1, 0), |ball| {
                (ball.position - eye).with_length(Fixed::ratio(3, 2))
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
