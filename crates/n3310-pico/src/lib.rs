//! The Raspberry Pi Pico and Pico 2 boards for n3310.
#![no_std]
