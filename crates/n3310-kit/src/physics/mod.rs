//! Circles that bounce.
