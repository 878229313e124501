//! The sound, sparks and shaking that go with each thing that happens. None of it changes a shot.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use crate::art::Face;
use crate::rules::{Aim, Event, Level, Outcome, POT_HEIGHT, Piece, Shot};
use crate::sounds;

const FALL: Fixed = Fixed::ratio(1, 16);
const SMOKE: Burst = Burst::new(6).life(12);
const CHIPS: Burst = Burst::new(4).speed(Fixed::ratio(2, 3)).life(9);
const PUFF: Burst = Burst::new(8).speed(Fixed::HALF).life(14);
const SPARKLE: Burst = Burst::new(10).life(16);
const SHARDS: Burst = Burst::new(5).life(36).gravity(FALL);
const SHREDS: Burst = Burst::new(14)
    .speed(Fixed::ratio(5, 4))
    .life(26)
    .gravity(FALL);
const FOUNTAIN: Burst = (Burst::new(20).towards(Angle::UP, 80))
    .speed(Fixed::ratio(7, 4))
    .life(48)
    .gravity(FALL);

pub struct Effects {
    pub particles: Particles<32>,
    pub camera: Camera,
    pub recoil: Timer,
    pub lid_flight: Timer,
    /// The place in the level of the spring that threw the ball last, and how long it will quiver.
    pub spring: (usize, Timer),
    /// A face that the pot makes, and for how long.
    pub mood: (Face, Timer),
}

impl Effects {
    pub const LID_FRAMES: u32 = 24;

    pub const fn new() -> Self {
        Self {
            particles: Particles::new(),
            camera: Camera::new(Rect::new(0, 0, WIDTH, HEIGHT)),
            recoil: Timer::STOPPED,
            lid_flight: Timer::STOPPED,
            spring: (0, Timer::STOPPED),
            mood: (Face::Watching, Timer::STOPPED),
        }
    }

    pub fn update(&mut self) {
        self.particles.update();
        self.camera.update();
        self.recoil.tick();
        self.lid_flight.tick();
        self.spring.1.tick();
        self.mood.1.tick();
    }

    pub fn shoot(&mut self, phone: &mut Phone, level: &Level, aim: Aim) {
        let muzzle = Vector::polar(aim.angle(), 8) + level.pivot();
        self.burst(phone, SMOKE.towards(aim.angle(), 110), muzzle);
        self.recoil = Timer::new(8);
        self.mood.1 = Timer::STOPPED;
        phone.sound().stop_effect();
        phone.sound().play(sounds::SHOT.transposed(aim.power / 2));
        phone.vibrate(30);
    }

    pub fn recall(&mut self, phone: &mut Phone, shot: &Shot) {
        self.burst(phone, PUFF, shot.ball.position);
        phone.sound().play(&sounds::RECALL);
    }

    pub fn show(&mut self, phone: &mut Phone, level: &Level, event: Event) {
        let sound = match event {
            Event::Banked(point, count) => {
                self.burst(phone, CHIPS, point);
                phone.sound().play(sounds::bank(count));
                return;
            }
            Event::Clinked => {
                self.mood = (Face::Wincing, Timer::new(16));
                &sounds::CLINK
            }
            Event::LidOpened => {
                self.lid_flight = Timer::new(Self::LID_FRAMES);
                &sounds::LID
            }
            Event::Sprang(index) => {
                self.spring = (index.into(), Timer::new(12));
                &sounds::SPRING
            }
            Event::Shattered(index) => {
                self.shatter(phone, level.pieces[usize::from(index)]);
                &sounds::GLASS
            }
            Event::Bumped => &sounds::BUMP,
            Event::Warped(exit) => {
                self.burst(phone, SPARKLE, exit);
                &sounds::WARP
            }
            Event::CaughtStar => {
                self.burst(phone, SPARKLE, level.star);
                &sounds::STAR
            }
        };
        phone.sound().play(sound.priority(1));
    }

    pub fn end(&mut self, phone: &mut Phone, level: &Level, shot: &Shot, outcome: Outcome) {
        let (burst, at, sound, vibration) = match outcome {
            Outcome::Potted => {
                let mouth = Vector::from(level.pot) - (0, POT_HEIGHT);
                (FOUNTAIN, mouth, &sounds::POTTED, 120)
            }
            Outcome::Burst => {
                self.camera.shake(2, 10);
                (SHREDS, shot.ball.position, &sounds::BURST, 160)
            }
            Outcome::Spent => (PUFF, shot.ball.position, &sounds::SPENT, 0),
        };
        self.burst(phone, burst, at);
        self.mood = (Face::Sad, Timer::new(50));
        phone.sound().play(sound.priority(1));
        phone.vibrate(vibration);
    }

    fn shatter(&mut self, phone: &mut Phone, pane: Piece) {
        if let Piece::Glass(from, to) = pane {
            for eighths in [1, 3, 5, 7] {
                let at = Vector::from(from).lerp(to.into(), Fixed::ratio(eighths, 8));
                self.burst(phone, SHARDS, at);
            }
        }
        self.camera.shake(1, 8);
        phone.vibrate(60);
    }

    fn burst(&mut self, phone: &mut Phone, burst: Burst, at: impl Into<Point>) {
        self.particles.burst(burst, at, phone.random());
    }
}
