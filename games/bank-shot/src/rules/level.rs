//! How a level is written down.

use n3310::prelude::*;

use super::Aim;

/// A pixel, as `(x, y)`.
pub type Spot = (i32, i32);

/// One room, with a cannon and a pot in it.
pub struct Level {
    /// Up to 15 letters, to fit the list of levels.
    pub name: &'static str,
    /// Said before the first shot, until the level is solved: pages of two lines of about 19 letters.
    pub lesson: Option<&'static str>,
    /// The most shots that still earn the second star.
    pub par: u32,
    /// The ground under the middle of the cannon.
    pub cannon: Spot,
    /// The ground under the middle of the pot.
    pub pot: Spot,
    /// How often the ball must bounce before the pot's lid comes off.
    pub banks: u32,
    /// The third star goes to a shot that passes through here on its way into the pot.
    pub star: Spot,
    /// The tilt that # turns the cannon to. It leaves the player to find the power.
    pub hint: i32,
    /// Everything else in the room.
    pub pieces: &'static [Piece],
}

/// Something in a room. One with a [`Facing`] has the middle of its base at its spot.
#[derive(Clone, Copy)]
pub enum Piece {
    /// A box of wall, from its top left to its bottom right.
    Block(Spot, Spot),
    /// Wall with any outline.
    Slope(&'static [Spot]),
    /// A round post, with its radius.
    Peg(Spot, i32),
    /// Throws the ball.
    Spring(Spot, Facing),
    /// So many teeth, which burst the ball.
    Spikes(Spot, Facing, i32),
    /// Takes the ball's speed and drifts away. It is back for the next shot.
    Balloon(Spot),
    /// A pane with two corners. It turns the ball once, and then stays broken.
    Glass(Spot, Spot),
    /// Blows the ball along, for so many pixels.
    Fan(Spot, Facing, i32),
    /// Two holes. A ball that enters either comes out of the other.
    Warp(Spot, Spot),
}

/// The way that a piece points. As a number, it is quarter turns clockwise from up.
#[derive(Clone, Copy)]
pub enum Facing {
    /// From a floor.
    Up,
    /// From a left wall.
    Right,
    /// From a ceiling.
    Down,
    /// From a right wall.
    Left,
}

impl Level {
    /// What the barrel turns about, and where the ball starts.
    pub fn pivot(&self) -> Point {
        Point::from(self.cannon) - (0, 4)
    }

    /// A gentle lob towards the middle of the room.
    pub fn first_aim(&self) -> Aim {
        let tilt = if self.cannon.0 <= WIDTH / 2 { 15 } else { -15 };
        Aim { tilt, power: 3 }
    }
}

impl Facing {
    /// The pixel that is `out` in front of `base`, and `across` to the right of that.
    pub fn place(self, base: Spot, across: i32, out: i32) -> Point {
        Point::from(base)
            + match self {
                Self::Up => (across, -out),
                Self::Right => (out, across),
                Self::Down => (-across, out),
                Self::Left => (-out, -across),
            }
    }
}
