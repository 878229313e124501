use super::*;
use fastrand::Rng;
use std::vec::Vec;

const BOUNCE_MILLIS: u32 = 5;

/// The columns that `row` reaches through `closed` switches that have no diodes.
fn joined_columns(closed: u16, row: usize) -> u8 {
    let rows = [0, 1, 2, 3].map(|row| (closed >> (4 * row)) as u8 & 0xf);
    let spread = |columns| {
        let joined = rows.iter().filter(move |&other| other & columns != 0);
        joined.fold(columns, |columns, other| columns | other)
    };
    spread(spread(spread(rows[row])))
}

/// Each state that the keypad reports while `switches` go down and up at random times, bouncing.
fn play(switches: &[u32], random: &mut Rng) -> Vec<u16> {
    let spans: Vec<_> = (switches.iter())
        .map(|switch| (switch, random.u32(..16), random.u32(50..66)))
        .collect();
    let mut keypad = Keypad::default();
    let mut states = Vec::new();
    for millis in 0..100_u32 {
        let mut closed = 0;
        for &(switch, down, up) in &spans {
            let bounces_after = |edge| millis.wrapping_sub(edge) < BOUNCE_MILLIS;
            let touching = match bounces_after(down) || bounces_after(up) {
                true => random.bool(),
                false => (down..up).contains(&millis),
            };
            closed |= u16::from(touching) << switch;
        }
        let row = millis as usize % 4;
        if keypad.read_row(row, joined_columns(closed, row)) {
            states.push(keypad.switches());
        }
    }
    states
}

#[test]
fn each_of_two_bouncing_keys_goes_down_once_and_up_once() {
    let mut random = Rng::with_seed(1);
    for first in 0..16 {
        for second in 0..first {
            for _ in 0..50 {
                let states = play(&[first, second], &mut random);
                assert!(states.contains(&(1 << first | 1 << second)));
                for switch in [first, second] {
                    let mut levels: Vec<_> =
                        states.iter().map(|state| state >> switch & 1).collect();
                    levels.insert(0, 0);
                    levels.dedup();
                    assert_eq!(levels, [0, 1, 0], "switch {switch} in {states:04x?}");
                }
            }
        }
    }
}

#[test]
fn no_three_bouncing_keys_show_a_fourth() {
    let mut random = Rng::with_seed(2);
    for mask in (0..=u16::MAX).filter(|mask| mask.count_ones() == 3) {
        let switches: Vec<u32> = (0..16).filter(|switch| mask >> switch & 1 == 1).collect();
        for _ in 0..100 {
            let states = play(&switches, &mut random);
            assert!(
                states.iter().all(|state| state & !mask == 0),
                "{states:04x?}"
            );
        }
    }
}
