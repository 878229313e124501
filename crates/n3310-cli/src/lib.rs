//! The n3310 command: build, capture and verify games.
