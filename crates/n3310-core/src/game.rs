use crate::graphics::Canvas;
use crate::{Config, Phone, Result};

/// A game: its state, and the three things that the engine asks of it.
///
/// Keep all state in `self` and take all chance from [`Phone::random`]. The same keys then give
/// the same game on every platform, which is what replays and `n3310 verify` rest on.
///
/// ```
/// # use n3310_core::{Config, Game, Phone, Result, graphics::prelude::*, input::Key};
/// struct Counter(u32);
///
/// impl Game for Counter {
///     const CONFIG: Config = Config::new("Counter");
///
///     fn setup(phone: &mut Phone) -> Self {
///         Counter(phone.load().unwrap_or(0))
///     }
///
///     fn update(&mut self, phone: &mut Phone) -> Result {
///         if phone.keypad().pressed(Key::Five) {
///             self.0 += 1;
///             phone.save(&self.0);
///         }
///         Ok(())
///     }
///
///     fn draw(&self, canvas: &mut Canvas) -> Result {
///         canvas.text(text!("{} presses", self.0), (2, 2));
///         Ok(())
///     }
/// }
/// # let mut phone = Phone::for_test();
/// # let mut game = Counter::setup(&mut phone);
/// # phone.next_frame(Key::Five);
/// # game.update(&mut phone).unwrap();
/// # assert_eq!(Counter::setup(&mut phone).0, 1);
/// ```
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
