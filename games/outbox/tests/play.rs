//! Outbox as a player meets it.

use n3310::prelude::*;
use n3310::testing::{Crash, Monkey, Tester};
use outbox::{Outbox, Stage};

const WHOLE_GAME: &str = include_str!("../replays/whole-game.replay");

/// Long enough for any transition between menus and levels.
const TRANSITION_FRAMES: u32 = 20;

fn stage(game: &Outbox) -> &Stage {
    game.stage().expect("a level is being played")
}

/// A game with this save: the levels finished, and then a bit for each letter found in each level.
fn with_save(levels_finished: u8, letters: [u8; 5]) -> Tester<Outbox> {
    let letters: String = letters.iter().map(|bits| format!("{bits:02x}")).collect();
    let save = format!("save 1 00{levels_finished:02x}{letters}");
    Tester::from_replay(&format!("n3310-replay 1\n{save}\nend 1\n"))
}

fn press(tester: &mut Tester<Outbox>, keys: &[Key]) {
    for &key in keys {
        tester.tap(key).run(TRANSITION_FRAMES);
    }
}

#[test]
fn the_recorded_game_delivers_every_letter() {
    let mut tester = Tester::<Outbox>::from_replay(WHOLE_GAME);
    tester.assert_png("tests/delivered.png");
    let saved = tester.restart().game().progress();
    assert!(saved.has_finished(4));
    assert_eq!(saved.letters_missing(), 0);
}

#[test]
fn a_pigeon_explains_the_keys_before_they_are_needed_and_only_to_newcomers() {
    let mut newcomer = Tester::<Outbox>::new();
    press(&mut newcomer, &[Key::Five]);
    assert!(stage(newcomer.game()).is_talking());

    let mut returner = with_save(5, [0; 5]);
    press(&mut returner, &[Key::Five]);
    assert!(!stage(returner.game()).is_talking());
}

#[test]
fn a_fall_leads_back_to_the_start_with_a_buzz() {
    let mut tester = with_save(5, [0b1111, 0, 0, 0, 0]);
    press(&mut tester, &[Key::Five]);
    let start = stage(tester.game()).hero();
    tester
        .hold(Key::Six)
        .run_until(200, |game| stage(game).is_torn());
    assert!(tester.output().motor());
    tester.run_until(30, |game| !stage(game).is_torn());
    assert_eq!(stage(tester.game()).hero(), start);
}

#[test]
fn holding_jump_glides_and_a_tap_only_hops() {
    let flight = |held_frames| {
        let mut tester = with_save(5, [0; 5]);
        press(&mut tester, &[Key::Five]);
        let floor = stage(tester.game()).hero().rect.y;
        tester.hold(Key::Five);
        let heights = (1..).map(|frame| {
            let height = floor - stage(tester.run(1).game()).hero().rect.y;
            if frame == held_frames {
                tester.release(Key::Five);
            }
            height
        });
        let heights: Vec<_> = heights.take_while(|&height| height > 0).collect();
        (*heights.iter().max().unwrap(), heights.len())
    };
    let ((hop, _), (jump, jump_frames), (glide, glide_frames)) =
        (flight(1), flight(13), flight(99));
    assert!(hop < 12 && jump > 12 && glide == jump);
    assert!(glide_frames > jump_frames * 3 / 2);
}

#[test]
fn erasing_from_the_pause_menu_forgets_everything() {
    use Key::{Eight, Five, Star};
    let mut tester = with_save(3, [1; 5]);
    press(
        &mut tester,
        &[
            Five, Star, Eight, Eight, Five, Eight, Eight, Five, Eight, Five,
        ],
    );
    assert!(tester.game().stage().is_none());
    assert_eq!(tester.restart().game().progress(), Default::default());
}

#[test]
fn random_keys_crash_nothing() -> Result<(), Crash> {
    Monkey::new().frames(40_000).play::<Outbox>()?;
    // A monkey does not get far by itself, so it is also put down in each later level.
    for level in 1..5 {
        let opening = with_save(level, [0; 5]).tap(Key::Five).replay();
        Monkey::new()
            .seed(level.into())
            .frames(12_500)
            .after(&opening)
            .play::<Outbox>()?;
    }
    Monkey::new()
        .frames(10_000)
        .after(WHOLE_GAME)
        .play::<Outbox>()
}
