//! Snake.
#![no_std]
