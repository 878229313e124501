//! Tests for n3310 games, with no window.
