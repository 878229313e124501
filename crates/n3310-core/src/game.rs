use crate::graphics::Canvas;
use crate::{Config, Phone, Result};

/// A game: its state, and the three things that the engine asks of it.
///
/// Keep all state in `self` and take all chance from [`Phone::random`]. The same keys then give
/// the same game on every platform, which is what replays and `n3310 verify` rest on.
pub trait Game: Sized + 'static {
    /// The title, frame rate and other fixed settings.
    const CONFIG: Config;

    /// Makes the starting state.
    fn setup(phone: &mut Phone) -> Self;

    /// Moves on by one frame. An error stops the game and shows on the LCD.
    fn update(&mut self, phone: &mut Phone) -> Result;

    /// Draws the current state on a cleared canvas. The engine skips it for frames that nobody
    /// would see.
    fn draw(&self, canvas: &mut Canvas) -> Result;
}
