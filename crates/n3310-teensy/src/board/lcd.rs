//! The LCD's bus: SPI that only transmits, fed by DMA.

use super::{LCD_HZ, set};
use core::{
    pin::pin,
    task::{Context, Waker},
};
use n3310_firmware::LcdMode;
use teensy4_bsp::hal::{
    dma::{channel::Channel, peripheral},
    gpio::Output,
    lpspi::{Lpspi, Transaction},
};

/// The last, to leave the first ones to extensions.
pub const DMA_CHANNEL: usize = 31;
const LONGEST_WRITE: usize = 84;

pub struct LcdBus {
    spi: Lpspi,
    channel: Channel,
    enable: Output,
    mode: Output,
}

impl LcdBus {
    pub fn new(spi: Lpspi, mut channel: Channel, enable: Output, mode: Output) -> Self {
        enable.set();
        channel.set_disable_on_completion(true);
        Self {
            spi,
            channel,
            enable,
            mode,
        }
    }

    pub fn write(&mut self, mode: LcdMode, bytes: &[u8], sleep: impl FnOnce(u32)) {
        // The transmit register takes a word for each byte.
        let mut words = [0; LONGEST_WRITE];
        for (word, &byte) in words.iter_mut().zip(bytes) {
            *word = u32::from(byte);
        }
        set(&self.mode, mode == LcdMode::Data);
        self.enable.clear();
        let mut transaction = Transaction::new(8).expect("a frame can be 8 bits");
        self.spi
            .enqueue_transaction(*transaction.set_receive_data_mask(true));
        self.transfer(&words[..bytes.len()], sleep);
        // The LCD samples D/C with a byte's last bit. A lost transfer heals by itself.
        let _ = self.spi.flush();
        self.enable.set();
    }

    fn transfer(&mut self, words: &[u32], sleep: impl FnOnce(u32)) {
        let mut transfer = pin!(peripheral::write(&mut self.channel, words, &mut self.spi));
        let mut context = Context::from_waker(Waker::noop());
        if transfer.as_mut().poll(&mut context).is_pending() {
            sleep(words.len() as u32 * 8_000_000 / LCD_HZ);
            while transfer.as_mut().poll(&mut context).is_pending() {}
        }
    }
}
