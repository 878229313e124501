//! One go at a level: aiming, shooting and scoring.

mod effects;

use n3310::kit::prelude::*;
use n3310::prelude::*;

pub use effects::Effects;

use crate::comet::Comet;
use crate::levels::LEVELS;
use crate::progress::Score;
use crate::rules::{Aim, Course, Outcome, Shot};
use crate::sounds;
use crate::view::{self, Scenery};

/// The notches that 1 and 3 turn the cannon by.
const BIG_TURN: i32 = 5;
const FRAMES_A_DOT: u32 = 3;
const MOST_SHOTS: u8 = 99;
const NOTICE_FRAMES: u32 = 120;

/// Until this frame of a win, 5 is more likely a late try at calling the ball back than "next".
const LEAVING_FRAME: u32 = 20;
/// The frame of a win in which the score card starts to come down.
pub const CARD_FRAME: u32 = 50;
/// The frames of a win in which each of its three stars is awarded.
pub const MEDAL_FRAMES: [u32; 3] = [70, 82, 94];

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Aiming,
    Flying,
    Won { frames: u32 },
}

/// What the status bar says for a moment, in place of the aim.
#[derive(Clone, Copy)]
pub enum Notice {
    Name,
    /// Par is used up, so the player may want a way out.
    Help,
    Hinted,
}

pub struct Round {
    /// The level's place in `LEVELS`.
    pub index: usize,
    pub course: Course,
    pub phase: Phase,
    pub aim: Aim,
    /// While aiming, the shot that is to come.
    pub shot: Shot,
    pub comet: Comet,
    pub shots: u8,
    pub frames: u32,
    notice: (Notice, Timer),
    pub lesson: Dialogue,
    /// Where the latest shot went.
    pub trace: heapless::Vec<Point, 72>,
    pub scenery: Scenery,
    pub effects: Effects,
}

impl Round {
    pub fn new(index: usize) -> Self {
        let level = &LEVELS[index];
        let aim = level.first_aim();
        Self {
            index,
            course: Course::new(level),
            phase: Phase::Aiming,
            aim,
            shot: Shot::new(level, aim),
            comet: Comet::new(level.pivot()),
            shots: 0,
            frames: 0,
            notice: (Notice::Name, Timer::new(NOTICE_FRAMES)),
            lesson: Dialogue::CLOSED,
            trace: heapless::Vec::new(),
            scenery: Scenery::new(index),
            effects: Effects::new(),
        }
    }

    pub fn teach(&mut self) {
        if let Some(lesson) = self.course.level.lesson {
            let area = view::lesson_area(self.course.level);
            self.lesson = Dialogue::new(lesson).within(area).voice(Pitch::G5);
        }
    }

    /// Keeps the aim and the trace, which are what the player has learnt.
    pub fn restart(&mut self, phone: &mut Phone) {
        self.course = Course::new(self.course.level);
        self.shots = 0;
        self.reload();
        phone.sound().play(sounds::RESTART.priority(2));
    }

    pub fn is_ready(&self) -> bool {
        self.phase == Phase::Aiming && !self.lesson.is_open()
    }

    /// Whether it is won, and the player may go on.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won { frames } if frames >= LEAVING_FRAME)
    }

    pub fn notice(&self) -> Option<Notice> {
        let (notice, timer) = self.notice;
        timer.is_running().then_some(notice)
    }

    pub fn score(&self) -> Score {
        Score {
            shots: self.shots,
            has_star: self.shot.has_star,
        }
    }

    /// Returns the score in the frame in which the ball is potted.
    pub fn update(&mut self, phone: &mut Phone) -> Option<Score> {
        self.frames = self.frames.wrapping_add(1);
        self.scenery.update();
        self.effects.update();
        if self.lesson.is_open() {
            self.lesson.update(phone);
            return None;
        }
        self.notice.1.tick();
        let keypad = phone.keypad();
        if keypad.any_pressed() {
            self.notice.1 = Timer::STOPPED;
        }
        if keypad.pressed(Key::Zero) {
            self.restart(phone);
        }
        match self.phase {
            Phase::Aiming if keypad.pressed(Key::Five) => self.shoot(phone),
            Phase::Aiming if keypad.pressed(Key::Hash) => self.hint(phone),
            Phase::Aiming => self.steer(phone),
            Phase::Flying if keypad.pressed(Key::Five) => {
                self.effects.recall(phone, &self.shot);
                self.reload();
            }
            Phase::Flying => {
                self.steer(phone);
                return self.fly(phone);
            }
            Phase::Won { frames } => self.celebrate(phone, frames.saturating_add(1)),
        }
        None
    }

    fn steer(&mut self, phone: &mut Phone) {
        let keypad = phone.keypad();
        let steps = |less: Key, more: Key, interval: u32| {
            let repeats = |key| i32::from(keypad.repeated_every(key, 14, interval));
            repeats(more) - repeats(less)
        };
        let turn = steps(Key::Four, Key::Six, 2) + steps(Key::One, Key::Three, 5) * BIG_TURN;
        let power = steps(Key::Eight, Key::Two, 4);
        let aim = self.aim.adjusted(turn, power);
        if aim != self.aim && self.phase == Phase::Aiming {
            let semitones = if power == 0 { 0 } else { aim.power - 8 };
            phone.sound().play(sounds::TICK.transposed(semitones));
        }
        self.aim = aim;
    }

    fn hint(&mut self, phone: &mut Phone) {
        self.aim.tilt = self.course.level.hint;
        self.notice = (Notice::Hinted, Timer::new(NOTICE_FRAMES));
        phone.sound().play(&sounds::HINT);
    }

    fn shoot(&mut self, phone: &mut Phone) {
        self.shot = Shot::new(self.course.level, self.aim);
        self.shots = (self.shots + 1).min(MOST_SHOTS);
        self.phase = Phase::Flying;
        self.comet = Comet::new(self.course.level.pivot());
        self.trace.clear();
        self.effects.shoot(phone, self.course.level, self.aim);
    }

    fn fly(&mut self, phone: &mut Phone) -> Option<Score> {
        let level = self.course.level;
        let outcome = (self.course).advance(&mut self.shot, |event| {
            self.effects.show(phone, level, event);
        });
        self.comet.move_to(self.shot.ball.position);
        if self.shot.frames.is_multiple_of(FRAMES_A_DOT) && !self.trace.is_full() {
            self.trace.extend([self.shot.ball.position.round()]);
        }
        let outcome = outcome?;
        self.effects.end(phone, level, &self.shot, outcome);
        if outcome == Outcome::Potted {
            self.phase = Phase::Won { frames: 0 };
            return Some(self.score());
        }
        self.reload();
        None
    }

    fn reload(&mut self) {
        self.shot = Shot::new(self.course.level, self.aim);
        self.phase = Phase::Aiming;
        self.effects.lid_flight = Timer::STOPPED;
        if u32::from(self.shots) >= self.course.level.par {
            self.notice = (Notice::Help, Timer::new(NOTICE_FRAMES));
        }
    }

    fn celebrate(&mut self, phone: &mut Phone, frames: u32) {
        self.phase = Phase::Won { frames };
        let stars = self.score().stars(self.course.level.par);
        for ((is_won, frame), semitones) in stars.into_iter().zip(MEDAL_FRAMES).zip([0, 4, 7]) {
            if is_won && frame == frames {
                (phone.sound()).play(sounds::MEDAL.transposed(semitones).priority(2));
                phone.vibrate(20);
            }
        }
    }
}
