//! Drawing, checked pixel by pixel against the plain definitions in `reference`.

mod canvas;
#[cfg(feature = "embedded-graphics")]
mod embedded;
mod extremes;
mod paints;
mod pictures;
mod reference;
mod shapes;
mod sprites;
mod stage;
mod text;
mod tiles;
