//! Values that outlast a run. See [`Phone::save`](crate::Phone::save) and [`saved!`](crate::saved).

pub(crate) mod record;
pub(crate) mod slot;
mod value;

pub(crate) use slot::{SaveData, Slot};
pub use value::{Reader, Saved, Writer};

/// The most that a game can save.
pub const MAX_SAVE_BYTES: usize = 1024;
