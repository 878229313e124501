//! The moving circle.

use super::Obstacle;
use super::sweep::{Contact, Sweep};
use crate::number::{Fixed, Vector};

/// Bounds the time that a frame takes. A ball that needs more waits out the frame where it is.
const MOST_HITS_IN_A_FRAME: u32 = 4;
/// A ball that uses up its hits without getting further than this is jammed in a corner.
const JAMMED_DISTANCE: Fixed = Fixed::ratio(1, 64);

/// A circle that moves. Set its fields as you like between frames.
///
/// ```
/// use n3310_kit::number::{Fixed, Vector};
/// use n3310_kit::physics::{Ball, Obstacle};
///
/// let wall = [Obstacle::segment((20, 0), (20, 47)).bounce(Fixed::ONE)];
/// let mut ball = Ball::new((10, 24), 2);
/// ball.velocity = Vector::from_int(12, 0);
/// ball.advance(Vector::ZERO, &wall, |_hit| {});
/// assert_eq!(ball.velocity.round(), (-12, 0).into());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    /// Where its centre is.
    pub position: Vector,
    /// Pixels a frame.
    pub velocity: Vector,
    /// Half its width: a quarter of a pixel or more.
    pub radius: Fixed,
    /// Matters only to [`collide`](Self::collide).
    pub mass: Fixed,
}

/// A ball's meeting with an obstacle or another ball. One that rests or rolls on an obstacle hits
/// it softly in every frame, so test [`speed`](Self::speed) before making a noise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit<Tag = ()> {
    /// What the obstacle was [`tagged`](Obstacle::tagged) with.
    pub tag: Tag,
    /// Where they touched.
    pub point: Vector,
    /// Of length 1, straight out of the surface towards the ball.
    pub normal: Vector,
    /// How fast the ball was going into the surface.
    pub speed: Fixed,
}

impl Ball {
    /// A ball of mass 1 that stands still.
    pub fn new(position: impl Into<Vector>, radius: impl Into<Fixed>) -> Self {
        Self {
            position: position.into(),
            velocity: Vector::ZERO,
            radius: radius.into(),
            mass: Fixed::ONE,
        }
    }

    /// Moves on by one frame: adds `gravity` to the velocity, and then travels, bouncing off the
    /// obstacles in its way and calling `on_hit` for each, up to four times.
    ///
    /// ```
    /// use n3310_kit::{number::Vector, physics::{Ball, Obstacle}};
    ///
    /// let wall = [Obstacle::segment((50, 0), (50, 47)).bounce(1)];
    /// let mut ball = Ball::new((8, 20), 2);
    /// ball.velocity = Vector::from_int(70, 0);
    /// ball.advance(Vector::ZERO, &wall, |hit| assert_eq!(hit.point.round().x, 50));
    /// assert_eq!(ball.position.round().x, 18);
    /// ```
    pub fn advance<Tag: Copy>(
        &mut self,
        gravity: Vector,
        obstacles: &[Obstacle<Tag>],
        mut on_hit: impl FnMut(Hit<Tag>),
    ) {
        self.velocity += gravity;
        let start = self.position;
        let mut time_left = Fixed::ONE;
        for _ in 0..MOST_HITS_IN_A_FRAME {
            let step = self.velocity * time_left;
            let Some((obstacle, contact)) = self.first_contact(step, obstacles) else {
                self.position += step;
                return;
            };
            self.position += step * contact.share;
            time_left -= time_left * contact.share;
            on_hit(Hit {
                tag: obstacle.tag,
                point: self.position - contact.normal * self.radius,
                normal: contact.normal,
                speed: -self.velocity.dot(contact.normal),
            });
            self.velocity = (obstacle.surface).rebound(self.velocity, contact.normal, gravity);
        }
        // Without this, gravity would go on speeding up a ball that is wedged and cannot move.
        let is_loaded = gravity != Vector::ZERO && self.velocity.dot(gravity) >= Fixed::ZERO;
        if is_loaded && (self.position - start).is_within(JAMMED_DISTANCE) {
            self.velocity = Vector::ZERO;
        }
    }

    fn first_contact<'a, Tag>(
        &self,
        step: Vector,
        obstacles: &'a [Obstacle<Tag>],
    ) -> Option<(&'a Obstacle<Tag>, Contact)> {
        let sweep = Sweep::new(self.position, step, self.radius);
        obstacles
            .iter()
            .filter_map(|obstacle| Some((obstacle, sweep.against(&obstacle.shape)?)))
            .min_by_key(|(_, contact)| contact.share)
    }

    /// Bounces two balls off each other, if their velocities would bring them together in this
    /// frame. Call it before they [`advance`](Self::advance). It changes only velocities, so it
    /// never pushes a ball through an obstacle. `bounce` is as in [`Obstacle::bounce`].
    ///
    /// ```
    /// use n3310_kit::{number::Vector, physics::Ball};
    ///
    /// let (mut cue, mut red) = (Ball::new((10, 20), 2), Ball::new((16, 20), 2));
    /// cue.velocity = Vector::from_int(3, 0);
    /// assert!(cue.collide(&mut red, 1).is_some());
    /// assert_eq!((cue.velocity, red.velocity), (Vector::ZERO, Vector::from_int(3, 0)));
    /// ```
    ///
    /// # Panics
    ///
    /// If they meet and their masses add up to zero.
    pub fn collide(&mut self, other: &mut Self, bounce: impl Into<Fixed>) -> Option<Hit> {
        let closing = self.velocity - other.velocity;
        let Contact { share, normal } = Sweep::new(self.position, closing, self.radius)
            .against_disc(other.position, other.radius)?;
        let point = self.position + self.velocity * share - normal * self.radius;
        let speed = -closing.dot(normal);
        let exchanged = normal * (speed * (bounce.into() + 1));
        let own_part = exchanged * (other.mass / (self.mass + other.mass));
        self.velocity += own_part;
        other.velocity -= exchanged - own_part;
        Some(Hit {
            tag: (),
            point,
            normal,
            speed,
        })
    }
}
