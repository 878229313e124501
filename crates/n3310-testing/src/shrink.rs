//! Making a crashing run as short and as simple as a bounded search can.

use n3310_core::input::{Key, Keys};
use n3310_core::phone::Battery;
use n3310_core::runtime::Input;

/// The frames that the search may run in all.
const FRAME_BUDGET: usize = 2_000_000;

/// A run that crashes in its last frame.
pub struct Failure {
    pub inputs: Vec<Input>,
    pub message: String,
}

/// `attempt` runs some inputs and gives the part of them up to a crash.
pub fn shrink(failure: Failure, attempt: impl Fn(&[Input]) -> Option<Failure>) -> Failure {
    let mut search = Search {
        best: failure,
        attempt,
        budget: FRAME_BUDGET,
    };
    loop {
        let before = search.best.inputs.clone();
        search.try_stretches(|inputs, stretch| drop(inputs.drain(stretch)));
        search.try_edit(|inputs| {
            inputs
                .iter_mut()
                .for_each(|input| input.battery = Battery::FULL)
        });
        for key in Key::ALL {
            search.try_edit(|inputs| {
                inputs
                    .iter_mut()
                    .for_each(|input| input.keys = input.keys.without(key))
            });
        }
        search.try_stretches(|inputs, stretch| {
            inputs[stretch]
                .iter_mut()
                .for_each(|input| input.keys = Keys::NONE)
        });
        if search.best.inputs == before {
            return search.best;
        }
    }
}

struct Search<F> {
    best: Failure,
    attempt: F,
    budget: usize,
}

impl<F: Fn(&[Input]) -> Option<Failure>> Search<F> {
    /// Tries an edit on halves of the run, then on quarters, and so on down to single frames.
    fn try_stretches(&mut self, edit: impl Fn(&mut Vec<Input>, std::ops::Range<usize>)) {
        let mut length = self.best.inputs.len().div_ceil(2);
        while length > 0 {
            let mut start = 0;
            while start < self.best.inputs.len() {
                let stretch = start..self.best.inputs.len().min(start + length);
                if !self.try_edit(|inputs| edit(inputs, stretch)) {
                    start += length;
                }
            }
            length /= 2;
        }
    }

    /// Keeps an edit that changes the run and still crashes.
    fn try_edit(&mut self, edit: impl FnOnce(&mut Vec<Input>)) -> bool {
        if self.budget < self.best.inputs.len() {
            return false;
        }
        let mut inputs = self.best.inputs.clone();
        edit(&mut inputs);
        if inputs == self.best.inputs {
            return false;
        }
        self.budget -= inputs.len();
        (self.attempt)(&inputs)
            .map(|failure| self.best = failure)
            .is_some()
    }
}
