//! The built-in fonts. Each is proportional, with digits of equal width so that scores stand still,
//! and is linked only into games that use it.

mod bold;
mod medium;
mod small;

pub use bold::BOLD;
pub use medium::MEDIUM;
pub use small::SMALL;
