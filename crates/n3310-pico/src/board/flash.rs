//! The save area, written through the boot ROM.

use super::{
    Pico,
    chip::{FLASH_SET_UP, hal::rom_data},
};
use core::{mem, slice};
use n3310_firmware::{Flash, PAGE_BYTES, SECTOR_BYTES};

const FLASH_START: usize = 0x1000_0000;
const SAVE_AREA_BYTES: usize = 128 * 1024;
/// The ROM wants to know of a larger erase that it may use, though one sector never needs it.
const BLOCK_BYTES: u32 = 64 * 1024;
const BLOCK_ERASE_COMMAND: u8 = 0xd8;

// SAFETY: the linker script defines it.
unsafe extern "C" {
    static _saves_start: u8;
}

/// Everything that a write calls, looked up beforehand because the look-up runs from flash.
struct Routines {
    connect: unsafe extern "C" fn(),
    unmap: unsafe extern "C" fn(),
    erase: unsafe extern "C" fn(u32, usize, u32, u8),
    program: unsafe extern "C" fn(u32, *const u8, usize),
    flush_cache: unsafe extern "C" fn(),
    map: unsafe extern "C" fn(),
}

fn save_area_start() -> usize {
    (&raw const _saves_start).addr()
}

impl<W> Flash for Pico<W> {
    fn save_area(&self) -> &[u8] {
        // SAFETY: the area is mapped, and changes only through `&mut self`.
        unsafe { slice::from_raw_parts(save_area_start() as *const u8, SAVE_AREA_BYTES) }
    }

    fn erase_sector(&mut self, offset: usize) {
        write(offset, None);
    }

    fn program_page(&mut self, offset: usize, bytes: &[u8; PAGE_BYTES]) {
        // The caller's bytes might themselves be in flash.
        write(offset, Some(&{ *bytes }));
    }
}

/// Programs a page, or with none erases a sector.
#[inline(never)]
fn write(offset: usize, page: Option<&[u8; PAGE_BYTES]>) {
    assert!(offset < SAVE_AREA_BYTES, "not a save");
    // SAFETY: the chip keeps this code there.
    let set_up = unsafe { FLASH_SET_UP.read() };
    let routines = Routines {
        connect: rom_data::connect_internal_flash::ptr(),
        unmap: rom_data::flash_exit_xip::ptr(),
        erase: rom_data::flash_range_erase::ptr(),
        program: rom_data::flash_range_program::ptr(),
        flush_cache: rom_data::flash_flush_cache::ptr(),
        // SAFETY: the copy is a function that runs anywhere; the low bit marks Thumb code.
        map: unsafe {
            mem::transmute::<*const u32, unsafe extern "C" fn()>(set_up.as_ptr().byte_add(1))
        },
    };
    let address = (save_area_start() - FLASH_START + offset) as u32;
    // SAFETY: interrupts are masked, the other core never starts, and no DMA is under way.
    cortex_m::interrupt::free(|_| unsafe { write_from_ram(&routines, address, page) });
}

/// # Safety
///
/// Nothing else may read flash meanwhile.
#[inline(never)]
#[unsafe(link_section = ".data.n3310_write_flash")]
unsafe fn write_from_ram(routines: &Routines, address: u32, page: Option<&[u8; PAGE_BYTES]>) {
    // SAFETY: this is the order that the datasheet gives, and all of it runs from ROM or RAM.
    unsafe {
        (routines.connect)();
        (routines.unmap)();
        match page {
            Some(page) => (routines.program)(address, page as *const u8, PAGE_BYTES),
            None => (routines.erase)(address, SECTOR_BYTES, BLOCK_BYTES, BLOCK_ERASE_COMMAND),
        }
        (routines.flush_cache)();
        (routines.map)();
    }
}
