//! Turns a level into the segments and circles that the ball meets.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use super::{FLOOR, Facing, Level, POT_HEIGHT, POT_REACH, Piece, Spot};

const WALL_BOUNCE: Fixed = Fixed::ratio(7, 10);
const WALL_FRICTION: Fixed = Fixed::ratio(1, 25);
const POT_BOUNCE: Fixed = Fixed::ratio(2, 5);
const SPRING_GRIP: Fixed = Fixed::ratio(1, 4);
const SPRING_SPEED: Fixed = Fixed::ratio(17, 10);

/// Which piece an obstacle belongs to. The numbers are places in [`Level::pieces`].
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Wall,
    Pot,
    Lid,
    Spikes,
    Spring(u8),
    Glass(u8),
}

pub type Obstacles = heapless::Vec<Obstacle<Part>, 48>;

pub fn of(level: &Level) -> Obstacles {
    let mut obstacles = Obstacles::new();
    obstacles.extend(outline(&corners((0, 0), (WIDTH - 1, FLOOR)), Part::Wall));
    obstacles.extend(pot(level.pot));
    for (index, piece) in (0..).zip(level.pieces) {
        add_piece(&mut obstacles, *piece, index);
    }
    obstacles
}

pub fn lid(pot: Spot) -> Obstacle<Part> {
    let [left, right] = [-POT_REACH, POT_REACH].map(|side| Facing::Up.place(pot, side, POT_HEIGHT));
    hard(Obstacle::segment(left, right), Part::Lid)
}

fn add_piece(obstacles: &mut Obstacles, piece: Piece, index: u8) {
    match piece {
        Piece::Block(from, to) => obstacles.extend(outline(&corners(from, to), Part::Wall)),
        Piece::Slope(corners) => obstacles.extend(outline(corners, Part::Wall)),
        Piece::Peg(center, radius) => {
            obstacles.extend([hard(Obstacle::circle(center, radius), Part::Wall)]);
        }
        Piece::Spring(base, facing) => {
            let [left, top, right] = hump(base, facing, 6, 3);
            // The same throw however hard it is hit, so that a player can foresee it.
            let top = top.bounce(0).friction(SPRING_GRIP).kick(SPRING_SPEED);
            let top = top.tagged(Part::Spring(index));
            obstacles.extend([top, hard(left, Part::Wall), hard(right, Part::Wall)]);
        }
        Piece::Spikes(base, facing, teeth) => {
            // A little smaller than they look, so that a near miss is a miss.
            let [_, tips, _] = hump(base, facing, teeth * 2 - 2, 2);
            obstacles.extend([tips.tagged(Part::Spikes)]);
        }
        Piece::Glass(from, to) => obstacles.extend(outline(&corners(from, to), Part::Glass(index))),
        Piece::Balloon(_) | Piece::Fan(..) | Piece::Warp(..) => {}
    }
}

fn pot(base: Spot) -> [Obstacle<Part>; 3] {
    let [left, _, right] = hump(base, Facing::Up, POT_REACH, POT_HEIGHT);
    let [_, bottom, _] = hump(base, Facing::Up, POT_REACH, 0);
    [left, bottom, right].map(|side| side.bounce(POT_BOUNCE).tagged(Part::Pot))
}

/// The left, top and right of a box that stands on `base`.
fn hump(base: Spot, facing: Facing, reach: i32, height: i32) -> [Obstacle; 3] {
    let corner = |side: i32, out| facing.place(base, side * reach, out);
    [
        Obstacle::segment(corner(-1, 0), corner(-1, height)),
        Obstacle::segment(corner(-1, height), corner(1, height)),
        Obstacle::segment(corner(1, 0), corner(1, height)),
    ]
}

fn corners((left, top): Spot, (right, bottom): Spot) -> [Spot; 4] {
    [(left, top), (right, top), (right, bottom), (left, bottom)]
}

fn outline(corners: &[Spot], part: Part) -> impl Iterator<Item = Obstacle<Part>> {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    sides.map(move |(&start, &end)| hard(Obstacle::segment(start, end), part))
}

fn hard(obstacle: Obstacle, part: Part) -> Obstacle<Part> {
    obstacle
        .bounce(WALL_BOUNCE)
        .friction(WALL_FRICTION)
        .tagged(part)
}
