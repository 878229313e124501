//! The message itself: running, jumping and gliding.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use crate::levels::Level;
use crate::{art, sounds};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Left,
    Right,
    Jump,
}

/// 1 and 3 do two things at once, for one thumb on a real keypad.
static CONTROLS: Commands<Action> = Commands::new()
    .bind(Action::Left, Key::Four)
    .bind(Action::Left, Key::One)
    .bind(Action::Right, Key::Six)
    .bind(Action::Right, Key::Three)
    .bind(Action::Jump, Key::Five)
    .bind(Action::Jump, Key::Two)
    .bind(Action::Jump, Key::One)
    .bind(Action::Jump, Key::Three);

// In pixels and frames, with down positive. A jump clears two tiles, and a glide seven across.
const RUN_GRIP: Fixed = Fixed::HALF;
const GRAVITY: Fixed = Fixed::from_f32(0.1875);
const JUMP_SPEED: Fixed = Fixed::from_f32(-2.5);
const HOP_SPEED: Fixed = Fixed::from_f32(-1.25);
const FALL_SPEED: Fixed = Fixed::from_f32(2.5);
const GLIDE_SPEED: Fixed = Fixed::HALF;
const SOAR_SPEED: Fixed = Fixed::from_f32(-1.25);
const LIFT: Fixed = Fixed::from_f32(0.25);

/// A jump works if it is pressed this many frames before landing, or after leaving an edge.
const GRACE: Timer = Timer::new(4);

#[derive(Clone)]
pub struct Hero {
    pub body: Mover,
    pub facing: i32,
    pub is_on_floor: bool,
    animation: Animation,
    may_jump: Timer,
    wants_to_jump: Timer,
    /// Letting go cuts a jump short, but not a bounce.
    is_jumping: bool,
}

impl Hero {
    pub fn standing_on(feet: Point) -> Self {
        Self {
            body: Mover::new(Rect::aligned(Align::Bottom, feet, (7, 8))),
            facing: 1,
            is_on_floor: true,
            animation: art::IDLE,
            may_jump: GRACE,
            wants_to_jump: Timer::STOPPED,
            is_jumping: false,
        }
    }

    pub fn update(&mut self, phone: &mut Phone, level: &Level, is_in_draught: bool) {
        let controls = CONTROLS.read(phone.keypad());
        let run = controls.axis(Action::Left, Action::Right);
        if run != 0 {
            self.facing = run;
        }
        self.body.velocity.x = self.body.velocity.x.approach(run, RUN_GRIP);
        self.jump(controls.pressed(Action::Jump), phone);
        let is_gliding = self.fall(controls.held(Action::Jump), is_in_draught);
        self.is_on_floor = level.slide(&mut self.body).floor;

        self.animation.play(match (self.is_on_floor, is_gliding) {
            (true, _) if run == 0 => art::IDLE,
            (true, _) => art::RUN,
            (false, true) => art::GLIDE,
            (false, false) => art::JUMP,
        });
        self.animation.update(phone);
    }

    pub fn stand_still(&mut self, phone: &Phone) {
        self.body.velocity = Vector::ZERO;
        self.animation.play(art::IDLE);
        self.animation.update(phone);
    }

    pub fn bounce(&mut self, speed: Fixed) {
        self.body.velocity.y = speed;
        (self.is_jumping, self.may_jump) = (false, Timer::STOPPED);
    }

    pub fn feet(&self) -> Point {
        self.body.rect.point(Align::Bottom)
    }

    pub fn middle(&self) -> Point {
        self.body.rect.point(Align::Center)
    }

    /// To be drawn on its [`feet`](Self::feet).
    pub fn sprite(&self) -> Sprite<'static> {
        art::facing(self.animation.sprite(), self.facing).anchor(Align::Bottom)
    }

    fn jump(&mut self, is_pressed: bool, phone: &mut Phone) {
        for (timer, restarts) in [
            (&mut self.may_jump, self.is_on_floor),
            (&mut self.wants_to_jump, is_pressed),
        ] {
            timer.tick();
            if restarts {
                *timer = GRACE;
            }
        }
        if self.may_jump.is_running() && self.wants_to_jump.is_running() {
            self.bounce(JUMP_SPEED);
            (self.is_jumping, self.wants_to_jump) = (true, Timer::STOPPED);
            phone.sound().play(sounds::JUMP);
        }
    }

    /// Says whether the flap is open.
    fn fall(&mut self, is_held: bool, is_in_draught: bool) -> bool {
        let speed = &mut self.body.velocity.y;
        if is_held && is_in_draught {
            *speed = speed.approach(SOAR_SPEED, LIFT);
            return true;
        }
        if self.is_jumping && !is_held {
            *speed = HOP_SPEED.max(*speed);
        }
        *speed = (*speed + GRAVITY).min(if is_held { GLIDE_SPEED } else { FALL_SPEED });
        is_held && *speed > Fixed::ZERO
    }
}
