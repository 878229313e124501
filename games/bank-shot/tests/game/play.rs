//! Bank Shot as a player meets it.

use bank_shot::BankShot;
use bank_shot::levels::LEVELS;
use bank_shot::progress::{Progress, Score};
use bank_shot::rules::{Aim, Course};
use n3310::kit::SavedGame;
use n3310::prelude::*;
use n3310::testing::{Crash, Monkey, Tester};

use crate::player::{self, TRANSITION_FRAMES};
use crate::search;

const ALL_LEVELS: &str = include_str!("../../replays/all-levels.replay");
const MISS: Aim = Aim { tilt: 0, power: 1 };

fn on_the_first_level() -> Tester<BankShot> {
    let mut tester = Tester::new();
    player::go_on(&mut tester);
    tester.run(TRANSITION_FRAMES);
    tester
}

fn miss_and_recall(tester: &mut Tester<BankShot>, times: u32) {
    for _ in 0..times {
        player::shoot(tester, MISS);
        tester.run(20).tap(Key::Five);
    }
}

/// Pots the first level's ball, and leaves its star.
fn pot(tester: &mut Tester<BankShot>) {
    let (aim, landing) = search::every_aim()
        .map(|aim| (aim, search::shoot(&mut Course::new(&LEVELS[0]), aim)))
        .find(|(_, landing)| landing.is_potted && !landing.has_star)
        .unwrap();
    player::shoot(tester, aim);
    tester.run(landing.frames);
}

fn progress(tester: &Tester<BankShot>) -> Progress {
    tester.saved::<SavedGame<Progress>>().unwrap().progress
}

#[test]
fn the_replay_wins_every_star_of_every_level_and_reaches_the_ending() {
    let tester = Tester::<BankShot>::from_replay(ALL_LEVELS);
    assert!(tester.game().has_ended());
    let progress = progress(&tester);
    assert!((0..LEVELS.len()).all(|level| progress.is_solved(level)));
    assert_eq!(progress.stars(), Progress::MOST_STARS);
}

#[test]
fn the_trailer_still_wins_its_level() {
    let tester = Tester::from_replay(include_str!("../../replays/trailer.replay"));
    assert_eq!(progress(&tester).best(17).stars(LEVELS[17].par), [true; 3]);
}

#[test]
fn a_win_over_par_shakes_the_phone_and_earns_one_star() {
    let mut tester = on_the_first_level();
    miss_and_recall(&mut tester, LEVELS[0].par);
    pot(&mut tester);
    assert!(tester.output().motor());
    assert_eq!(progress(&tester).stars(), 1);
}

#[test]
fn zero_forgets_the_shots_and_keeps_the_aim() {
    let mut tester = on_the_first_level();
    miss_and_recall(&mut tester, 5);
    assert_eq!(tester.tap(Key::Zero).game().aim(), Some(MISS));
    pot(&mut tester);
    assert_eq!(progress(&tester).best(0).shots, 1);
}

#[test]
fn the_hint_sets_the_angle_and_leaves_the_power() {
    let mut tester = on_the_first_level();
    miss_and_recall(&mut tester, 1);
    let tilt = LEVELS[0].hint;
    assert_eq!(
        tester.tap(Key::Hash).game().aim(),
        Some(Aim { tilt, ..MISS })
    );
}

#[test]
fn the_last_shot_leaves_a_trace() {
    let mut tester = on_the_first_level();
    let (x, _) = LEVELS[0].cannon;
    let dots =
        |tester: &Tester<BankShot>| (2..16).filter(|&y| tester.screen().is_ink((x, y))).count();
    assert_eq!(dots(&tester), 0);
    player::shoot(&mut tester, Aim { tilt: 0, power: 8 });
    tester.run(30).tap(Key::Five).hold(Key::Three).run(40);
    assert!(dots(&tester) >= 3);
}

#[test]
fn a_worse_round_takes_nothing_away() {
    let mut progress = Progress::default();
    for (shots, has_star) in [(9, true), (2, false), (5, false)] {
        progress.record(0, Score { shots, has_star });
    }
    let best = Score {
        shots: 2,
        has_star: true,
    };
    assert_eq!(progress.best(0), best);
}

#[test]
fn after_switching_off_two_more_levels_are_open_and_no_others() {
    let mut tester = on_the_first_level();
    pot(&mut tester);
    let mut starts_after = |keys: &[Key]| {
        tester.restart();
        for &key in keys.iter().chain([Key::Five; 8].iter()) {
            tester.tap(key).run(TRANSITION_FRAMES);
            if tester.game().aim().is_some() {
                return true;
            }
        }
        false
    };
    assert!(starts_after(&[Key::Five, Key::Six]));
    assert!(!starts_after(&[Key::Five, Key::Six, Key::Six]));
}

#[test]
fn random_keys_crash_nothing() -> Result<(), Crash> {
    Monkey::new().frames(100_000).play::<BankShot>()
}

#[test]
fn random_keys_crash_nothing_once_every_level_is_open() -> Result<(), Crash> {
    let monkey = Monkey::new().after(ALL_LEVELS);
    monkey.frames(30_000).play::<BankShot>()
}
