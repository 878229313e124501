//! The screens around the game itself.

mod chapter_card;
mod ending;
mod level_list;
mod title;

pub use chapter_card::ChapterCard;
pub use ending::Ending;
pub use level_list::LevelList;
pub use title::Title;
