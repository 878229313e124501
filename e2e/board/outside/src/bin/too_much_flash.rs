//! It would fit the Pico's 2 MB, but only by running into the save area.
#![no_std]
#![no_main]

#[unsafe(no_mangle)]
#[used]
static ASSETS: [u8; 1960 * 1024] = [1; _];

n3310::main!(outside::Dot);
