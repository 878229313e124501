//! The frame loop's hold on the board, and on what it shares with the timer interrupt.
#![allow(unsafe_code)]

use super::{
    cortex::{self, Shared},
    ticker::Ticker,
};
use crate::{Board, Flash, LcdMode, PAGE_BYTES, Realtime, lcd::Bus};
use n3310_core::runtime::has_come;

pub struct Hardware<B: Board> {
    pub board: &'static mut B,
    pub timer: Timer<B::Realtime>,
}

/// Safe access to the ticker from outside its interrupt.
pub struct Timer<R: 'static>(&'static Shared<Ticker<R>>);

impl<B: Board> Hardware<B> {
    /// # Safety
    ///
    /// `ticker` must have been written, and have no other user but the timer interrupt.
    pub unsafe fn new(board: &'static mut B, ticker: &'static Shared<Ticker<B::Realtime>>) -> Self {
        Self {
            board,
            timer: Timer(ticker),
        }
    }

    pub fn reset_lcd(&mut self) {
        self.board.set_lcd_reset(true);
        let released = B::Realtime::now().wrapping_add(2);
        while !has_come(released, B::Realtime::now()) {}
        self.board.set_lcd_reset(false);
    }

    /// Flash cannot be read while it is written, so no interrupt may run from it.
    fn write_flash(&mut self, write: impl FnOnce(&mut B)) {
        self.board.feed_watchdog();
        self.timer.with(|ticker| {
            ticker.pause_tone();
            write(self.board);
        });
    }
}

impl<R: Realtime> Timer<R> {
    pub fn with<T>(&mut self, action: impl FnOnce(&mut Ticker<R>) -> T) -> T {
        // SAFETY: the interrupt is masked, and `&mut self` keeps `action` from coming back here.
        cortex_m::interrupt::free(|_| action(unsafe { self.0.take().assume_init_mut() }))
    }

    #[inline(never)]
    pub fn sleep_until(&mut self, time: u32) {
        self.with(|ticker| ticker.wake_at(time));
        let has_crashed = cortex::are_interrupts_masked();
        while !has_come(time, R::now()) {
            if has_crashed {
                cortex::sleep_masked();
                self.with(Ticker::serve);
            } else {
                cortex::sleep();
            }
        }
    }

    pub fn sleep_for(&mut self, micros: u32) {
        self.sleep_until(R::now().wrapping_add(micros));
    }
}

impl<B: Board> Bus for Hardware<B> {
    #[inline(never)]
    fn write(&mut self, mode: LcdMode, bytes: &[u8]) {
        self.board.write_lcd(mode, bytes, |micros| {
            // A crash's message must get out even if the timer is what broke.
            if !cortex::are_interrupts_masked() {
                self.timer.sleep_for(micros);
            }
        });
    }
}

impl<B: Board> Flash for Hardware<B> {
    fn save_area(&self) -> &[u8] {
        self.board.save_area()
    }

    fn erase_sector(&mut self, offset: usize) {
        self.write_flash(|board| board.erase_sector(offset));
    }

    fn program_page(&mut self, offset: usize, bytes: &[u8; PAGE_BYTES]) {
        self.write_flash(|board| board.program_page(offset, bytes));
    }
}
