//! Balls that bounce off segments, circles and each other.
//!
//! A ball is swept along its whole path, so however fast it goes it never passes through an
//! [`Obstacle`]. Distances are in pixels and speeds in pixels a frame.
//!
//! ```
//! use n3310_kit::number::{Fixed, Vector};
//! use n3310_kit::physics::{Ball, Obstacle};
//!
//! const GRAVITY: Vector = Vector::new(Fixed::ZERO, Fixed::ratio(1, 16));
//! let course = [
//!     Obstacle::segment((0, 20), (30, 40)).tagged("slope"),
//!     Obstacle::segment((30, 40), (83, 40)).friction(Fixed::HALF).tagged("sand"),
//! ];
//!
//! let mut ball = Ball::new((5, 0), 2);
//! let mut last_touched = "";
//! for _ in 0..300 {
//!     ball.advance(GRAVITY, &course, |hit| last_touched = hit.tag);
//! }
//! assert_eq!((last_touched, ball.position.y.round()), ("sand", 38));
//! ```

mod ball;
mod obstacle;
mod sweep;

pub use ball::{Ball, Hit};
pub use obstacle::Obstacle;
