//! The simulated phone that n3310's desktop and web hosts share.
#![no_std]
