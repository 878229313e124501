//! PNG and GIF files of n3310 games, for `n3310 capture`, the debug keys and the test harness.

mod gif_frame;
mod gif_writer;
mod image;
mod steadier;

pub use gif_writer::GifWriter;
pub use image::{Image, Rgb};
pub use steadier::Steadier;
