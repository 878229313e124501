//! A game engine for the Nokia 3310: one source for the desktop, the browser and a Raspberry Pi Pico.
#![no_std]
