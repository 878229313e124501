//! Starts a game on a board.
