use core::ops::{Add, Mul, Sub};

/// A place or an offset: `x` to the right and `y` down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    /// The distance to the right.
    pub x: f32,
    /// The distance down.
    pub y: f32,
}

impl Position {
    /// The position `x` to the right and `y` down.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

impl Add for Position {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Position {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Position {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The distance from the left edge to the right.
    pub width: f32,
    /// The distance from the top edge to the bottom.
    pub height: f32,
}

impl Area {
    /// The area with this top left corner and size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The area with this centre and size.
    pub const fn around(center: Position, width: f32, height: f32) -> Self {
        let (x, y) = (center.x - width / 2.0, center.y - height / 2.0);
        Self::new(x, y, width, height)
    }

    /// The middle of the area.
    pub const fn center(self) -> Position {
        Position::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Whether `position` lies inside. The right and bottom edges are outside.
    pub fn contains(self, position: Position) -> bool {
        (self.x..self.x + self.width).contains(&position.x)
            && (self.y..self.y + self.height).contains(&position.y)
    }

    /// The smallest area that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self::new(x, y, right - x, bottom - y)
    }
}

/// A system of coordinates laid over the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    /// Where (0, 0) lies in the window.
    pub origin: Position,
    /// How many of the window's pixels make one unit.
    pub scale: f32,
}

impl Space {
    /// The window's own physical pixels, from its top left corner.
    pub const WINDOW: Self = Self::scaled(1.0);

    /// The window's space with a larger unit.
    pub const fn scaled(scale: f32) -> Self {
        let origin = Position::new(0.0, 0.0);
        Self { origin, scale }
    }

    /// Where a position of this space lies in the window.
    pub fn to_window(self, position: Position) -> Position {
        self.origin + position * self.scale
    }

    /// Where a position of the window, such as a pointer's, lies in this space.
    pub fn locate(self, in_window: Position) -> Position {
        (in_window - self.origin) * (1.0 / self.scale)
    }
}
