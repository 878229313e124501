//! A game with its screen, and nothing of time or of the outside world.

use core::marker::PhantomData;
use core::ops::DerefMut;

use n3310_core::graphics::Canvas;
use n3310_core::runtime::{Input, Log, Output, Play, Runner, Start, Status, TraceFrame};
use n3310_core::{Config, Error, Game, Phone, Picture, Result};

/// Runs a piece of the game, and turns a panic in it into an error where the host can.
pub type Guard = fn(&mut dyn FnMut()) -> Result;

/// Steps and draws a game. `R` owns or borrows its [`Runner`].
pub struct Machine<R> {
    runner: R,
    guard: Guard,
    canvas: Canvas,
    picture: Picture,
}

impl<R: DerefMut<Target = Runner<dyn Play>>> Machine<R> {
    /// A machine that has run no frame.
    pub fn new(runner: R, guard: Guard) -> Self {
        Self {
            runner,
            guard,
            canvas: Canvas::new(),
            picture: Picture::BLANK,
        }
    }

    /// Runs one frame without drawing it.
    pub fn step(&mut self, input: Input) {
        if let Err(panic) = (self.guard)(&mut || _ = self.runner.step(input)) {
            self.runner.fail(panic);
        }
    }

    /// Draws the last frame, or the message of what stopped the game.
    pub fn draw(&mut self) {
        if let Err(panic) = (self.guard)(&mut || self.runner.draw(&mut self.canvas)) {
            self.runner.fail(panic);
            self.runner.draw(&mut self.canvas);
        }
        self.canvas.pack(&mut self.picture);
    }

    /// The game's runner.
    pub fn runner(&self) -> &Runner<dyn Play> {
        &self.runner
    }

    /// What the last frame asked for.
    pub fn output(&self) -> &Output {
        self.runner.output()
    }

    /// What was last drawn.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// What the LCD is driven with, which is nothing while the display is off.
    pub fn lcd(&self) -> &Picture {
        if self.output().display() && self.output().status() != Status::Quit {
            &self.picture
        } else {
            &Picture::BLANK
        }
    }

    /// The last frame as a trace reports it.
    pub fn trace_frame(&self) -> TraceFrame {
        TraceFrame {
            output: *self.output(),
            picture: self.picture,
        }
    }
}

/// Stands in for a game that panicked and left no state, so that the LCD can say why.
pub struct Unstarted<G>(PhantomData<G>);

impl<G: Game> Unstarted<G> {
    /// A runner that has already failed with `error`.
    pub fn runner(error: Error, log: Log) -> Runner<Self> {
        let mut runner = Runner::start(&Start::new(0), log);
        runner.fail(error);
        runner
    }
}

impl<G: Game> Game for Unstarted<G> {
    const CONFIG: Config = G::CONFIG;

    fn setup(_: &mut Phone) -> Self {
        Self(PhantomData)
    }

    fn update(&mut self, _: &mut Phone) -> Result {
        Ok(())
    }

    fn draw(&self, _: &mut Canvas) -> Result {
        Ok(())
    }
}
