//! The LCD's bus: SPI that only transmits, fed by DMA.

use super::{
    chip::{SYSTEM_HZ, hal::pac},
    gpio::{self, Function, Pull},
    registers,
};
use crate::{Pins, pins::spi_of};
use core::sync::atomic::{Ordering, compiler_fence};
use n3310_firmware::LcdMode;

/// The last that both chips have, to leave the first ones to extensions.
const DMA_CHANNEL: u8 = 11;
const FASTEST_HZ: u32 = 4_000_000;
const CLOCK_DIVIDER: u32 = SYSTEM_HZ.div_ceil(FASTEST_HZ).next_multiple_of(2);
/// The time of one byte in 1/256 µs. The bus idles for a bit and a half after each.
const BYTE_TIME: u32 = (19 * CLOCK_DIVIDER * 256 / 2).div_ceil(SYSTEM_HZ / 1_000_000);

fn spi(pins: &Pins) -> &'static pac::spi0::RegisterBlock {
    // SAFETY: both point at registers, and only this module uses the LCD's.
    unsafe {
        match spi_of(pins.lcd_clock) {
            0 => &*pac::SPI0::PTR,
            _ => &*pac::SPI1::PTR,
        }
    }
}

#[inline(always)]
pub fn start(pins: &Pins) {
    let spi = spi(pins);
    // SAFETY: an even divider from 2 to 254, and 8 bits a byte.
    unsafe {
        spi.sspcpsr()
            .write(|clock| clock.cpsdvsr().bits(CLOCK_DIVIDER as u8));
        spi.sspcr0().write(|format| format.dss().bits(8 - 1));
    }
    spi.sspdmacr().write(|dma| dma.txdmae().set_bit());
    spi.sspcr1().write(|control| control.sse().set_bit());
    gpio::connect(pins.lcd_clock, Function::Spi, Pull::None);
    gpio::connect(pins.lcd_data, Function::Spi, Pull::None);
}

#[inline(always)]
pub fn write(pins: &Pins, mode: LcdMode, bytes: &[u8], sleep: impl FnOnce(u32)) {
    gpio::set(pins.lcd_mode, mode == LcdMode::Data);
    gpio::set(pins.lcd_enable, false);
    let dma = registers!(DMA);
    let channel = dma.ch(DMA_CHANNEL.into());
    compiler_fence(Ordering::Release);
    // SAFETY: the channel reads only `bytes`, and is done before this function returns.
    unsafe {
        channel
            .ch_read_addr()
            .write(|from| from.bits(bytes.as_ptr() as u32));
        channel
            .ch_write_addr()
            .write(|to| to.bits(spi(pins).sspdr().as_ptr() as u32));
        channel
            .ch_trans_count()
            .write(|count| count.bits(bytes.len() as u32));
        channel.ch_ctrl_trig().write(|control| {
            match spi_of(pins.lcd_clock) {
                0 => control.treq_sel().spi0_tx(),
                _ => control.treq_sel().spi1_tx(),
            };
            // A channel that is chained to itself starts no other.
            control.chain_to().bits(DMA_CHANNEL);
            control
                .data_size()
                .size_byte()
                .incr_read()
                .set_bit()
                .en()
                .set_bit()
        });
    }
    sleep((bytes.len() as u32).wrapping_mul(BYTE_TIME) >> 8);
    // The LCD samples D/C with a byte's last bit, so the FIFO must drain before anything changes.
    while channel.ch_ctrl_trig().read().busy().bit() || spi(pins).sspsr().read().bsy().bit() {}
    compiler_fence(Ordering::Acquire);
    gpio::set(pins.lcd_enable, true);
}
