//! Files as tools write them, through the importer, to what a game would get.

mod bad_input;
mod folder;
mod fonts;
mod fuzz;
mod images;
mod maps;
mod recordings;
mod scores;
