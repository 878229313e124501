//! End-to-end tests on the emulated board.
