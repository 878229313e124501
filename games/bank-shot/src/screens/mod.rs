//! The screens around the game itself.

mod ending;
mod level_list;
mod title;

pub use ending::Ending;
pub use level_list::LevelList;
pub use title::Title;
