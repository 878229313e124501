//! The things that a ball bounces off.

use super::sweep::Capsule;
use crate::number::{Fixed, Vector};

/// A segment or a circle that stands still, and how a ball comes off it.
///
/// Making one takes a square root, so build a level's obstacles once and keep them.
///
/// ```
/// use n3310_kit::{number::Fixed, physics::Obstacle};
///
/// #[derive(Clone, Copy)]
/// enum Part { Wall, Bumper }
///
/// let table = [
///     Obstacle::segment((0, 0), (0, 47)).bounce(Fixed::ratio(3, 4)).tagged(Part::Wall),
///     Obstacle::circle((42, 24), 5).kick(2).tagged(Part::Bumper),
/// ];
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle<Tag = ()> {
    pub(super) shape: Capsule,
    pub(super) surface: Surface,
    /// Tells the game what a ball [`Hit`](super::Hit).
    pub tag: Tag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Surface {
    bounce: Fixed,
    friction: Fixed,
    kick: Fixed,
}

impl Obstacle {
    /// A line with no thickness, solid from both sides.
    pub fn segment(start: impl Into<Vector>, end: impl Into<Vector>) -> Self {
        Self::of(Capsule::new(start.into(), end.into(), Fixed::ZERO))
    }

    /// A solid disc.
    pub fn circle(center: impl Into<Vector>, radius: impl Into<Fixed>) -> Self {
        let center = center.into();
        Self::of(Capsule::new(center, center, radius.into()))
    }

    fn of(shape: Capsule) -> Self {
        let surface = Surface {
            bounce: Fixed::HALF,
            friction: Fixed::ZERO,
            kick: Fixed::ZERO,
        };
        Self {
            shape,
            surface,
            tag: (),
        }
    }

    /// Attaches a value of the game's own, which comes back in each [`Hit`](super::Hit).
    pub fn tagged<Tag>(self, tag: Tag) -> Obstacle<Tag> {
        Obstacle {
            shape: self.shape,
            surface: self.surface,
            tag,
        }
    }
}

impl<Tag> Obstacle<Tag> {
    /// The share of its speed into the surface that a ball keeps: 0 for putty, 1 for a perfect
    /// bounce. It starts at 0.5.
    pub fn bounce(mut self, share: impl Into<Fixed>) -> Self {
        self.surface.bounce = share.into();
        self
    }

    /// How much the surface slows a ball along it, as a share of how hard it pushes the ball
    /// back. A ball rests on a slope that is no steeper than this. It starts at 0, like ice.
    pub fn friction(mut self, share: impl Into<Fixed>) -> Self {
        self.surface.friction = share.into();
        self
    }

    /// The least speed with which a ball leaves: for springs and bumpers. It starts at 0.
    pub fn kick(mut self, speed: impl Into<Fixed>) -> Self {
        self.surface.kick = speed.into();
        self
    }
}

impl Surface {
    /// A ball always leaves at this speed or more, which is far too slow to see. Otherwise
    /// rounding could sink it into a surface, or stop it against the same one again and again.
    const PARTING_SPEED: Fixed = Fixed::ratio(1, 512);
    /// The error of a normal, and so the parting speed that is needed, grows with speed along it.
    const PARTING_SLOPE: Fixed = Fixed::ratio(1, 2048);

    /// The velocity of a ball after it meets this surface.
    pub(super) fn rebound(self, velocity: Vector, normal: Vector, gravity: Vector) -> Vector {
        let tangent = normal.perpendicular();
        let (inward, along) = (-velocity.dot(normal), velocity.dot(tangent));
        // What two frames of gravity give is only a ball's weight. Bouncing that would make a
        // resting ball tremble for ever.
        let is_resting = inward <= -gravity.dot(normal) * 2;
        let bounced = if is_resting {
            Fixed::ZERO
        } else {
            inward * self.bounce
        };
        let along = along.approach(0, (inward + bounced) * self.friction);
        let parting = Self::PARTING_SPEED + along.abs() * Self::PARTING_SLOPE;
        normal * bounced.max(self.kick).max(parting) + tangent * along
    }
}
