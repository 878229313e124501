//! Walls, slopes, pegs and the lid.

use n3310::prelude::Pattern;

use super::{Chapter, LEVELS_A_CHAPTER};
use crate::rules::{Level, Piece::*};

pub const CHAPTER: Chapter = Chapter {
    name: "THE YARD",
    walls: BRICKS,
};

#[rustfmt::skip]
const BRICKS: Pattern = Pattern::new([
    0b11111111,
    0b00100000,
    0b00100000,
    0b00100000,
    0b11111111,
    0b00000010,
    0b00000010,
    0b00000010,
]);

pub const LEVELS: [Level; LEVELS_A_CHAPTER] = [
    Level {
        name: "First Lob",
        lesson: Some("The pot is hungry!\n4 and 6 aim.\n2 and 8 set the\npower. 5 shoots."),
        par: 3,
        cannon: (12, 41),
        pot: (58, 41),
        banks: 0,
        star: (46, 22),
        hint: 25,
        pieces: &[Slope(&[(65, 41), (65, 32), (83, 20), (83, 41)])],
    },
    Level {
        name: "Garden Wall",
        lesson: Some("Missed? 5 calls\nthe ball back.\nIts dots stay, to\nhelp you aim."),
        par: 3,
        cannon: (10, 41),
        pot: (66, 41),
        banks: 0,
        star: (66, 6),
        hint: 20,
        pieces: &[
            Block((36, 22), (42, 41)),
            Slope(&[(73, 41), (73, 32), (83, 26), (83, 41)]),
        ],
    },
    Level {
        name: "Bank Shot",
        lesson: Some("Bounce once, and\nthe lid comes off."),
        par: 3,
        cannon: (12, 41),
        pot: (69, 41),
        banks: 1,
        star: (64, 10),
        hint: 20,
        pieces: &[Slope(&[(83, 0), (83, 10), (73, 0)])],
    },
    Level {
        name: "Downhill",
        lesson: Some("Pot within par for\na second star.\nCatch the star on\nthe way for a third."),
        par: 3,
        cannon: (10, 41),
        pot: (62, 41),
        banks: 0,
        star: (56, 20),
        hint: 1,
        pieces: &[
            Slope(&[(0, 0), (18, 0), (0, 18)]),
            Slope(&[(25, 41), (25, 17), (29, 17), (55, 32), (55, 41)]),
            Slope(&[(83, 0), (83, 22), (66, 0)]),
        ],
    },
    Level {
        name: "Limbo",
        lesson: Some("1 and 3 turn fast.\n# gives a hint."),
        par: 3,
        cannon: (74, 41),
        pot: (19, 41),
        banks: 1,
        star: (16, 10),
        hint: -24,
        pieces: &[
            Slope(&[(34, 0), (62, 0), (51, 16), (45, 16)]),
            Slope(&[(0, 24), (12, 32), (12, 41), (0, 41)]),
        ],
    },
    Level {
        name: "Pinboard",
        lesson: Some("This lid wants\ntwo bounces."),
        par: 3,
        cannon: (9, 41),
        pot: (62, 41),
        banks: 2,
        star: (12, 18),
        hint: 18,
        pieces: &[
            Peg((40, 16), 3),
            Peg((62, 15), 3),
            Peg((48, 30), 3),
            Slope(&[(69, 41), (69, 32), (83, 24), (83, 41)]),
        ],
    },
];
