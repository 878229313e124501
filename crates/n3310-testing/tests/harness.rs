//! The harness on small games with known faults.

use std::fs::File;
use std::io::BufReader;
use std::panic::catch_unwind;

use n3310_capture::Image;
use n3310_core::graphics::prelude::*;
use n3310_core::input::Key;
use n3310_core::replay::Replay;
use n3310_core::sound::{Note, Pitch};
use n3310_core::{Config, Game, Phone, Result};
use n3310_testing::{Monkey, Tester};

/// 6 counts up to 4 and beeps. 4 counts down, and panics below zero if the game is `FRAGILE`.
struct Counter<const FRAGILE: bool> {
    count: u8,
}

impl<const FRAGILE: bool> Game for Counter<FRAGILE> {
    const CONFIG: Config = Config::new("Counter").fps(10);

    fn setup(phone: &mut Phone) -> Self {
        Self {
            count: phone.load().unwrap_or(2),
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        if phone.keypad().pressed(Key::Six) {
            self.count = (self.count + 1).min(4);
            phone.sound().beep(Pitch::A5, 150);
        }
        if phone.keypad().pressed(Key::Four) {
            assert!(self.count > 0 || !FRAGILE, "below zero");
            self.count = self.count.saturating_sub(1);
        }
        if phone.keypad().pressed(Key::Hash) {
            phone.quit();
        }
        phone.save(&self.count);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        canvas.fill(Rect::new(0, 0, self.count.into(), 1), Ink);
        Ok(())
    }
}

fn failure_of(test: impl FnOnce() + std::panic::UnwindSafe) -> String {
    *catch_unwind(test).unwrap_err().downcast().unwrap()
}

#[test]
fn notes_are_joined_across_frames() {
    let mut tester = Tester::<Counter<false>>::new();
    tester.run(2).tap(Key::Six).run(1);
    assert_eq!(
        tester.notes(),
        [Note::rest(200), Note::new(Pitch::A5, 150), Note::rest(150)]
    );
}

#[test]
fn a_restart_keeps_the_save_and_a_replay_repeats_the_run() {
    let mut tester = Tester::<Counter<false>>::new();
    tester.tap(Key::Six).restart().tap(Key::Six);
    assert_eq!(tester.saved(), Some(4_u8));
    assert_eq!(
        Tester::<Counter<false>>::from_replay(&tester.replay())
            .game()
            .count,
        4
    );
}

#[test]
fn waiting_in_vain_fails() {
    let wait = || _ = Tester::<Counter<false>>::new().run_until(30, |game| game.count == 9);
    assert_eq!(failure_of(wait), "it was still not so after 30 frames");
}

#[test]
fn a_png_that_differs_fails_with_a_diff_and_a_missing_one_says_how_to_make_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("three.png");
    let check = |key: Key| Tester::<Counter<false>>::new().tap(key).assert_png(&path);
    assert!(failure_of(|| check(Key::Six)).contains("N3310_BLESS=1"));

    let three = Image::from_fn(
        84,
        48,
        |x, y| if x < 3 && y == 0 { [0; 3] } else { [255; 3] },
    );
    three
        .scaled(2)
        .write_png(File::create(&path).unwrap())
        .unwrap();
    check(Key::Six);

    assert!(failure_of(|| check(Key::Four)).contains("not as expected"));
    let diff = File::open(folder.path().join("three.diff.png")).unwrap();
    let [red, _, blue] = Image::read_png(BufReader::new(diff)).unwrap().pixel(8, 0);
    assert!(blue > 2 * red);
}

#[test]
fn the_monkey_finds_the_shortest_way_to_crash() {
    for seed in 0..5 {
        let crash = Monkey::new()
            .seed(seed)
            .play::<Counter<true>>()
            .unwrap_err();
        assert!(crash.message.contains("harness.rs") && crash.message.contains("below zero"));
        assert!(catch_unwind(|| _ = Tester::<Counter<true>>::from_replay(&crash.replay)).is_err());
        // Three taps of 4, or fewer if an earlier sitting saved a lower count.
        assert!(
            Replay::parse(&crash.replay).unwrap().frames() <= 5,
            "{crash}"
        );
    }
}

#[test]
fn the_monkey_passes_a_sound_game() {
    assert_eq!(
        Monkey::new().frames(30_000).play::<Counter<false>>(),
        Ok(())
    );
}
