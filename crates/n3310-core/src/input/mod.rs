//! The keypad, and commands that give its keys a game's own names.

mod check;
mod commands;
mod key;
mod keypad;
mod keys;

pub use check::{Check, Trigger};
pub use commands::{Commands, Controls, TableFull};
pub use key::Key;
pub use keypad::Keypad;
pub use keys::{Keys, KeysIter};
