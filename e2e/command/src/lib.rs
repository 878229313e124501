//! End-to-end tests of the n3310 command.
