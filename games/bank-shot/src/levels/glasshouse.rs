//! Glass and fans.

use n3310::prelude::Pattern;

use super::{Chapter, LEVELS_A_CHAPTER};
use crate::rules::{Facing::*, Level, Piece::*};

pub const CHAPTER: Chapter = Chapter {
    name: "GLASSHOUSE",
    walls: TRELLIS,
};

#[rustfmt::skip]
const TRELLIS: Pattern = Pattern::new([
    0b10001000,
    0b01010101,
    0b00100010,
    0b01010101,
    0b10001000,
    0b01010101,
    0b00100010,
    0b01010101,
]);

pub const LEVELS: [Level; LEVELS_A_CHAPTER] = [
    Level {
        name: "Window",
        lesson: Some("Glass breaks, and\nit stays broken."),
        par: 3,
        cannon: (10, 41),
        pot: (68, 41),
        banks: 0,
        star: (54, 12),
        hint: 21,
        pieces: &[
            Block((42, 0), (46, 8)),
            Glass((43, 9), (45, 28)),
            Block((42, 29), (46, 41)),
        ],
    },
    Level {
        name: "Cold Frame",
        lesson: None,
        par: 4,
        cannon: (9, 41),
        pot: (66, 41),
        banks: 0,
        star: (26, 12),
        hint: 23,
        pieces: &[
            Block((52, 22), (56, 41)),
            Block((76, 22), (83, 41)),
            Glass((57, 22), (75, 24)),
            Glass((36, 1), (38, 25)),
            Block((34, 26), (40, 41)),
        ],
    },
    Level {
        name: "Updraught",
        lesson: Some("Fans blow the ball\nalong."),
        par: 3,
        cannon: (9, 41),
        pot: (72, 26),
        banks: 0,
        star: (50, 10),
        hint: 16,
        pieces: &[
            Slope(&[(0, 0), (40, 0), (30, 16), (0, 16)]),
            Fan((48, 41), Up, 27),
            Block((62, 26), (83, 41)),
            Spikes((83, 13), Left, 5),
        ],
    },
    Level {
        name: "Headwind",
        lesson: None,
        par: 4,
        cannon: (9, 41),
        pot: (51, 41),
        banks: 0,
        star: (24, 6),
        hint: 13,
        pieces: &[
            Fan((83, 13), Left, 40),
            Block((32, 20), (37, 41)),
            Spikes((70, 41), Up, 6),
        ],
    },
    Level {
        name: "One Chance",
        lesson: Some("Need that glass?\n0 brings it back."),
        par: 4,
        cannon: (46, 41),
        pot: (20, 41),
        banks: 1,
        star: (50, 8),
        hint: 22,
        pieces: &[
            Glass((61, 4), (63, 30)),
            Spikes((83, 20), Left, 9),
            Spikes((0, 20), Right, 9),
            Spikes((30, 0), Down, 14),
            Spikes((34, 41), Up, 3),
            Spikes((67, 41), Up, 7),
        ],
    },
    Level {
        name: "Hothouse",
        lesson: None,
        par: 5,
        cannon: (8, 41),
        pot: (70, 41),
        banks: 1,
        star: (66, 12),
        hint: -22,
        pieces: &[
            Fan((0, 13), Right, 32),
            Block((18, 22), (22, 41)),
            Spikes((37, 41), Up, 6),
            Block((52, 24), (57, 41)),
            Glass((53, 1), (55, 23)),
            Spikes((26, 0), Down, 11),
        ],
    },
];
