//! Springs, spikes and balloons.

use n3310::prelude::Pattern;

use super::{Chapter, LEVELS_A_CHAPTER};
use crate::rules::{Facing::*, Level, Piece::*};

pub const CHAPTER: Chapter = Chapter {
    name: "THE CELLAR",
    walls: STONES,
};

#[rustfmt::skip]
const STONES: Pattern = Pattern::new([
    0b11111101,
    0b11111101,
    0b11111101,
    0b10001000,
    0b11011111,
    0b11011111,
    0b11011111,
    0b10001000,
]);

pub const LEVELS: [Level; LEVELS_A_CHAPTER] = [
    Level {
        name: "Boing",
        lesson: Some("Springs throw the\nball up high."),
        par: 3,
        cannon: (9, 41),
        pot: (70, 27),
        banks: 0,
        star: (34, 24),
        hint: 18,
        pieces: &[
            Slope(&[(0, 0), (44, 0), (30, 16), (0, 16)]),
            Spring((45, 41), Up),
            Block((61, 27), (83, 41)),
        ],
    },
    Level {
        name: "Mind the Teeth",
        lesson: Some("Spikes burst the\nball. Keep off!"),
        par: 3,
        cannon: (9, 41),
        pot: (54, 41),
        banks: 1,
        star: (12, 18),
        hint: 17,
        pieces: &[
            Spikes((33, 41), Up, 7),
            Spikes((72, 41), Up, 5),
            Spikes((22, 0), Down, 5),
            Block((66, 12), (70, 26)),
        ],
    },
    Level {
        name: "Return Post",
        lesson: None,
        par: 3,
        cannon: (9, 19),
        pot: (46, 41),
        banks: 1,
        star: (52, 10),
        hint: -27,
        pieces: &[
            Slope(&[(0, 19), (49, 19), (49, 22), (28, 22), (28, 41), (0, 41)]),
            Spring((83, 19), Left),
            Spikes((68, 41), Up, 6),
            Spikes((42, 0), Down, 9),
        ],
    },
    Level {
        name: "Soft Stop",
        lesson: Some("Hit a balloon, and\nthe ball drops."),
        par: 3,
        cannon: (9, 41),
        pot: (62, 41),
        banks: 0,
        star: (34, 26),
        hint: 14,
        pieces: &[
            Balloon((66, 14)),
            Spikes((83, 20), Left, 9),
            Block((50, 22), (54, 41)),
            Spikes((76, 41), Up, 3),
            Spikes((36, 41), Up, 6),
            Spikes((0, 16), Right, 7),
        ],
    },
    Level {
        name: "Hopscotch",
        lesson: None,
        par: 4,
        cannon: (8, 20),
        pot: (74, 41),
        banks: 2,
        star: (46, 10),
        hint: 50,
        pieces: &[
            Block((0, 20), (15, 41)),
            Spring((24, 41), Up),
            Spring((54, 41), Up),
            Spikes((39, 41), Up, 3),
            Block((55, 0), (63, 12)),
            Spikes((0, 9), Right, 4),
            Spikes((32, 0), Down, 7),
        ],
    },
    Level {
        name: "Party",
        lesson: None,
        par: 4,
        cannon: (74, 41),
        pot: (26, 41),
        banks: 1,
        star: (52, 12),
        hint: -14,
        pieces: &[
            Balloon((20, 17)),
            Balloon((40, 26)),
            Balloon((9, 9)),
            Spikes((0, 28), Right, 6),
            Spikes((50, 41), Up, 7),
            Spikes((10, 41), Up, 4),
        ],
    },
];
