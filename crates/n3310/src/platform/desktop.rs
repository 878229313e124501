//! Starts a game on the desktop.
