//! The save area, written by sending commands to the flash chip through FlexSPI.
//!
//! Code runs from RAM on this board, but constants are in flash: nothing here may use a table.

use super::Teensy40;
use core::slice;
use n3310_firmware::{Flash, PAGE_BYTES, SECTOR_BYTES};
use teensy4_bsp::ral::{flexspi, modify_reg, read_reg, write_reg};

const FLASH_START: usize = 0x6000_0000;
/// The sector after these holds the board's recovery program.
const SAVE_AREA_BYTES: usize = 15 * SECTOR_BYTES;

// The flash chip's commands.
const PROGRAM_PAGE: u32 = 0x02;
const READ_STATUS: u32 = 0x05;
const ENABLE_WRITING: u32 = 0x06;
const ERASE_SECTOR: u32 = 0x20;
const STATUS_BUSY: u32 = 1;

// FlexSPI's instructions on one data line: an operation from bit 10, and an operand.
const SEND_COMMAND: u32 = 0x01 << 10;
const SEND_ADDRESS: u32 = 0x02 << 10 | 24;
const SEND_DATA: u32 = 0x08 << 10 | 1;
const RECEIVE_DATA: u32 = 0x09 << 10 | 1;
const STOP: u32 = 0;

/// The last of sixteen, which the boot ROM does not use.
const SEQUENCE: usize = 15;
const TABLE_KEY: u32 = 0x5af0_5af0;
/// What the transmit FIFO takes at a time.
const BURST_BYTES: usize = 8;

// SAFETY: the linker script defines it.
unsafe extern "C" {
    static _saves_start: u8;
}

fn save_area_start() -> usize {
    (&raw const _saves_start).addr()
}

impl Flash for Teensy40 {
    fn save_area(&self) -> &[u8] {
        let start = save_area_start() as *const u8;
        // SAFETY: the area is mapped, and changes only through `&mut self`.
        unsafe { slice::from_raw_parts(start, SAVE_AREA_BYTES) }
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
fn write(offset: usize, page: Option<&[u8; PAGE_BYTES]>) {
    assert!(offset < SAVE_AREA_BYTES);
    let address = save_area_start() - FLASH_START + offset;
    cortex_m::interrupt::free(|_| {
        // SAFETY: only this module uses it, with interrupts masked.
        let bus = Bus(unsafe { flexspi::FLEXSPI1::instance() });
        bus.begin(ENABLE_WRITING, STOP, STOP, 0, 0);
        bus.finish();
        match page {
            Some(page) => {
                bus.begin(PROGRAM_PAGE, SEND_ADDRESS, SEND_DATA, address, PAGE_BYTES);
                bus.send(page);
            }
            None => bus.begin(ERASE_SECTOR, SEND_ADDRESS, STOP, address, 0),
        }
        bus.finish();
        while bus.status() & STATUS_BUSY != 0 {}
        bus.forget_reads();
    });
    // SAFETY: it only writes back and drops cache lines.
    let mut system = unsafe { cortex_m::Peripherals::steal() }.SCB;
    system.clean_invalidate_dcache_by_address(FLASH_START + address, SECTOR_BYTES);
}

struct Bus(flexspi::FLEXSPI1);

impl Bus {
    /// Starts a command that is followed by up to two instructions.
    fn begin(&self, command: u32, second: u32, third: u32, address: usize, data_bytes: usize) {
        write_reg!(flexspi, self.0, LUTKEY, TABLE_KEY);
        write_reg!(flexspi, self.0, LUTCR, UNLOCK: 1);
        write_reg!(
            flexspi,
            self.0,
            LUT[SEQUENCE * 4],
            SEND_COMMAND | command | second << 16
        );
        write_reg!(flexspi, self.0, LUT[SEQUENCE * 4 + 1], third | STOP << 16);
        write_reg!(flexspi, self.0, IPTXFCR, CLRIPTXF: 1);
        write_reg!(flexspi, self.0, IPRXFCR, CLRIPRXF: 1);
        write_reg!(flexspi, self.0, IPCR0, address as u32);
        write_reg!(flexspi, self.0, IPCR1, ISEQID: SEQUENCE as u32, IDATSZ: data_bytes as u32);
        write_reg!(flexspi, self.0, INTR, IPCMDDONE: 1);
        write_reg!(flexspi, self.0, IPCMD, TRG: 1);
    }

    fn send(&self, page: &[u8; PAGE_BYTES]) {
        for &burst in page.as_chunks::<BURST_BYTES>().0 {
            while read_reg!(flexspi, self.0, INTR, IPTXWE == 0) {}
            let burst = u64::from_le_bytes(burst);
            write_reg!(flexspi, self.0, TFDR[0], burst as u32);
            write_reg!(flexspi, self.0, TFDR[1], (burst >> 32) as u32);
            write_reg!(flexspi, self.0, INTR, IPTXWE: 1);
        }
    }

    fn finish(&self) {
        while read_reg!(flexspi, self.0, INTR, IPCMDDONE == 0) {}
    }

    fn status(&self) -> u32 {
        self.begin(READ_STATUS, RECEIVE_DATA, STOP, 0, 1);
        self.finish();
        read_reg!(flexspi, self.0, RFDR[0])
    }

    /// Empties the buffers that hold what flash used to contain.
    fn forget_reads(&self) {
        modify_reg!(flexspi, self.0, MCR0, SWRESET: 1);
        while read_reg!(flexspi, self.0, MCR0, SWRESET == 1) {}
    }
}
