//! The include macros of n3310.
