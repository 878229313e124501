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

/// How often a paused game asks whether it may go on, in microseconds.
const PAUSED_POLL: u32 = 20_000;

/// What a live game needs from its host.
pub trait Platform {
    /// Microseconds on a clock that never goes back.
    fn now(&self) -> u64;

    /// How many times its own length the next frame lasts, or `None` to hold it back.
    fn pace(&mut self) -> Option<u32> {
        Some(1)
    }

    /// The next frame's input, given the player's keys. A replay or a recording steps in here.
    fn input(&mut self, keys: Keys) -> Input {
        Input::new(keys)
    }

    /// Sends a frame's tones to the buzzer.
    fn play(&mut self, tones: &FrameTones);

    /// Sees each frame once it is drawn.
    fn observe(&mut self, _picture: &Picture, _output: &Output) {}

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
        let Some(stretch) = platform.pace() else {
            self.write_save();
            self.clock.advance(PAUSED_POLL);
            return None;
        };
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
        self.clock.advance(output.duration_micros() * stretch);
        platform.observe(self.machine.lcd(), output);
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
        self.write_save();
    }

    /// Goes on with a machine that has run this many frames. What it saved in them is not written.
    pub fn replace(&mut self, machine: Machine<R>, frames: u32) {
        self.suspend();
        self.saves.skip_to(machine.output().save_revision);
        self.machine = machine;
        self.statistics.frames = frames;
        self.reported = false;
    }

    fn write_save(&mut self) {
        let revision = self.machine.output().save_revision;
        self.saves
            .write_now(revision, self.machine.runner().save_data());
    }

    /// The game, as the last frame left it.
    pub fn machine(&self) -> &Machine<R> {
        &self.machine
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
        self.machine.lcd()
    }

    pub(crate) fn statistics(&self) -> Statistics {
        self.statistics
    }
}
