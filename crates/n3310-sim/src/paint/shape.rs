use super::{Area, Color, Position, Space};
use crate::render::{Placement, Quad};

/// A rectangle that can be rounded as far as an ellipse, bent, shaded and blurred. It is white
/// until it is given a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    center: Position,
    half_size: [f32; 2],
    /// Points along the shape's x axis, and stretches the shape by its own length at both ends.
    axis: Position,
    /// The horizontal and vertical radius of the top corners, then of the bottom ones.
    corners: [f32; 4],
    taper: f32,
    bend: f32,
    outline: f32,
    blur: f32,
    bevel: f32,
    colors: [Color; 2],
}

impl Shape {
    /// A rectangle.
    pub const fn rect(area: Area) -> Self {
        Self {
            center: area.center(),
            half_size: [area.width / 2.0, area.height / 2.0],
            axis: Placement::LEVEL,
            corners: [0.0; 4],
            taper: 0.0,
            bend: 0.0,
            outline: 0.0,
            blur: 0.0,
            bevel: 0.0,
            colors: [Color::WHITE; 2],
        }
    }

    /// The ellipse that fits in `area`.
    pub const fn ellipse(area: Area) -> Self {
        let radii = [area.width / 2.0, area.height / 2.0];
        Self::rect(area).corners(radii, radii)
    }

    /// A circle.
    pub const fn circle(center: Position, radius: f32) -> Self {
        Self::ellipse(Area::around(center, 2.0 * radius, 2.0 * radius))
    }

    pub(super) fn line(from: Position, to: Position, width: f32) -> Self {
        let dot = Self::circle((from + to) * 0.5, width / 2.0);
        let axis = dot.axis + (to - from) * 0.5;
        Self { axis, ..dot }
    }

    /// Rounds all four corners.
    pub const fn rounded(self, radius: f32) -> Self {
        self.corners([radius; 2], [radius; 2])
    }

    /// Makes the `top` and the `bottom` corners elliptical: each has a horizontal and a vertical
    /// radius.
    pub const fn corners(mut self, top: [f32; 2], bottom: [f32; 2]) -> Self {
        self.corners = [top[0], top[1], bottom[0], bottom[1]];
        self
    }

    /// Narrows the bottom and widens the top, each by this fraction of the width.
    pub const fn taper(mut self, fraction: f32) -> Self {
        self.taper = fraction;
        self
    }

    /// Lifts the left and right ends by `lift`, as in a smile.
    pub const fn bend(mut self, lift: f32) -> Self {
        self.bend = lift;
        self
    }

    /// Turns the shape about its centre until it falls by `slope` for each unit to the right.
    pub const fn tilt(mut self, slope: f32) -> Self {
        self.axis.y = slope * Placement::LEVEL.x;
        self
    }

    /// Moves the shape.
    pub const fn offset(mut self, by: Position) -> Self {
        self.center = Position::new(self.center.x + by.x, self.center.y + by.y);
        self
    }

    /// Fills with one colour.
    pub const fn color(self, color: Color) -> Self {
        self.gradient(color, color)
    }

    /// Fills with a blend from top to bottom.
    pub const fn gradient(mut self, top: Color, bottom: Color) -> Self {
        self.colors = [top, bottom];
        self
    }

    /// Draws only a border of this width, inside the edge.
    pub const fn outline(mut self, width: f32) -> Self {
        self.outline = width;
        self
    }

    /// Fades the edge out over this distance on each side, for shadows and glows.
    pub const fn blur(mut self, distance: f32) -> Self {
        self.blur = distance;
        self
    }

    /// Lights a rim of this width from above. A negative width makes the shape look sunk in.
    pub const fn bevel(mut self, width: f32) -> Self {
        self.bevel = width;
        self
    }

    /// The inputs of `shape.frag`.
    pub(super) fn quad(&self, space: Space) -> Quad {
        let scale = space.scale;
        let (bend, blur) = (self.bend * scale, self.blur * scale);
        let half_size = self.half_size.map(|half| half * scale);
        let warp = bend.abs() + self.taper.abs() * half_size[0];
        let placement = Placement {
            center: space.to_window(self.center),
            axis: self.axis * scale,
            half_size,
            padding: warp + blur + 1.5,
        };
        placement.quad([
            self.corners.map(|radius| radius * scale),
            [self.taper, bend, 0.0, 0.0],
            [self.outline * scale, blur, self.bevel * scale, 0.0],
            self.colors[0].channels(),
            self.colors[1].channels(),
        ])
    }
}
