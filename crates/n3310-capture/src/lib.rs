//! PNG and GIF files of n3310 games, for `n3310 capture`, the debug keys and the test harness,
//! and the one way in which the command and the desktop replace a file.

mod file;
mod gif_frame;
mod gif_writer;
mod image;
mod steadier;

pub use file::{draft_file, replace_file};
pub use gif_writer::GifWriter;
pub use image::{Image, Rgb};
pub use steadier::Steadier;
