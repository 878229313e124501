//! The keys of the drawn phone.

use n3310_core::input::Key;

use super::body::{Body, SHADOW};
use crate::extension::{Area, Color, Painter, Position, Shape};

const LEGEND: Color = Color::hex(0x1b2438);
/// A finger this far from the middle of the nearest key still presses it.
const REACH: f32 = 24.0;

/// A key's place and outline.
pub(super) struct Cap {
    pub key: Key,
    center: Position,
    size: [f32; 2],
    slope: f32,
    letters: &'static str,
}

/// Every key, where `body` has it.
pub(super) fn caps(body: &Body) -> impl Iterator<Item = Cap> {
    Key::ALL.into_iter().map(|key| {
        let beside_menu = |x: f32, y: f32, size: [f32; 2], slope: f32| Cap {
            key,
            center: body.menu_key + Position::new(x, y),
            size,
            slope,
            letters: "",
        };
        match key {
            Key::Menu => beside_menu(0.0, 0.0, [44.0, 12.0], 0.0),
            Key::Clear => beside_menu(-28.0, 13.5, [25.0, 11.5], 0.5),
            Key::Down => beside_menu(15.5, 19.0, [19.0, 10.5], -0.25),
            Key::Up => beside_menu(35.5, 8.5, [19.0, 10.5], -0.8),
            _ => Cap::in_grid(key, body.two_key),
        }
    })
}

/// The key that a pointer at `position` presses.
pub(super) fn key_at(body: &Body, position: Position) -> Option<Key> {
    let mut nearest = (REACH * REACH, None);
    for cap in caps(body) {
        let Position { x, y } = cap.center - position;
        if x * x + y * y < nearest.0 {
            nearest = (x * x + y * y, Some(cap.key));
        }
    }
    nearest.1
}

impl Cap {
    fn in_grid(key: Key, two_key: Position) -> Self {
        #[rustfmt::skip]
        const LETTERS: [&str; 12] = ["", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz", "+", "_", ""];
        let grid = Key::GRID.as_flattened();
        let index = grid.iter().position(|&other| other == key).unwrap_or(0);
        let (side, row) = ((index % 3) as f32 - 1.0, (index / 3) as f32);
        // The rows smile, and draw together as the case narrows.
        let offset = Position::new(side * (38.5 - 1.3 * row), 21.5 * row - 4.5 * side * side);
        Self {
            key,
            center: two_key + offset,
            size: [31.0 - 0.6 * row, 15.0],
            slope: -0.2 * side,
            letters: LETTERS[index % 12],
        }
    }

    fn shape(&self, margin: f32) -> Shape {
        let [width, height] = self.size.map(|side| side + 2.0 * margin);
        let (top, bottom) = ([0.36 * width, 0.42 * height], [0.48 * width, 0.58 * height]);
        let area = Area::around(self.center, width, height);
        Shape::rect(area)
            .corners(top, bottom)
            .tilt(self.slope)
            .bend(0.02 * width)
    }

    /// Draws the key, with the light that leaks around it.
    pub fn draw(&self, painter: &mut Painter, light: Color, pressed: bool) {
        let (glow, top, bottom) = match pressed {
            true => (
                light.opacity(255),
                Color::hex(0xb5e8bf),
                Color::hex(0xe4ffe6),
            ),
            false => (light, Color::hex(0xf0f2f5), Color::hex(0xaab2be)),
        };
        painter.shape(&self.shape(1.2).blur(2.6).color(glow));
        painter.shape(&self.shape(0.7).color(SHADOW.opacity(210)));
        let sink = Position::new(0.0, if pressed { 0.3 } else { -0.2 });
        painter.shape(
            &self
                .shape(0.0)
                .offset(sink)
                .gradient(top, bottom)
                .bevel(2.0),
        );
        self.draw_legend(painter, self.center + sink);
    }

    fn draw_legend(&self, painter: &mut Painter, center: Position) {
        const SIGN: f32 = 6.4;
        const LETTER: f32 = 3.3;
        let mut chevron = |tip: f32| {
            for side in [-2.8, 2.8] {
                let end = center + Position::new(side, -tip);
                painter.line(center + Position::new(0.0, tip), end, 1.1, LEGEND);
            }
        };
        let sign = match self.key {
            Key::Menu => {
                let half = Position::new(10.0, 0.0);
                return painter.line(center - half, center + half, 1.6, Color::hex(0x2a8fd6));
            }
            Key::Up => return chevron(-1.4),
            Key::Down => return chevron(1.4),
            Key::Clear => "C",
            key => key.name(),
        };
        let width = SIGN + LETTER * self.letters.len() as f32;
        let corner = center - Position::new(width, SIGN + 0.6) * 0.5;
        painter.text(sign, corner, SIGN, LEGEND);
        painter.text(
            self.letters,
            corner + Position::new(SIGN, 2.4),
            LETTER,
            LEGEND,
        );
    }
}
