//! Empty functions at which `n3310 verify` and `n3310 profile` stop the shipped image, to read or
//! overwrite the record that each is given. They are in assembly so that the compiler can neither
//! remove them nor assume that the record is unchanged.
#![allow(unsafe_code)]

use n3310_core::{
    Picture,
    runtime::{Input, Output, Start},
};

macro_rules! markers {
    ($(fn $name:ident($($record:ty),*);)*) => {$(
        #[unsafe(naked)]
        #[unsafe(no_mangle)]
        pub extern "C" fn $name($(_: $record),*) {
            core::arch::naked_asm!("bx lr")
        }
    )*};
}

markers! {
    fn n3310_before_setup(&mut Start);
    fn n3310_before_update(&mut Input);
    fn n3310_after_update();
    fn n3310_before_draw();
    fn n3310_after_draw();
    fn n3310_after_frame(&Output, &Picture);
    fn n3310_after_crash(*const u8, usize);
}
