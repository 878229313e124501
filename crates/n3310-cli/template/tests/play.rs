use n3310::prelude::*;
use n3310::testing::{Crash, Monkey, Tester};

use CRATE_NAME::MyGame;

#[test]
fn walking_into_the_coin_scores_and_saves() {
    let mut tester = Tester::<MyGame>::new();
    tester.hold(Key::Six).run_until(60, |game| game.score == 1);
    assert_eq!(tester.restart().game().best, 1);
}

#[test]
fn random_keys_crash_nothing() -> Result<(), Crash> {
    Monkey::new().play::<MyGame>()
}
