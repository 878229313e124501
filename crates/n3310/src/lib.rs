//! A game engine for the Nokia 3310: 84x48 one-bit pixels, one buzzer voice and a keypad. One
//! source runs on the desktop, in a browser and as firmware, frame for frame the same.
//!
//! A game is a `#![no_std]` library that implements [`Game`], and a `main.rs` that calls [`main!`].
//!
//! ```
//! use n3310::prelude::*;
//!
//! pub struct Dot {
//!     x: i32,
//! }
//!
//! impl Game for Dot {
//!     const CONFIG: Config = Config::new("Dot");
//!
//!     fn setup(_phone: &mut Phone) -> Self {
//!         Dot { x: 40 }
//!     }
//!
//!     fn update(&mut self, phone: &mut Phone) -> Result {
//!         self.x += phone.keypad().axis(Key::Four, Key::Six);
//!         if phone.keypad().pressed(Key::Five) {
//!             phone.sound().beep(Pitch::A5, 100);
//!         }
//!         Ok(())
//!     }
//!
//!     fn draw(&self, canvas: &mut Canvas) -> Result {
//!         canvas.fill(Rect::new(self.x, 22, 5, 4), Ink);
//!         Ok(())
//!     }
//! }
//! ```
#![no_std]

#[doc(hidden)]
pub mod platform {
    #[cfg(not(any(target_os = "none", target_family = "wasm")))]
    pub mod desktop;
    #[cfg(target_os = "none")]
    pub mod firmware;
    #[cfg(target_family = "wasm")]
    pub mod web;
}

pub use n3310_core::*;
#[cfg(feature = "kit")]
pub use n3310_kit as kit;
pub use n3310_macros::{include_font, include_map, include_sound, include_sprite};
#[cfg(not(target_os = "none"))]
pub use n3310_sim::extension;
#[cfg(all(
    feature = "testing",
    not(any(target_os = "none", target_family = "wasm"))
))]
pub use n3310_testing as testing;
#[cfg(target_os = "none")]
pub use platform::firmware;

/// What most games need: `use n3310::prelude::*;`.
pub mod prelude {
    pub use n3310_core::config::{Button, ButtonMap, Palette};
    pub use n3310_core::graphics::prelude::*;
    pub use n3310_core::input::{Commands, Controls, Key, Keypad, Keys};
    pub use n3310_core::map::prelude::*;
    pub use n3310_core::math::*;
    pub use n3310_core::phone::{Backlight, Battery};
    pub use n3310_core::sound::{Note, Pitch, Playable, Slide, Sound, Ticket, Tune};
    pub use n3310_core::{Config, Error, Game, HEIGHT, Phone, Random, Result, WIDTH, saved, tune};
    pub use n3310_macros::{include_font, include_map, include_sound, include_sprite};
}

/// Makes a program of a [`Game`], for whichever platform it is compiled for. A game's whole
/// `main.rs` is:
///
/// ```text
/// #![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]
/// n3310::main!(hop::Hop);
/// ```
///
/// These may follow, in this order. Each is compiled only for the targets that use it.
///
/// | Argument | For | Means |
/// |---|---|---|
/// | `board = MyBoard` | firmware | a type that replaces the wiring of `--board` |
/// | `firmware_extensions = [a, b]` | firmware | values with setup and update hooks |
/// | `extensions = [a, b]` | desktop, web | values that draw around the LCD and press keys |
#[macro_export]
macro_rules! main {
    (
        $game:ty
        $(, board = $board:ty)?
        $(, firmware_extensions = [$($firmware_extension:expr),* $(,)?])?
        $(, extensions = [$($extension:expr),* $(,)?])?
        $(,)?
    ) => {
        #[cfg(target_os = "none")]
        $crate::__firmware_main!($game, board = [$($board)?], extensions = [$($($firmware_extension),*)?]);
        #[cfg(target_family = "wasm")]
        $crate::__web_main!($game, extensions = [$($($extension),*)?]);
        #[cfg(not(any(target_os = "none", target_family = "wasm")))]
        $crate::__desktop_main!($game, extensions = [$($($extension),*)?]);
    };
}
