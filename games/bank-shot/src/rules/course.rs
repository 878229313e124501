//! A level in play, and each frame of a shot through it.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use super::obstacles::{self, Obstacles, Part};
use super::{FLOOR, Facing, GRAVITY, Level, Outcome, POT_HEIGHT, POT_REACH, Piece, Shot, Spot};

/// Softer hits are rolling and rattling: they are no banks, and break no glass.
const FIRM_HIT: Fixed = Fixed::ratio(3, 10);
/// The two sides of a corner count as one bank.
const FRAMES_BETWEEN_BANKS: u32 = 3;
const STAR_REACH: i32 = 5;
const HOLE_REACH: i32 = 5;
const FAN_REACH: i32 = 6;
const FAN_PUSH: Fixed = Fixed::ratio(1, 10);
const BALLOON_BOUNCE: Fixed = Fixed::ratio(9, 10);
const BALLOON_DRAG: Fixed = Fixed::ratio(24, 25);
const BALLOON_LIFT: Vector = Vector::new(Fixed::ZERO, Fixed::ratio(-1, 80));
const IDLE_SPEED: Fixed = Fixed::ratio(1, 4);
const MOST_IDLE_FRAMES: u32 = 24;
const MOST_FRAMES: u32 = 7 * 60;

/// A set of glass panes: one bit for each place in [`Level::pieces`].
pub type Panes = u32;

/// A level as the shots so far have left it.
#[derive(Clone)]
pub struct Course {
    /// The level as it began.
    pub level: &'static Level,
    /// The glass that is gone.
    pub broken: Panes,
    obstacles: Obstacles,
}

/// Something in a frame that is worth a sound or a spark.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// The ball bounced here, for the so manyth time.
    Banked(Vector, u32),
    /// It knocked against the pot or its lid.
    Clinked,
    /// That was the last bank that the lid asked for.
    LidOpened,
    /// The spring at this place in [`Level::pieces`] threw it.
    Sprang(u8),
    /// It broke the pane at this place in [`Level::pieces`].
    Shattered(u8),
    /// It pushed a balloon.
    Bumped,
    /// It came out of the hole here.
    Warped(Spot),
    /// It passed through the star.
    CaughtStar,
}

impl Course {
    /// The level before any shot.
    pub fn new(level: &'static Level) -> Self {
        Self {
            level,
            broken: 0,
            obstacles: obstacles::of(level),
        }
    }

    /// Moves a shot on by one frame, and says how it ended if it did.
    pub fn advance(&mut self, shot: &mut Shot, mut report: impl FnMut(Event)) -> Option<Outcome> {
        if shot.frames == 0 {
            self.close_lid();
        }
        shot.frames += 1;
        shot.frames_since_bank = shot.frames_since_bank.saturating_add(1);
        self.move_balloons(shot, &mut report);

        let mut hits = heapless::Vec::<Hit<Part>, 4>::new();
        let pull = GRAVITY + self.wind_at(shot.ball.position);
        shot.ball
            .advance(pull, &self.obstacles, |hit| hits.extend([hit]));
        if hits.iter().any(|hit| hit.tag == Part::Spikes) {
            return Some(Outcome::Burst);
        }
        for hit in hits {
            self.take_hit(shot, hit, &mut report);
        }

        self.warp(shot, &mut report);
        if !shot.has_star && (shot.ball.position - self.level.star).is_within(STAR_REACH) {
            shot.has_star = true;
            report(Event::CaughtStar);
        }
        self.outcome(shot)
    }

    fn close_lid(&mut self) {
        self.remove(Part::Lid);
        if self.level.banks > 0 {
            self.obstacles.extend([obstacles::lid(self.level.pot)]);
        }
    }

    fn remove(&mut self, part: Part) {
        self.obstacles.retain(|obstacle| obstacle.tag != part);
    }

