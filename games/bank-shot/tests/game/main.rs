//! Bank Shot's tests, in one program so that they link once.

mod levels;
mod play;
mod player;
mod search;
