//! The levels, in order: four chapters of six.

mod attic;
mod cellar;
mod glasshouse;
mod yard;

use n3310::prelude::Pattern;

use crate::rules::Level;

/// How many levels share a [`Chapter`].
pub const LEVELS_A_CHAPTER: usize = 6;

/// A part of the house.
pub struct Chapter {
    /// Up to 10 capitals.
    pub name: &'static str,
    /// What its blocks and slopes are made of.
    pub walls: Pattern,
}

/// Every chapter.
pub static CHAPTERS: [Chapter; 4] = [
    yard::CHAPTER,
    cellar::CHAPTER,
    glasshouse::CHAPTER,
    attic::CHAPTER,
];

/// Every level.
pub static LEVELS: &[Level] = [
    yard::LEVELS,
    cellar::LEVELS,
    glasshouse::LEVELS,
    attic::LEVELS,
]
.as_flattened();
