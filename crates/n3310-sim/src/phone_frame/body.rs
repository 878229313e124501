//! The phone's shell, in the LCD's space.

use crate::extension::{Area, Color, Painter, Position, Shape};

pub(super) const SHADOW: Color = Color::hex(0x05070d);

/// One way to arrange the screen and the keys.
pub(super) struct Body {
    /// What must stay inside the window.
    pub bounds: Area,
    case: Shape,
    /// The dark panel that holds the glass, and the silver trim around it.
    panel: Shape,
    trim: Shape,
    /// The height of the earpiece's row of holes.
    earpiece: f32,
    /// The middles of the Menu key and of the 2 key.
    pub menu_key: Position,
    pub two_key: Position,
}

/// A portrait game's glass reaches this much further up and down, and as much less to the sides.
const PORTRAIT_GROWTH: f32 = 12.0;

/// The arrangements from the best looking down, for a landscape game and for a portrait one.
pub(super) static BODIES: [[Body; 3]; 2] = [Body::all(0.0), Body::all(PORTRAIT_GROWTH)];

/// An area that is symmetrical about the LCD's upright centre line.
const fn centered(half_width: f32, top: f32, bottom: f32) -> Area {
    Area::new(-half_width, top, 2.0 * half_width, bottom - top)
}

impl Body {
    const fn all(growth: f32) -> [Self; 3] {
        [
            Self::tall(growth),
            Self::wide(growth),
            Self::close_up(growth),
        ]
    }

    /// The phone as it is held.
    const fn tall(growth: f32) -> Self {
        let case = centered(62.5, -85.0 - growth, 197.0 + growth);
        let panel = centered(52.0, -66.0 - growth, 48.0 + growth);
        let trim = centered(56.5, -70.0 - growth, 90.0 + growth);
        Self {
            bounds: centered(65.0, -88.0 - growth, 200.0 + growth),
            case: Shape::rect(case)
                .corners([46.0, 40.0], [50.0, 44.0])
                .taper(0.035),
            panel: Shape::rect(panel).corners([36.0, 24.0], [30.0, 13.0]),
            trim: Shape::rect(trim).corners([40.0, 28.0], [48.0, 50.0]),
            earpiece: -53.0 - growth,
            menu_key: Position::new(0.0, 58.0 + growth),
            two_key: Position::new(0.0, 106.0 + growth),
        }
    }

    /// The tall phone without the ends of its case, which leaves more of a small screen to the keys.
    const fn close_up(growth: f32) -> Self {
        Self {
            bounds: centered(58.0, -39.0 - growth, 182.0 + growth),
            ..Self::tall(growth)
        }
    }

    /// The same parts side by side, for low windows.
    const fn wide(growth: f32) -> Self {
        let (left, top) = (-69.0 + growth, -69.0 - growth / 2.0);
        let case = Area::new(left, top, 262.0 - 2.0 * growth, -2.0 * top);
        let panel = centered(53.0 - growth, -52.0 - growth, 48.0 + growth);
        let trim = centered(58.0 - growth, -56.5 - growth, 55.0 + growth);
        Self {
            bounds: Area::around(case.center(), case.width + 6.0, case.height + 6.0),
            case: Shape::rect(case).rounded(36.0),
            panel: Shape::rect(panel).corners([26.0, 18.0], [22.0, 14.0]),
            trim: Shape::rect(trim).corners([31.0, 23.0], [28.0, 22.0]),
            earpiece: -43.5 - growth,
            menu_key: Position::new(124.0 - growth, -54.5),
            two_key: Position::new(124.0 - growth, -12.5),
        }
    }

    pub fn draw(&self, painter: &mut Painter) {
        let shadow = |shape: Shape, distance: f32| {
            let moved = shape.offset(Position::new(0.2, 0.6) * distance);
            moved.blur(distance).color(SHADOW.opacity(170))
        };
        let plastic = |shape: Shape, top: u32, bottom: u32, bevel: f32| {
            shape
                .gradient(Color::hex(top), Color::hex(bottom))
                .bevel(bevel)
        };
        painter.shape(&shadow(self.case, 7.0));
        painter.shape(&plastic(self.case, 0x33476f, 0x1e2a47, 9.0));
        painter.shape(&shadow(self.trim, 1.4));
        painter.shape(&plastic(self.trim, 0xdde1e6, 0x9aa3b0, 2.2));
        painter.shape(&plastic(self.panel, 0x1c2742, 0x141c31, -2.5));
        for hole in -2..=2_i8 {
            let center = Position::new(5.0 * f32::from(hole), self.earpiece);
            painter.shape(&plastic(
                Shape::circle(center, 1.3),
                0x020308,
                0x0a0e19,
                -0.8,
            ));
        }
    }
}
