//! How two platforms' versions of a frame differ, for a person to read.

use std::fmt::Debug;

use n3310_core::runtime::{Output, TraceFrame};
use n3310_core::{HEIGHT, Picture, WIDTH};

const HELP: &str = "help: a game must not depend on its platform: look for `cfg`, `usize` \
                    arithmetic, `std`, addresses, and state kept outside the game's struct";

pub fn describe(native: &TraceFrame, platform: &str, other: &TraceFrame) -> String {
    let mut text = String::new();
    for ((part, ours), (_, theirs)) in parts(&native.output).iter().zip(parts(&other.output)) {
        if *ours != theirs {
            text += &format!("{part}:\n  native: {ours}\n  {platform}: {theirs}\n");
        }
    }
    if native.picture != other.picture {
        text += &format!("picture (N: ink only in native, X: ink only in {platform}):\n");
        text += &overlay(&native.picture, &other.picture);
    }
    text + HELP
}

fn parts(output: &Output) -> [(&'static str, String); 6] {
    let show = |value: &dyn Debug| format!("{value:?}");
    [
        ("tones", show(&output.tones)),
        ("backlight", show(&output.backlight())),
        ("motor", show(&output.motor())),
        ("display", show(&output.display())),
        ("status", show(&output.status())),
        ("times saved", show(&output.save_revision)),
    ]
}

fn overlay(native: &Picture, other: &Picture) -> String {
    let mark = |x, y| match (native.is_ink(x, y), other.is_ink(x, y)) {
        (true, true) => '#',
        (false, false) => '.',
        (true, false) => 'N',
        (false, true) => 'X',
    };
    (0..HEIGHT)
        .flat_map(|y| (0..WIDTH).map(move |x| mark(x, y)).chain(['\n']))
        .collect()
}
