//! Runs an n3310 game on any chip that implements its Board trait.
#![no_std]
