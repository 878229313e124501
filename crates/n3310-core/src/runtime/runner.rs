use core::fmt;

use super::{Input, Output, SaveData, Start, Status};
use crate::graphics::{Canvas, draw_crash};
use crate::{Error, Game, Phone, Result};

/// Where [`Phone::log`] sends a line.
pub type Log = fn(fmt::Arguments<'_>);

/// The part of [`Game`] that works without knowing the game's type, so that a host can hold a
/// `Box<Runner<dyn Play>>` and be compiled once.
pub trait Play {
    #[doc(hidden)]
    fn play_update(&mut self, phone: &mut Phone) -> Result;
    #[doc(hidden)]
    fn play_draw(&self, canvas: &mut Canvas) -> Result;
}

// Apart from the frame loop, a game reaches its own state with shorter instructions.
impl<G: Game> Play for G {
    #[inline(never)]
    fn play_update(&mut self, phone: &mut Phone) -> Result {
        self.update(phone)
    }

    #[inline(never)]
    fn play_draw(&self, canvas: &mut Canvas) -> Result {
        self.draw(canvas)
    }
}

/// A running game, and the one frame step that every platform shares.
pub struct Runner<G: ?Sized> {
    phone: Phone,
    portrait: bool,
    error: Option<Error>,
    game: G,
}

impl<G: Game> Runner<G> {
    /// Sets the game up.
    pub fn start(start: &Start, log: Log) -> Self {
        let mut phone = Phone::new(&G::CONFIG, start, log);
        let game = G::setup(&mut phone);
        Self {
            phone,
            portrait: G::CONFIG.portrait,
            error: None,
            game,
        }
    }

    /// The game's state.
    pub fn game(&self) -> &G {
        &self.game
    }
}

impl<G: Play + ?Sized> Runner<G> {
    /// Runs one frame: input, `update`, sound. A game that has stopped only passes the time.
    pub fn step(&mut self, input: Input) -> &Output {
        self.phone.begin_frame(input);
        match self.phone.output.status() {
            Status::Running => {
                if let Err(error) = self.game.play_update(&mut self.phone) {
                    self.fail(error);
                }
            }
            stopped => self.phone.stop(stopped),
        }
        self.phone.end_frame();
        &self.phone.output
    }

    /// Draws the last frame that was stepped, or the error that stopped the game.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        if self.error.is_none() {
            canvas.reset(self.portrait);
            if let Err(error) = self.game.play_draw(canvas) {
                self.fail(error);
            }
        }
        if let Some(error) = &self.error {
            canvas.reset(self.portrait);
            draw_crash(canvas, error.message());
        }
    }

    /// Stops the game with an error. A platform that catches a panic reports it here.
    pub fn fail(&mut self, error: Error) {
        self.phone.stop(Status::Failed);
        self.error = Some(error);
    }

    /// What the last frame asked for.
    pub fn output(&self) -> &Output {
        &self.phone.output
    }

    /// The error that stopped the game, for the platform to log.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    /// What to store when [`Output::save_revision`] changes.
    pub fn save_data(&self) -> &SaveData {
        self.phone.save_data()
    }
}
