//! Where a moving circle first touches a shape.

use crate::number::{Fixed, Vector};

/// A circle's straight move.
pub(super) struct Sweep {
    start: Vector,
    step: Vector,
    radius: Fixed,
    bounds: Bounds,
}

/// The first touch in a [`Sweep`].
#[derive(Clone, Copy)]
pub(super) struct Contact {
    /// How much of the step comes before it, from 0 to 1.
    pub share: Fixed,
    /// Of length 1, from the shape towards the circle.
    pub normal: Vector,
}

/// All the points within `radius` of a segment. A disc is a capsule of no length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Capsule {
    start: Vector,
    end: Vector,
    radius: Fixed,
    direction: Vector,
    length: Fixed,
    bounds: Bounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Bounds {
    least: Vector,
    most: Vector,
}

impl Bounds {
    fn around(a: Vector, b: Vector, margin: Fixed) -> Self {
        Self {
            least: Vector::new(a.x.min(b.x) - margin, a.y.min(b.y) - margin),
            most: Vector::new(a.x.max(b.x) + margin, a.y.max(b.y) + margin),
        }
    }

    #[inline]
    fn overlaps(&self, other: &Self) -> bool {
        self.least.x <= other.most.x
            && other.least.x <= self.most.x
            && self.least.y <= other.most.y
            && other.least.y <= self.most.y
    }
}

impl Capsule {
    pub fn new(start: Vector, end: Vector, radius: Fixed) -> Self {
        let direction = (end - start).normalized();
        Self {
            start,
            end,
            radius,
            direction,
            length: (end - start).dot(direction),
            bounds: Bounds::around(start, end, radius),
        }
    }
}

impl Sweep {
    pub fn new(start: Vector, step: Vector, radius: Fixed) -> Self {
        Self {
            start,
            step,
            radius,
            bounds: Bounds::around(start, start + step, radius),
        }
    }

    /// A circle that already overlaps the shape touches it at once if it is moving deeper, and
    /// is free to move out.
    #[inline]
    pub fn against(&self, shape: &Capsule) -> Option<Contact> {
        if self.bounds.overlaps(&shape.bounds) {
            self.against_near(shape)
        } else {
            None
        }
    }

    fn against_near(&self, shape: &Capsule) -> Option<Contact> {
        if shape.length == Fixed::ZERO {
            return self.against_disc(shape.start, shape.radius);
        }
        let offset = self.start - shape.start;
        let height = shape.direction.cross(offset);
        let side = if height < Fixed::ZERO { -1 } else { 1 };
        let normal = shape.direction.perpendicular() * side;
        let gap = height.abs() - self.radius - shape.radius;
        let closing = -self.step.dot(normal);
        if gap > Fixed::ZERO && gap > closing {
            return None;
        }

        // Where it comes within reach of the endless line says which part it can touch first.
        let share = share_of(gap, closing);
        let along = (offset + self.step * share).dot(shape.direction);
        if along < Fixed::ZERO {
            self.against_disc(shape.start, shape.radius)
        } else if along > shape.length {
            self.against_disc(shape.end, shape.radius)
        } else {
            (closing > Fixed::ZERO).then_some(Contact { share, normal })
        }
    }

    pub fn against_disc(&self, center: Vector, radius: Fixed) -> Option<Contact> {
        let offset = center - self.start;
        let reach = self.radius + radius;
        let is_far = |offset: Fixed, step: Fixed| offset.abs() > reach + step.abs();
        if is_far(offset.x, self.step.x) || is_far(offset.y, self.step.y) {
            return None;
        }
        let heading = self.step.normalized();
        let (ahead, aside) = (offset.dot(heading), offset.cross(heading).abs());
        if ahead <= Fixed::ZERO || aside >= reach {
            return None;
        }
        let gap = ahead - other_leg(reach, aside);
        let distance = self.step.dot(heading);
        if gap > distance {
            return None;
        }
        let share = share_of(gap, distance);
        let normal = (self.step * share - offset).normalized();
        Some(Contact { share, normal })
    }
}

/// The share of `distance` that closes a gap which is no wider than it.
fn share_of(gap: Fixed, distance: Fixed) -> Fixed {
    if gap > Fixed::ZERO {
        gap / distance
    } else {
        Fixed::ZERO
    }
}

/// The third side of a right triangle. The squares would not fit a `Fixed`.
fn other_leg(hypotenuse: Fixed, leg: Fixed) -> Fixed {
    let square = |side: Fixed| i64::from(side.to_bits()).pow(2);
    Fixed::from_wide((square(hypotenuse) - square(leg)).isqrt())
}
