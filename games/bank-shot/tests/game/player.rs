//! Presses the keys as a player would.

use bank_shot::BankShot;
use bank_shot::rules::Aim;
use n3310::prelude::*;
use n3310::testing::Tester;

/// Long enough for any change of screen but that to the ending.
pub const TRANSITION_FRAMES: u32 = 14;

/// Presses 5 through the title, a score card or a lesson, until the cannon is ready.
pub fn go_on(tester: &mut Tester<BankShot>) {
    for _ in 0..20 {
        if tester.game().aim().is_some() {
            return;
        }
        tester.tap(Key::Five).run(TRANSITION_FRAMES);
    }
    panic!("5 does not lead to a loaded cannon");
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
