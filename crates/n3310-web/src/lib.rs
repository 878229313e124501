//! Runs an n3310 game in a browser.
#![no_std]
