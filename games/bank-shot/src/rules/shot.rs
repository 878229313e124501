//! What lasts for one shot only.

use n3310::kit::prelude::*;

use super::{Aim, Level, Piece};

/// The ball is five pixels wide.
const BALL_RADIUS: Fixed = Fixed::ratio(5, 2);
const BALLOON_RADIUS: i32 = 4;

/// A ball on its way, and the balloons that it may disturb.
#[derive(Clone)]
pub struct Shot {
    /// The ball.
    pub ball: Ball,
    /// The level's balloons, in order.
    pub balloons: heapless::Vec<Ball, 6>,
    /// How often the ball has bounced.
    pub banks: u32,
    /// Whether it has passed through the star.
    pub has_star: bool,
    /// How long it has been going.
    pub frames: u32,
    pub(super) frames_since_bank: u32,
    pub(super) idle_frames: u32,
    pub(super) is_in_hole: bool,
}

/// How a shot ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The ball is in the pot.
    Potted,
    /// It met spikes.
    Burst,
    /// It has nothing left to give.
    Spent,
}

impl Shot {
    /// A ball that is just leaving the cannon.
    pub fn new(level: &Level, aim: Aim) -> Self {
        let balloon = |piece: &Piece| match *piece {
            Piece::Balloon(home) => Some(Ball::new(home, BALLOON_RADIUS)),
            _ => None,
        };
        Self {
            ball: Ball {
                velocity: aim.velocity(),
                ..Ball::new(level.pivot(), BALL_RADIUS)
            },
            balloons: level.pieces.iter().filter_map(balloon).collect(),
            banks: 0,
            has_star: false,
            frames: 0,
            frames_since_bank: u32::MAX,
            idle_frames: 0,
            is_in_hole: false,
        }
    }
}
