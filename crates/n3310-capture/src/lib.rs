//! PNG and GIF files of n3310 games.