    fn move_balloons(&self, shot: &mut Shot, report: &mut impl FnMut(Event)) {
        for balloon in &mut shot.balloons {
            let bump = shot.ball.collide(balloon, BALLOON_BOUNCE);
            if bump.is_some_and(|hit| hit.speed >= FIRM_HIT) {
                report(Event::Bumped);
            }
            // It hangs still until something knocks it loose.
            if balloon.velocity != Vector::ZERO {
                balloon.velocity *= BALLOON_DRAG;
                balloon.advance(BALLOON_LIFT, &self.obstacles, |_| {});
            }
        }
    }

    fn wind_at(&self, position: Vector) -> Vector {
        let gust = |piece: &Piece| match *piece {
            Piece::Fan(base, facing, range) => {
                let ahead = Vector::from(facing.place((0, 0), 0, 1));
                let offset = position - base;
                let is_in_draught = (0..=range).contains(&offset.dot(ahead).round())
                    && offset.cross(ahead).abs() <= FAN_REACH.into();
                is_in_draught.then(|| ahead * FAN_PUSH)
            }
            _ => None,
        };
        (self.level.pieces.iter().filter_map(gust)).fold(Vector::ZERO, |sum, gust| sum + gust)
    }

    fn take_hit(&mut self, shot: &mut Shot, hit: Hit<Part>, report: &mut impl FnMut(Event)) {
        match hit.tag {
            Part::Spring(index) => {
                self.bank(shot, hit.point, report);
                report(Event::Sprang(index));
            }
            _ if hit.speed < FIRM_HIT => {}
            Part::Glass(index) => {
                self.bank(shot, hit.point, report);
                self.broken |= 1 << index;
                self.remove(hit.tag);
                report(Event::Shattered(index));
            }
            Part::Pot | Part::Lid => report(Event::Clinked),
            Part::Wall | Part::Spikes => self.bank(shot, hit.point, report),
        }
    }

    fn bank(&mut self, shot: &mut Shot, point: Vector, report: &mut impl FnMut(Event)) {
        if shot.frames_since_bank < FRAMES_BETWEEN_BANKS {
            return;
        }
        shot.frames_since_bank = 0;
        shot.banks += 1;
        report(Event::Banked(point, shot.banks));
        if shot.banks == self.level.banks {
            self.remove(Part::Lid);
            report(Event::LidOpened);
        }
    }

    fn warp(&self, shot: &mut Shot, report: &mut impl FnMut(Event)) {
        let is_at = |hole: Spot| (shot.ball.position - hole).is_within(HOLE_REACH);
        let exit = self.level.pieces.iter().find_map(|piece| match *piece {
            Piece::Warp(one, other) if is_at(one) => Some(other),
            Piece::Warp(one, other) if is_at(other) => Some(one),
            _ => None,
        });
        if let Some(exit) = exit.filter(|_| !shot.is_in_hole) {
            shot.ball.position = exit.into();
            report(Event::Warped(exit));
        }
        shot.is_in_hole = exit.is_some();
    }

    fn outcome(&self, shot: &mut Shot) -> Option<Outcome> {
        let (at, velocity) = (shot.ball.position.round(), shot.ball.velocity);
        let below_rim = Facing::Up.place(self.level.pot, 1 - POT_REACH, POT_HEIGHT - 3);
        if Rect::at(below_rim, (POT_REACH * 2 - 1, POT_HEIGHT - 3)).contains(at) {
            return Some(Outcome::Potted);
        }
        // Nobody wants to watch a ball roll about on the floor, where it can reach nothing.
        let is_grounded = at.y >= FLOOR - 5 && velocity.y.abs() < IDLE_SPEED * 2;
        let is_idle = is_grounded || velocity.is_within(IDLE_SPEED);
        shot.idle_frames = if is_idle { shot.idle_frames + 1 } else { 0 };
        (shot.idle_frames > MOST_IDLE_FRAMES || shot.frames > MOST_FRAMES).then_some(Outcome::Spent)
    }
}
