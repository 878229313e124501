//! The music and the effects.

use n3310::prelude::*;

pub static THEME: Tune = include_sound!("assets/theme.mid");
pub static LULLABY: Tune = include_sound!("assets/lullaby.mid");

pub static CURTAIN_UP: Tune = tune!("g5:60ms c6 e6:110ms");
pub static RESTART: Tune = tune!("e6:40ms c6 g5:60ms");
pub static HINT: Tune = tune!("a6:40ms e7:90ms");
pub static TICK: Tune = tune!("amp=110 g6:8ms");
pub static REFUSAL: Tune = tune!("c4:50ms r:20ms c4:70ms");

pub static SHOT: Tune = tune!("g3:14ms d4 a4 amp=170 e5 amp=100 b5");
pub static RECALL: Tune = tune!("amp=150 c6:20ms g5 c5");
pub static CLINK: Tune = tune!("a7:12ms amp=120 e7:25ms");
pub static LID: Tune = tune!("c6:25ms g6 e6 c7 g6 e7:70ms");
pub static SPRING: Tune = tune!("c4:16ms g4 e4 c5 g4 e5 c5 amp=160 g5 e5 amp=90 c6");
pub static BUMP: Tune = tune!("e5:20ms c5 d5 g5:45ms");
pub static GLASS: Tune = tune!("b7:14ms f7 a#7 d7 amp=170 a7 e7 r amp=100 g#7 r:30ms c8:14ms");
pub static WARP: Tune = tune!("c7:14ms f#6 c6 f#5 c6 f#6 c7 f#7");
pub static STAR: Tune = tune!("e7:45ms g7 c8:90ms");
pub static BURST: Tune = tune!("a6:10ms c4 f6 a3 c5 f3:30ms r:90ms amp=170 e5:110ms d#5:200ms");
pub static SPENT: Tune = tune!("amp=150 g4:70ms e4:130ms");

pub static POTTED: Tune = tune!("g4:30ms c4 g3 r:110ms c6:80ms e6 g6 c7:160ms a6:80ms c7:240ms");
pub static MEDAL: Tune = tune!("c6:30ms c7:80ms");

static BANK: Tune = tune!("c6:22ms amp=130 c6:30ms");

/// Each bank of a shot is a step further up a pentatonic scale.
pub fn bank(count: u32) -> impl Playable {
    const SCALE: [i32; 8] = [0, 2, 4, 7, 9, 12, 14, 16];
    BANK.transposed(SCALE[(count as usize - 1).min(SCALE.len() - 1)])
}
