//! Walls, slopes, pegs and the lid.

use super::LEVELS_A_CHAPTER;
use crate::rules::{Level, Piece::*};

pub const LEVELS: [Level; LEVELS_A_CHAPTER] = [
    Level {
        name: "First Lob",
        lesson: Some("The pot is hungry! 4 and 6 aim. 2 and 8 set power. 5 shoots."),
        par: 3,
        cannon: (12, 41),
        pot: (58, 41),
        banks: 0,
        star: (56, 6),
        pieces: &[Slope(&[(65, 41), (65, 32), (83, 20), (83, 41)])],
    },
    Level {
        name: "Garden Wall",
        lesson: Some("Dots show your last shot. 5 calls the ball back."),
        par: 3,
        cannon: (10, 41),
        pot: (66, 41),
        banks: 0,
        star: (66, 6),
        pieces: &[
            Block((36, 22), (42, 41)),
            Slope(&[(73, 41), (73, 32), (83, 26), (83, 41)]),
        ],
    },
    Level {
        name: "Bank Shot",
        lesson: Some("A lid! Bounce as often as the pot says, and off it comes."),
        par: 3,
        cannon: (12, 41),
        pot: (62, 41),
        banks: 1,
        star: (64, 10),
        pieces: &[],
    },
    Level {
        name: "Downhill",
        lesson: Some("Pot within par for a second star. Catch the star on the way for a third."),
        par: 3,
        cannon: (10, 41),
        pot: (62, 41),
        banks: 0,
        star: (54, 10),
        pieces: &[
            Slope(&[(0, 0), (18, 0), (0, 18)]),
            Slope(&[(25, 41), (25, 17), (29, 17), (55, 32), (55, 41)]),
            Slope(&[(83, 0), (83, 22), (66, 0)]),
        ],
    },
    Level {
        name: "Limbo",
        lesson: None,
        par: 3,
        cannon: (74, 41),
        pot: (19, 41),
        banks: 1,
        star: (16, 10),
        pieces: &[
            Slope(&[(34, 0), (62, 0), (51, 16), (45, 16)]),
            Slope(&[(0, 24), (12, 32), (12, 41), (0, 41)]),
        ],
    },
    Level {
        name: "Pinboard",
        lesson: None,
        par: 3,
        cannon: (9, 41),
        pot: (62, 41),
        banks: 2,
        star: (12, 18),
        pieces: &[
            Peg((40, 16), 3),
            Peg((62, 15), 3),
            Peg((48, 30), 3),
            Slope(&[(69, 41), (69, 32), (83, 24), (83, 41)]),
        ],
    },
];
