//! The levels, in order: four chapters of six.

mod attic;
mod cellar;
mod glasshouse;
mod yard;

use crate::rules::Level;

/// Levels that are drawn in the same kind of wall, and share a row in the list.
pub const LEVELS_A_CHAPTER: usize = 6;

/// Every level.
pub static LEVELS: &[Level] = [
    yard::LEVELS,
    cellar::LEVELS,
    glasshouse::LEVELS,
    attic::LEVELS,
]
.as_flattened();
