//! The work of the timer interrupt: scan a row each millisecond, and change the tone on time.

use crate::{Realtime, Tone, keypad::Keypad};
use n3310_core::{
    input::Keys,
    runtime::{FrameTones, KeyLatch, ToneQueue, has_come},
};

/// How long a row is driven before it is read. The line settles while the processor sleeps.
const TICK_MICROS: u32 = 1000;
/// The ticks without a frame after which a game counts as hung.
const HANG_TICKS: u32 = 2000;
const FAR_OFF_MICROS: u32 = 1_000_000;

/// Laid out as written, so that what every tick uses is within reach of the shortest instructions.
#[repr(C)]
pub struct Ticker<R> {
    next_tick: u32,
    /// No tone changes and the frame loop need not wake before this, so most ticks skip both.
    next_event: u32,
    wake_time: u32,
    ticks_since_frame: u32,
    row: usize,
    keypad: Keypad,
    latch: KeyLatch,
    /// The queued tone that the buzzer was last given.
    tone: Tone,
    tones: ToneQueue,
    realtime: R,
}

impl<R: Realtime> Ticker<R> {
    pub fn new(mut realtime: R) -> Self {
        realtime.drive_row(0);
        Self {
            realtime,
            next_tick: R::now().wrapping_add(TICK_MICROS),
            next_event: 0,
            wake_time: 0,
            ticks_since_frame: 0,
            row: 0,
            keypad: Keypad::default(),
            latch: KeyLatch::new(),
            tone: Tone::SILENCE,
            tones: ToneQueue::new(),
        }
    }

    /// Does what is due, and sets the alarm for the next thing.
    #[inline(never)]
    pub fn serve(&mut self) {
        let mut now = R::now();
        loop {
            if has_come(self.next_tick, now) {
                self.next_tick = now.wrapping_add(TICK_MICROS);
                self.tick();
            }
            let alarm = match has_come(self.next_event, self.next_tick) {
                true => self.serve_events(now),
                false => self.next_tick,
            };
            self.realtime.set_alarm(alarm);
            now = R::now();
            if !has_come(alarm, now) {
                return;
            }
        }
    }

    /// Changes the tone if that is due, finds the next event, and returns the next alarm.
    #[inline(never)]
    fn serve_events(&mut self, now: u32) -> u32 {
        let tone = self.tones.tone_at(now);
        if tone != self.tone {
            self.play(tone);
        }
        let until = |time: u32| time.wrapping_sub(now);
        let mut delay = self.tones.next_change().map_or(FAR_OFF_MICROS, until);
        if !has_come(self.wake_time, now) {
            delay = delay.min(until(self.wake_time));
        }
        self.next_event = now.wrapping_add(delay);
        now.wrapping_add(delay.min(until(self.next_tick)))
    }

    #[inline(never)]
    fn play(&mut self, tone: Tone) {
        self.tone = tone;
        self.realtime.set_tone(tone);
    }

    #[inline(always)]
    fn tick(&mut self) {
        let row = self.row % 4;
        self.row = (row + 1) % 4;
        let columns = self.realtime.read_columns();
        self.realtime.drive_row(self.row);
        if !self.keypad.is_still_idle(row, columns) {
            self.read_keys(row, columns);
        }
        self.ticks_since_frame = self.ticks_since_frame.wrapping_add(1);
        self.realtime.tick();
    }

    #[inline(never)]
    fn read_keys(&mut self, row: usize, columns: u8) {
        if self.keypad.read_row(row, columns) {
            self.latch.update(self.keypad.keys());
        }
    }

    pub fn game_is_hung(&self) -> bool {
        self.ticks_since_frame >= HANG_TICKS
    }

    /// Has the alarm come at `time` too.
    pub fn wake_at(&mut self, time: u32) {
        self.wake_time = time;
        self.next_event = self.next_tick;
        self.serve();
    }

    /// The keys for the frame that is starting.
    pub fn begin_frame(&mut self) -> Keys {
        self.ticks_since_frame = 0;
        self.latch.next_frame()
    }

    pub fn queue_tones(&mut self, start: u32, tones: &FrameTones) {
        self.tones.push(start, tones);
        self.next_event = self.next_tick;
    }

    pub fn is_silent(&self) -> bool {
        self.tones.next_change().is_none()
    }

    /// Plays `tone` in place of everything queued, until the next call.
    pub fn hold_tone(&mut self, tone: Tone) {
        self.tones.clear();
        self.tone = Tone::SILENCE;
        self.realtime.set_tone(tone);
    }

    /// Stops the buzzer until the next tick, for when the interrupt will be kept from its work.
    pub fn pause_tone(&mut self) {
        self.play(Tone::SILENCE);
        self.next_event = self.next_tick;
    }
}
