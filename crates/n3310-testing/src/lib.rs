//! Tests for n3310 games, with no window. A game reaches this as `n3310::testing`, with the
//! `testing` feature in its dev-dependencies.
//!
//! A [`Tester`] presses keys, runs frames, and reads the screen, the buzzer and the save. A
//! [`Monkey`] presses random keys, and hands back a short replay if the game crashes.

mod golden;
mod monkey;
mod quiet_panics;
mod shrink;
mod tester;

pub use monkey::{Crash, Monkey};
pub use tester::Tester;

use n3310_core::replay::{Replay, write_replay};
use n3310_core::runtime::{Input, Start};

/// A replay's start and inputs. A malformed one fails the test.
#[track_caller]
fn read_replay(text: &str) -> (Start, Vec<Input>) {
    match Replay::parse(text) {
        Ok(replay) => (
            *replay.start(),
            replay.inputs().take(replay.frames() as usize).collect(),
        ),
        Err(error) => panic!("in this replay, {error}"),
    }
}

fn replay_text(start: &Start, inputs: &[Input]) -> String {
    let mut text = String::new();
    write_replay(&mut text, start, inputs.iter().copied()).expect("a string takes any text");
    text
}
