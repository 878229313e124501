//! The small module that a page runs to unpack its game. This is a crate of its own, which `rustc`
//! compiles beside copies of the two files below.
#![no_std]

mod coder;
mod model;

use core::mem::MaybeUninit;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn read() -> u8;
}

static mut STATE: MaybeUninit<(coder::Coder, u32)> = MaybeUninit::zeroed();

#[unsafe(no_mangle)]
extern "C" fn unpack() -> u8 {
    // SAFETY: all zeros is the starting state, and there is one thread.
    let (coder, window) = unsafe { (*&raw mut STATE).assume_init_mut() };
    coder.unpack(window, || read())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
