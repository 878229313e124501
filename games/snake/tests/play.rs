//! Snake as a player meets it.

use n3310::prelude::*;
use n3310::testing::{Crash, Monkey, Tester};
use snake::SnakeGame;

fn started() -> Tester<SnakeGame> {
    let mut tester = Tester::new();
    tester.tap(Key::Five);
    tester
}

#[test]
fn five_starts_a_round_with_a_fanfare() {
    let mut tester = started();
    tester.run(40);
    assert_eq!(
        tester.pitches(),
        [Pitch::C6, Pitch::E6, Pitch::G6, Pitch::C7]
    );
    assert_picture!(
        tester.screen(),
        at(9, 25),
        [
            ".............##...",
            ".############.##..",
            ".################.",
            ".############.##..",
            ".............##...",
        ]
    );
}

#[test]
fn an_apple_is_heard_and_the_best_score_outlasts_switching_off() {
    let mut tester = started();
    tester.run(40).clear_notes().run(110);
    assert_eq!(tester.pitches(), [Pitch::A6, Pitch::E7]);
    assert_eq!(tester.restart().saved(), Some(5_u32));
}

#[test]
fn a_paused_snake_never_reaches_the_wall() {
    let mut tester = started();
    tester.run(40).tap(Key::Five).clear_notes().run(1000);
    assert_eq!(tester.pitches(), []);
    tester.tap(Key::Five).run(170);
    assert!(tester.output().motor());
}

#[test]
fn the_recorded_game_scores_117() {
    let tester = Tester::<SnakeGame>::from_replay(include_str!("../replays/whole-game.replay"));
    assert_eq!(tester.saved(), Some(117_u32));
}

#[test]
fn random_keys_crash_nothing() -> Result<(), Crash> {
    Monkey::new().frames(100_000).play::<SnakeGame>()
}
