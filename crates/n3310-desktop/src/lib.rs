//! Runs an n3310 game in a window, in a terminal or headless.
