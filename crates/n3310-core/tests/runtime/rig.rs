//! A game whose `update` is whatever the test passes in for that frame.

use std::cell::RefCell;
use std::rc::Rc;

use n3310_core::graphics::Canvas;
use n3310_core::input::Keys;
use n3310_core::runtime::{Input, Output, Runner, Start};
use n3310_core::{Config, Game, Phone, Result};

type Update = Box<dyn FnOnce(&mut Phone)>;

#[derive(Default)]
pub struct Puppet {
    next_update: RefCell<Option<Update>>,
}

impl Game for Puppet {
    const CONFIG: Config = Config::new("Puppet").fps(60).save_version(2);

    fn setup(_phone: &mut Phone) -> Self {
        Self::default()
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        if let Some(update) = self.next_update.take() {
            update(phone);
        }
        Ok(())
    }

    fn draw(&self, _canvas: &mut Canvas) -> Result {
        Ok(())
    }
}

pub struct Rig {
    pub runner: Runner<Puppet>,
    pub keys: Keys,
}

impl Rig {
    pub fn new() -> Self {
        Self::starting(&Start::new(0))
    }

    pub fn starting(start: &Start) -> Self {
        Self {
            runner: Runner::start(start, |_| {}),
            keys: Keys::NONE,
        }
    }

    /// A rig whose next frame runs at this rate.
    pub fn at_fps(fps: u32) -> Self {
        let mut rig = Self::new();
        rig.frame(move |phone| phone.set_fps(fps));
        rig
    }

    /// Runs one frame, and returns what `update` did.
    pub fn frame<T: 'static>(&mut self, update: impl FnOnce(&mut Phone) -> T + 'static) -> T {
        let answer = Rc::new(RefCell::new(None));
        let slot = Rc::clone(&answer);
        let update: Update = Box::new(move |phone| *slot.borrow_mut() = Some(update(phone)));
        self.runner.game().next_update.replace(Some(update));
        self.idle();
        answer.take().expect("the game is running")
    }

    /// Runs one frame in which the game does nothing.
    pub fn idle(&mut self) -> Output {
        *self.runner.step(Input::new(self.keys))
    }

    pub fn output(&self) -> Output {
        *self.runner.output()
    }
}
