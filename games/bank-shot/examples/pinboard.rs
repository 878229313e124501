//! Ten balls that fall through a pinboard for ever: the kit's physics and nothing else, to profile.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use core::array;

use n3310::kit::prelude::*;
use n3310::prelude::*;

const GRAVITY: Vector = Vector::new(Fixed::ZERO, Fixed::ratio(1, 22));
const PEGS: usize = 20;
const WALLS: [[(i32, i32); 2]; 4] = [
    [(0, -99), (0, 36)],
    [(0, 36), (34, 47)],
    [(83, -99), (83, 36)],
    [(83, 36), (49, 47)],
];

struct Pinboard {
    obstacles: [Obstacle; PEGS + WALLS.len()],
    balls: [Ball; 10],
}

impl Game for Pinboard {
    const CONFIG: Config = Config::new("Pinboard").fps(60);

    fn setup(phone: &mut Phone) -> Self {
        let obstacle = |index: usize| match index.checked_sub(PEGS) {
            Some(wall) => Obstacle::segment(WALLS[wall][0], WALLS[wall][1]),
            None => Obstacle::circle(peg(index), 1),
        };
        Self {
            obstacles: array::from_fn(obstacle),
            balls: array::from_fn(|_| new_ball(phone.random())),
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        for ball in &mut self.balls {
            ball.advance(GRAVITY, &self.obstacles, |_| {});
            if ball.position.y > HEIGHT.into() {
                *ball = new_ball(phone.random());
            }
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        for [from, to] in WALLS {
            canvas.stroke(Line::new(from, to), Ink);
        }
        for index in 0..PEGS {
            canvas.stroke(Circle::new(peg(index), 3), Ink);
        }
        for ball in self.balls {
            canvas.fill(Circle::new(ball.position, 5), Ink);
        }
        Ok(())
    }
}

/// Four staggered rows of five.
fn peg(index: usize) -> Point {
    let (row, column) = (index as i32 / 5, index as i32 % 5);
    Point::new(10 + column * 14 + row % 2 * 7, 6 + row * 8)
}

fn new_ball(random: &mut Random) -> Ball {
    Ball::new(
        (
            Fixed::ratio(random.range(13..320), 4) + Fixed::ratio(1, 8),
            -3,
        ),
        2,
    )
}

n3310::main!(Pinboard);
