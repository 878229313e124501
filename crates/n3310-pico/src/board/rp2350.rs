//! What is particular to the Pico 2's chip.

use super::registers;
use hal::{
    block::ImageDef,
    pac::{self, interrupt},
    reboot::{RebootArch, RebootKind, reboot},
};
pub use rp235x_hal as hal;

pub const SYSTEM_HZ: u32 = 150_000_000;
pub const ALARM_INTERRUPT: pac::Interrupt = pac::Interrupt::TIMER0_IRQ_0;
/// Boot RAM, where the boot ROM leaves a function that maps the flash again after a write.
pub const FLASH_SET_UP: *const [u32; 64] = 0x400e_0000 as _;

#[used]
#[unsafe(link_section = ".start_block")]
static IMAGE_DESCRIPTION: ImageDef = ImageDef::secure_exe();

#[interrupt]
fn TIMER0_IRQ_0() {
    n3310_firmware::on_alarm();
}

pub fn timer() -> pac::TIMER0 {
    registers!(TIMER0)
}

pub fn start_timer() {
    super::release!(timer0);
}

pub fn enter_boot_loader() {
    let drive_and_picoboot = RebootKind::BootSel {
        picoboot_disabled: false,
        msd_disabled: false,
    };
    reboot(drive_and_picoboot, RebootArch::Normal);
}

#[cfg(feature = "usb-log")]
pub fn usb_registers() -> (pac::USB, pac::USB_DPRAM) {
    (registers!(USB), registers!(USB_DPRAM))
}
