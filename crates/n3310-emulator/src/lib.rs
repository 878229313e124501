//! Runs n3310 firmware on an emulated Raspberry Pi Pico.
