//! Presses the keys as a player would.

use bank_shot::BankShot;
use bank_shot::rules::Aim;
use n3310::prelude::*;
use n3310::testing::Tester;

/// Long enough to leave any screen but the last level.
pub const TRANSITION_FRAMES: u32 = 14;

/// Presses 5 through the title, cards and lessons, until the cannon is loaded or the game is over.
pub fn go_on(tester: &mut Tester<BankShot>) {
    for _ in 0..100 {
        if tester.game().aim().is_some() || tester.game().has_ended() {
            return;
        }
        tester.tap(Key::Five);
    }
    panic!("5 leads nowhere");
}

pub fn shoot(tester: &mut Tester<BankShot>, wanted: Aim) {
    loop {
        let aim = tester.game().aim().expect("the cannon should be loaded");
        let turn = match wanted.tilt - aim.tilt {
            ..=-4 => Key::One.into(),
            -3..0 => Key::Four.into(),
            0 => Keys::NONE,
            1..4 => Key::Six.into(),
            4.. => Key::Three.into(),
        };
        let keys = match wanted.power - aim.power {
            ..0 => turn + Key::Eight,
            0 => turn,
            1.. => turn + Key::Two,
        };
        if keys == Keys::NONE {
            tester.tap(Key::Five);
            return;
        }
        tester.tap(keys);
    }
}
