//! The small module that a page runs to unpack its game. This is a crate of its own, which `rustc`
//! compiles beside a copy of `model.rs`.
#![no_std]

mod model;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn read() -> u8;
    safe fn write(byte: u8);
}

#[unsafe(no_mangle)]
extern "C" fn unpack(length: usize) {
    let mut histories = [0; model::HISTORIES];
    model::unpack(
        length,
        || read(),
        |byte| write(byte),
        &mut model::Model::new(&mut histories),
    );
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
