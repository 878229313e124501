//! Drawing scenes, timed in Cortex-M0+ cycles.
#![no_std]
