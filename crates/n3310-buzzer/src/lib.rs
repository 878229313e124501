//! The sound of the 3310's buzzer, for n3310 on the desktop and the web.
#![no_std]
