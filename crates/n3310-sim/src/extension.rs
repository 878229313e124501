//! Code that runs beside a game on the desktop and the web, and draws around its LCD.
//!
//! An extension cannot reach the game except by pressing keys, so replays stay exact.
//!
//! ```
//! # use n3310_core::input::Key;
//! # use n3310_sim::extension::*;
//! /// A round button in the window's corner that presses 5.
//! struct FireButton;
//!
//! const BUTTON: Area = Area::new(16.0, 16.0, 96.0, 96.0);
//!
//! impl Extension for FireButton {
//!     fn pointer(&mut self, pointer: Pointer, host: &mut Host) {
//!         if pointer.phase != Phase::Released && BUTTON.contains(pointer.position) {
//!             host.press(Key::Five);
//!         } else {
//!             host.release(Key::Five);
//!         }
//!     }
//!
//!     fn draw(&self, _host: &Host, painter: &mut Painter) {
//!         painter.shape(&Shape::ellipse(BUTTON).color(Color::hex(0xc0392b)));
//!     }
//! }
//! ```

mod host;

pub use host::{Host, Statistics};

pub use crate::debug_overlay::DebugOverlay;
pub use crate::paint::{Area, Color, Painter, Position, Shape, Space};

/// The hooks of an extension. Each does nothing unless it is implemented.
#[allow(unused_variables)]
pub trait Extension {
    /// Runs once, before the game's first frame.
    fn setup(&mut self, host: &mut Host) {}

    /// Runs after each of the game's frames.
    fn update(&mut self, host: &mut Host) {}

    /// Takes a press, drag or release of the mouse or a finger.
    fn pointer(&mut self, pointer: Pointer, host: &mut Host) {}

    /// Takes a press of F1 to F12. Returning `true` keeps it from later extensions, the host and
    /// the browser.
    fn function_key(&mut self, number: u8, host: &mut Host) -> bool {
        false
    }

    /// Takes a line that the game logged.
    fn log(&mut self, line: &str) {}

    /// An area of [`Host::lcd_space`] that must stay in the window. The LCD shrinks and moves to
    /// make room.
    fn bounds(&self, host: &Host) -> Option<Area> {
        None
    }

    /// Draws behind the LCD.
    fn draw_behind(&self, host: &Host, painter: &mut Painter) {}

    /// Draws over the LCD. The window is redrawn only when what is drawn changes.
    fn draw(&self, host: &Host, painter: &mut Painter) {}
}

/// The mouse while its main button is down, or one finger.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pointer {
    /// A number below [`Pointer::SLOTS`] that is this pointer's from its press to its release.
    pub slot: usize,
    /// What just happened.
    pub phase: Phase,
    /// Where it is, in the window's physical pixels.
    pub position: Position,
}

impl Pointer {
    /// How many pointers can be down at once.
    pub const SLOTS: usize = 10;
}

/// What a pointer did. Every press is followed by a release, also when focus is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It went down.
    Pressed,
    /// It moved while down.
    Moved,
    /// It went up.
    Released,
}
