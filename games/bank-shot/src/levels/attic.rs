//! Warp rings, and everything at once.

use super::LEVELS_A_CHAPTER;
use crate::rules::{Facing::*, Level, Piece::*};

pub const LEVELS: [Level; LEVELS_A_CHAPTER] = [
Level { name: "Shortcut", lesson: Some("In at one ring, out at the other, at the same speed."), par: 3, cannon: (9, 41), pot: (72, 41), banks: 0, star: (10, 14), pieces: &[Block((39,0),(45,41)),Warp((27,18),(54,16)),Spikes((55,41),Up,4)] },
Level { name: "Trapdoor", lesson: None, par: 4, cannon: (74, 41), pot: (12, 41), banks: 1, star: (76, 18), pieces: &[Block((29,0),(33,41)),Warp((44,31),(20,10)),Block((56,22),(60,41)),Spikes((33,13),Right,5),Spikes((24,41),Up,2),Spikes((83,14),Left,6)] },
Level { name: "Air Mail", lesson: None, par: 4, cannon: (8, 41), pot: (73, 41), banks: 1, star: (40, 8), pieces: &[Block((30,0),(34,41)),Warp((20,12),(44,28)),Fan((44,41),Up,24),Block((58,20),(62,41)),Spikes((46,0),Down,5),Spikes((0,16),Right,7)] },
Level { name: "Rafters", lesson: None, par: 5, cannon: (48, 41), pot: (12, 41), banks: 2, star: (50, 20), pieces: &[Slope(&[(0,0),(30,0),(0,18)]),Slope(&[(83,0),(53,0),(83,18)]),Block((25,24),(29,41)),Spring((83,26),Left),Spikes((68,41),Up,6),Spikes((36,41),Up,2)] },
Level { name: "Clockwork", lesson: None, par: 5, cannon: (8, 41), pot: (54, 41), banks: 1, star: (8, 12), pieces: &[Block((33,0),(37,41)),Warp((21,21),(62,19)),Spring((83,14),Left),Spikes((37,14),Right,6),Spikes((72,41),Up,5),Spikes((0,12),Right,5),Spikes((25,41),Up,3)] },
Level { name: "Just Dessert", lesson: Some("One last course. Make it a good one!"), par: 6, cannon: (8, 19), pot: (75, 41), banks: 1, star: (62, 10), pieces: &[Block((0,19),(14,41)),Glass((20,1),(22,20)),Block((36,0),(40,41)),Warp((30,21),(48,7)),Spikes((25,41),Up,5),Spring((51,41),Up),Balloon((72,15)),Spikes((83,16),Left,7),Spikes((0,9),Right,4)] },
];
