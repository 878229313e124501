//! Starts a game on the web.
