//! The Teensy 4.0 board for n3310.
#![no_std]
