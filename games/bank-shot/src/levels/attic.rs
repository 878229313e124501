//! Holes, and everything at once.

use n3310::prelude::Pattern;

use super::{Chapter, LEVELS_A_CHAPTER};
use crate::rules::{Facing::*, Level, Piece::*};

pub const CHAPTER: Chapter = Chapter {
    name: "THE ATTIC",
    walls: PLANKS,
};

#[rustfmt::skip]
const PLANKS: Pattern = Pattern::new([
    0b11101110,
    0b11011101,
    0b10111011,
    0b01110111,
    0b11101110,
    0b11011101,
    0b10111011,
    0b01110111,
]);

pub const LEVELS: [Level; LEVELS_A_CHAPTER] = [
    Level {
        name: "Shortcut",
        lesson: Some("In at one hole,\nout of the other."),
        par: 3,
        cannon: (9, 41),
        pot: (72, 41),
        banks: 0,
        star: (68, 14),
        hint: 15,
        pieces: &[
            Block((39, 0), (45, 41)),
            Warp((27, 18), (54, 16)),
            Spikes((55, 41), Up, 4),
        ],
    },
    Level {
        name: "Trapdoor",
        lesson: None,
        par: 4,
        cannon: (74, 41),
        pot: (12, 41),
        banks: 1,
        star: (74, 22),
        hint: -9,
        pieces: &[
            Block((29, 0), (33, 41)),
            Warp((44, 31), (20, 10)),
            Block((56, 22), (60, 41)),
            Spikes((33, 13), Right, 5),
            Spikes((24, 41), Up, 2),
            Spikes((83, 14), Left, 6),
        ],
    },
    Level {
        name: "Air Mail",
        lesson: None,
        par: 4,
        cannon: (8, 41),
        pot: (73, 41),
        banks: 1,
        star: (46, 10),
        hint: 12,
        pieces: &[
            Block((30, 0), (34, 41)),
            Warp((20, 12), (44, 28)),
            Fan((44, 41), Up, 24),
            Block((58, 20), (62, 41)),
            Spikes((46, 0), Down, 5),
            Spikes((0, 16), Right, 7),
        ],
    },
    Level {
        name: "Rafters",
        lesson: None,
        par: 5,
        cannon: (74, 41),
        pot: (10, 41),
        banks: 3,
        star: (60, 18),
        hint: 11,
        pieces: &[
            Slope(&[(0, 0), (26, 0), (0, 15)]),
            Slope(&[(83, 0), (57, 0), (83, 15)]),
            Block((20, 24), (24, 41)),
            Block((39, 0), (44, 16)),
            Spring((34, 41), Up),
            Spikes((55, 41), Up, 6),
            Spikes((0, 23), Right, 3),
        ],
    },
    Level {
        name: "Clockwork",
        lesson: None,
        par: 5,
        cannon: (8, 41),
        pot: (42, 41),
        banks: 2,
        star: (52, 16),
        hint: 27,
        pieces: &[
            Block((29, 0), (33, 41)),
            Warp((20, 24), (67, 25)),
            Spring((83, 19), Left),
            Spikes((0, 14), Right, 6),
            Spikes((22, 41), Up, 3),
            Spikes((66, 41), Up, 8),
            Spikes((58, 0), Down, 11),
        ],
    },
    Level {
        name: "Just Dessert",
        lesson: Some("One last bite. Make\nit a good one!"),
        par: 6,
        cannon: (7, 18),
        pot: (70, 41),
        banks: 2,
        star: (54, 8),
        hint: 46,
        pieces: &[
            Block((0, 18), (12, 41)),
            Glass((13, 20), (27, 22)),
            Block((28, 0), (32, 41)),
            Warp((20, 32), (44, 20)),
            Spring((48, 41), Up),
            Balloon((74, 12)),
            Spikes((83, 20), Left, 9),
            Spikes((14, 0), Down, 6),
            Spikes((28, 10), Left, 3),
            Spikes((0, 8), Right, 3),
        ],
    },
];
