use teensy4_bsp::ral::{self, modify_reg, read_reg, wdog, write_reg};

/// The timeout is one more than this many half seconds.
const TIMEOUT: u16 = 7;
const FEEDING_SEQUENCE: [u16; 2] = [0x5555, 0xaaaa];

fn registers() -> wdog::WDOG1 {
    // SAFETY: only this module uses the watchdog, and never from an interrupt that returns.
    unsafe { wdog::WDOG1::instance() }
}

pub fn start(clocks: &mut ral::ccm::CCM) {
    modify_reg!(ral::ccm, clocks, CCGR3, CG8: 0b11);
    let watchdog = registers();
    write_reg!(wdog, watchdog, WMCR, PDE: 0);
    // The reset and the output pin are asserted by writing 0 to their bits.
    write_reg!(wdog, watchdog, WCR, WT: TIMEOUT, SRS: 1, WDA: 1, WDE: 1);
}

pub fn feed() {
    for word in FEEDING_SEQUENCE {
        write_reg!(wdog, registers(), WSR, word);
    }
}

pub fn caused_reset() -> bool {
    read_reg!(wdog, registers(), WRSR, TOUT == 1)
}
