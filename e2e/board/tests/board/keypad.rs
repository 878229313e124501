use std::time::Duration;

use fastrand::Rng;
use n3310_core::input::{Key, Keys};

use crate::orders::Order;
use crate::rig::{Rig, millis};

/// Moves each key at a random moment in the next 8 ms, with up to 5 ms of bounce.
fn bounce(rig: &mut Rig, keys: Keys, held: bool, random: &mut Rng) {
    for key in keys {
        let mut micros = random.u64(1..8000);
        for touching in [held, !held, held, !held, held] {
            rig.set_key_after(key, touching, Duration::from_micros(micros));
            micros += random.u64(1..1250);
        }
    }
}

/// What the game sees on each frame while `keys` are pressed and released.
fn press_and_release(rig: &mut Rig, keys: Keys, random: &mut Rng) -> Vec<Keys> {
    let mut seen = vec![Keys::NONE];
    for held in [true, false] {
        bounce(rig, keys, held, random);
        seen.extend((0..3).map(|_| rig.next_input().keys));
    }
    seen
}

fn sets_of(count: u32) -> Vec<Keys> {
    (0..=u16::MAX)
        .map(Keys::from_bits)
        .filter(|keys| keys.count() == count)
        .collect()
}

fn levels(seen: &[Keys], key: Key) -> Vec<bool> {
    let mut levels: Vec<bool> = seen.iter().map(|keys| keys.contains(key)).collect();
    levels.dedup();
    levels
}

#[test]
fn all_16_keys_and_120_pairs_read_right_with_bounce() {
    let (mut rig, mut random) = (Rig::probe_game(), Rng::with_seed(1));
    let sets = [sets_of(1), sets_of(2)].concat();
    assert_eq!(sets.len(), 16 + 120);
    for keys in sets {
        let seen = press_and_release(&mut rig, keys, &mut random);
        assert!(seen.contains(&keys), "{keys}: {seen:?}");
        for key in Key::ALL {
            let expected: &[bool] = if keys.contains(key) {
                &[false, true, false]
            } else {
                &[false]
            };
            assert_eq!(levels(&seen, key), expected, "{keys}: {seen:?}");
        }
    }
}

#[test]
fn no_three_keys_give_a_phantom_press() {
    let (mut rig, mut random) = (Rig::probe_game(), Rng::with_seed(2));
    let mut all_read = 0;
    for keys in sets_of(3) {
        let seen = press_and_release(&mut rig, keys, &mut random);
        assert!(
            seen.iter().all(|seen| seen.difference(keys).is_empty()),
            "{keys}: {seen:?}"
        );
        all_read += u32::from(seen.contains(&keys));
    }
    // Of the 560, 144 are three corners of a rectangle.
    assert!(all_read >= 560 - 144, "{all_read}");
}

#[test]
fn a_5_ms_tap_is_never_lost_wherever_in_the_frame_it_falls() {
    let mut rig = Rig::probe_game();
    for (tenth, key) in (1..167).step_by(3).zip(Key::ALL.into_iter().cycle()) {
        let down = Duration::from_micros(tenth * 100);
        rig.set_key_after(key, true, down);
        rig.set_key_after(key, false, down + millis(5));
        let seen: Vec<Keys> = [Keys::NONE]
            .into_iter()
            .chain((0..4).map(|_| rig.next_input().keys))
            .collect();
        assert_eq!(levels(&seen, key), [false, true, false], "{down:?}");
    }
}

#[test]
fn two_taps_within_one_busy_frame_stay_two() {
    let mut rig = Rig::probe_game();
    rig.order(Order::Fps, 15);
    rig.order(Order::Dawdle, 50);
    for (at, held) in [(5, true), (15, false), (30, true), (40, false)] {
        rig.set_key_after(Key::Five, held, millis(at));
    }
    rig.order(Order::Dawdle, 0);
    let seen: Vec<bool> = (0..4)
        .map(|_| rig.next_input().keys.contains(Key::Five))
        .collect();
    // The first press went to the frame in which the last order was given.
    assert_eq!(seen, [false, true, false, false]);
}
