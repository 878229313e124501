//! Outbox as a player meets it.

use n3310::kit::SavedGame;
use n3310::prelude::*;
use n3310::testing::{Crash, Monkey, Tester};
use outbox::{Outbox, Progress};

const WHOLE_GAME: &str = include_str!("../replays/whole-game.replay");

fn progress(tester: &Tester<Outbox>) -> Progress {
    tester
        .saved::<SavedGame<Progress>>()
        .expect("it has saved")
        .progress
}

/// The recorded game, up to a frame.
fn recorded_until(end: u32) -> String {
    let is_earlier = |line: &&str| match line.split(' ').next() {
        Some("end") => false,
        frame => frame
            .and_then(|frame| frame.parse().ok())
            .is_none_or(|frame: u32| frame < end),
    };
    let lines: Vec<_> = WHOLE_GAME.lines().filter(is_earlier).collect();
    format!("{}\nend {end}\n", lines.join("\n"))
}

#[test]
fn the_recorded_game_delivers_every_letter() {
    let progress = progress(&Tester::from_replay(WHOLE_GAME));
    assert!(progress.has_finished(4));
    assert_eq!(progress.letters_missing(), 0);
}
