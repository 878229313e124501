//! The work of the timer interrupt: scan a row each millisecond, and change the tone on time.

use crate::{Realtime, Tone, keypad::Keypad};
use n3310_core::{
    input::Keys,
    runtime::{FrameTones, KeyLatch, ToneQueue},
};

/// How long a row is driven before it is read. The line settles while the processor sleeps.
const TICK_MICROS: u32 = 1000;
/// The ticks without a frame after which a game counts as hung.
const HANG_TICKS: u32 = 2000;

pub struct Ticker<R> {
    realtime: R,
    next_tick: u32,
    wake_time: u32,
    ticks_since_frame: u32,
    row: usize,
    keypad: Keypad,
    latch: KeyLatch,
    tones: ToneQueue,
}

impl<R: Realtime> Ticker<R> {
    pub fn new(mut realtime: R) -> Self {
        realtime.drive_row(0);
        Self {
            realtime,
            next_tick: R::now().wrapping_add(TICK_MICROS),
            wake_time: 0,
            ticks_since_frame: 0,
            row: 0,
            keypad: Keypad::default(),
            latch: KeyLatch::new(),
            tones: ToneQueue::new(),
        }
    }

    /// Does what is due, and sets the alarm for the next thing.
    #[inline(never)]
    pub fn serve(&mut self) {
        loop {
            let now = R::now();
            if has_come(self.next_tick, now) {
                self.next_tick = now.wrapping_add(TICK_MICROS);
                self.tick();
            }
            let mut delay = self.next_tick.wrapping_sub(now);
            if let Some(change) = self.tones.next_change() {
                if has_come(change, now) {
                    self.change_tone(now);
                    continue;
                }
                delay = delay.min(change.wrapping_sub(now));
            }
            if !has_come(self.wake_time, now) {
                delay = delay.min(self.wake_time.wrapping_sub(now));
            }
            let alarm = now.wrapping_add(delay);
            self.realtime.set_alarm(alarm);
            if !has_come(alarm, R::now()) {
                return;
            }
        }
    }

    fn tick(&mut self) {
        let row = self.row % 4;
        self.row = (row + 1) % 4;
        let columns = self.realtime.read_columns();
        self.realtime.drive_row(self.row);
        if self.keypad.read_row(row, columns) {
            self.latch.update(self.keypad.keys());
        }
        self.ticks_since_frame = self.ticks_since_frame.wrapping_add(1);
        self.realtime.tick();
    }

    #[inline(never)]
    fn change_tone(&mut self, now: u32) {
        self.realtime.set_tone(self.tones.tone_at(now));
    }

    pub fn game_is_hung(&self) -> bool {
        self.ticks_since_frame >= HANG_TICKS
    }

    /// Has the alarm come at `time` too.
    pub fn wake_at(&mut self, time: u32) {
        self.wake_time = time;
        self.serve();
    }

    /// The keys for the frame that is starting.
    pub fn begin_frame(&mut self) -> Keys {
        self.ticks_since_frame = 0;
        self.latch.next_frame()
    }

    pub fn queue_tones(&mut self, start: u32, tones: &FrameTones) {
        self.tones.push(start, tones);
    }

    pub fn is_silent(&self) -> bool {
        self.tones.next_change().is_none()
    }

    /// Plays `tone` in place of everything queued.
    pub fn hold_tone(&mut self, tone: Tone) {
        self.tones.clear();
        self.realtime.set_tone(tone);
    }

    /// Runs something that keeps the interrupt from its work, with no note left hanging meanwhile.
    pub fn in_silence(&mut self, action: impl FnOnce()) {
        self.realtime.set_tone(Tone::SILENCE);
        action();
        self.change_tone(R::now());
    }
}

/// Whether `moment` is at or before `now` on a wrapping clock.
pub fn has_come(moment: u32, now: u32) -> bool {
    now.wrapping_sub(moment).cast_signed() >= 0
}
