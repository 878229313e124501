//! What is particular to the Pico's chip.

use super::registers;
use hal::pac::{self, interrupt};
pub use rp2040_hal as hal;

pub const SYSTEM_HZ: u32 = 125_000_000;
pub const ALARM_INTERRUPT: pac::Interrupt = pac::Interrupt::TIMER_IRQ_0;
/// The second-stage loader, which also maps the flash again after a write.
pub const FLASH_SET_UP: *const [u32; 64] = 0x1000_0000 as _;

#[used]
#[unsafe(link_section = ".boot2")]
static SECOND_STAGE_LOADER: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

#[interrupt]
fn TIMER_IRQ_0() {
    // A plain rp2040js, as in Wokwi, misreads jump tables in a handler until it has branched
    // through a register.
    core::hint::black_box(n3310_firmware::on_alarm as fn())();
}

pub fn timer() -> pac::TIMER {
    registers!(TIMER)
}

pub fn start_timer() {
    super::release!(timer);
}

pub fn enter_boot_loader() {
    hal::rom_data::reset_to_usb_boot(0, 0);
}

#[cfg(feature = "usb-log")]
pub fn usb_registers() -> (pac::USBCTRL_REGS, pac::USBCTRL_DPRAM) {
    (registers!(USBCTRL_REGS), registers!(USBCTRL_DPRAM))
}
