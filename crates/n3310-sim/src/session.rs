//! A game played live: in time, heard and saved.

use core::ops::DerefMut;

use n3310_core::Picture;
use n3310_core::input::Keys;
use n3310_core::runtime::{FrameTones, Input, Output, Play, Runner, Status};

use crate::clock::FrameClock;
use crate::controls::Controls;
use crate::extension::Statistics;
use crate::machine::Machine;
use crate::saves::{Saves, Storage};

/// What a live game needs from its host.
pub trait Platform {
    /// Microseconds on a clock that never goes back.
    fn now(&self) -> u64;

    /// The next frame's input, given the player's keys. A replay or a recording steps in here.
    fn input(&mut self, keys: Keys) -> Input {
        Input::new(keys)
    }

    /// Sends a frame's tones to the buzzer.
    fn play(&mut self, tones: &FrameTones);

    /// Reports, once, the error that stopped the game.
    fn report(&mut self, error: &str);
}

/// A game that runs by the clock, plays its sound and keeps its save.
pub struct Session<R, S> {
    machine: Machine<R>,
    saves: Saves<S>,
    clock: FrameClock,
    statistics: Statistics,
    reported: bool,
    /// Whether the buzzer is silenced. The game cannot tell.
    pub muted: bool,
}

impl<R: DerefMut<Target = Runner<dyn Play>>, S: Storage> Session<R, S> {
    /// A session whose first frame is due at once.
    pub fn new(machine: Machine<R>, saves: Saves<S>) -> Self {
        Self {
            machine,
            saves,
            clock: FrameClock::default(),
            statistics: Statistics::default(),
            reported: false,
            muted: false,
        }
    }

    /// Runs one frame if one is due by `now`, and returns the time at which it was due. Call it
    /// with the same `now` until it returns `None`.
    pub fn run_due_frame(
        &mut self,
        now: u64,
        controls: &mut Controls,
        platform: &mut impl Platform,
    ) -> Option<u64> {
        let due = self.clock.due(now).filter(|_| !self.has_quit())?;
        let input = platform.input(controls.next_frame());
        let started = platform.now();
        self.machine.step(input);
        let stepped = platform.now();
        self.machine.draw();
        self.statistics = Statistics {
            frames: self.statistics.frames.wrapping_add(1),
            time_micros: now,
            update_micros: (stepped - started) as u32,
            draw_micros: (platform.now() - stepped) as u32,
            keys: input.keys,
        };

        let (output, runner) = (self.machine.output(), self.machine.runner());
        self.clock.advance(output.duration_micros());
        if !self.muted {
            platform.play(&output.tones);
        }
        self.saves
            .write_soon(output.save_revision, runner.save_data(), now);
        if let Some(error) = runner.error().filter(|_| !self.reported) {
            self.reported = true;
            platform.report(error.message());
        }
        Some(due)
    }

    /// When the next frame is due.
    pub fn next_frame(&self) -> u64 {
        self.clock.next()
    }

    /// Writes the save and stops the clock, for a game that is hidden or about to end. The next
    /// frame that is asked for resumes it.
    pub fn suspend(&mut self) {
        self.clock.stop();
        let revision = self.machine.output().save_revision;
        self.saves
            .write_now(revision, self.machine.runner().save_data());
    }

    /// Whether the game has asked to end.
    pub fn has_quit(&self) -> bool {
        self.output().status() == Status::Quit
    }

    /// What the last frame asked for.
    pub fn output(&self) -> &Output {
        self.machine.output()
    }

    /// What the LCD is driven with, which is nothing while the display is off.
    pub fn picture(&self) -> &Picture {
        if self.output().display() && !self.has_quit() {
            self.machine.picture()
        } else {
            &Picture::BLANK
        }
    }

    pub(crate) fn statistics(&self) -> Statistics {
        self.statistics
    }
}
