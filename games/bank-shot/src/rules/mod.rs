//! What a shot does. Nothing here draws, sounds or rolls dice, so a search can try every shot.

mod aim;
mod course;
mod level;
mod obstacles;
mod shot;

pub use aim::Aim;
pub use course::{Course, Event, Panes};
pub use level::{Facing, Level, Piece, Spot};
pub use shot::{Outcome, Shot};

use n3310::kit::prelude::*;

/// The top row of the floor.
pub const FLOOR: i32 = 41;
/// From the middle of the pot to either side.
pub const POT_REACH: i32 = 6;
/// From the pot's base to its rim.
pub const POT_HEIGHT: i32 = 9;
/// Weak, so that a ball hangs in the air for long enough to be followed on a slow LCD.
pub const GRAVITY: Vector = Vector::new(Fixed::ZERO, Fixed::ratio(1, 22));
