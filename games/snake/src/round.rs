//! The rules of one round.

use n3310::prelude::*;

use crate::snake::{CELLS, FIELD, Snake};

const READY_FRAMES: u32 = 45;
const SLOWEST_MOVE_FRAMES: u32 = 11;
const FASTEST_MOVE_FRAMES: u32 = 5;
const APPLES_PER_SPEED_UP: u32 = 4;
const APPLES_PER_BEETLE: u32 = 5;
const APPLE_POINTS: u32 = 5;
/// How many moves a beetle stays. It is worth a point for each that is left, on top of an apple.
pub const BEETLE_MOVES: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    AteApple,
    AteBeetle,
    Crashed,
    FilledField,
}

#[derive(Clone, Copy)]
pub struct Beetle {
    pub cell: Point,
    pub moves_left: u32,
}

pub struct Round {
    pub snake: Snake,
    pub apple: Option<Point>,
    pub beetle: Option<Beetle>,
    pub score: u32,
    apples_eaten: u32,
    frames_to_move: u32,
}

impl Round {
    /// The first apple lies straight ahead, to show a newcomer what to do.
    pub fn new() -> Self {
        Self {
            snake: Snake::new(),
            apple: Some(Point::new(14, 4)),
            beetle: None,
            score: 0,
            apples_eaten: 0,
            frames_to_move: READY_FRAMES,
        }
    }

    pub fn is_won(&self) -> bool {
        self.snake.length() == CELLS
    }

    pub fn update(&mut self, random: &mut Random) -> Option<Event> {
        self.frames_to_move -= 1;
        if self.frames_to_move > 0 {
            return None;
        }
        let speed_ups = self.apples_eaten / APPLES_PER_SPEED_UP;
        self.frames_to_move = SLOWEST_MOVE_FRAMES
            .saturating_sub(speed_ups)
            .max(FASTEST_MOVE_FRAMES);
        self.make_move(random)
    }

    fn make_move(&mut self, random: &mut Random) -> Option<Event> {
        let next = self.snake.turn();
        if self.snake.would_crash(next) {
            return Some(Event::Crashed);
        }
        let eats_apple = self.apple == Some(next);
        self.snake.advance(eats_apple);

        if let Some(Beetle { cell, moves_left }) = self.beetle.take() {
            if cell == next {
                self.score += APPLE_POINTS + moves_left;
                return Some(Event::AteBeetle);
            }
            self.beetle = (moves_left > 1).then_some(Beetle {
                cell,
                moves_left: moves_left - 1,
            });
        }
        eats_apple.then(|| self.eat_apple(random))
    }

    fn eat_apple(&mut self, random: &mut Random) -> Event {
        self.score += APPLE_POINTS;
        self.apples_eaten += 1;
        // On a field that is nearly full, the apple takes the beetle's place.
        self.apple = self
            .free_cell(random)
            .or_else(|| Some(self.beetle.take()?.cell));
        if self.apples_eaten.is_multiple_of(APPLES_PER_BEETLE) {
            self.beetle = self.free_cell(random).map(|cell| Beetle {
                cell,
                moves_left: BEETLE_MOVES,
            });
        }
        if self.is_won() {
            Event::FilledField
        } else {
            Event::AteApple
        }
    }

    fn free_cell(&self, random: &mut Random) -> Option<Point> {
        let mut taken = [[false; FIELD.width as usize]; FIELD.height as usize];
        let mut take = |cell: Point| taken[cell.y as usize][cell.x as usize] = true;
        take(self.snake.head());
        self.snake.body().for_each(&mut take);
        self.apple.into_iter().for_each(&mut take);
        self.beetle.iter().for_each(|beetle| take(beetle.cell));

        let mut free = (0..CELLS).filter(|&index| !taken.as_flattened()[index]);
        let index = free.nth(random.range(0..free.clone().count()))? as i32;
        Some(Point::new(index % FIELD.width, index / FIELD.width))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snake::Heading;

    /// A loop through every cell: down and up the columns, then home along the top row.
    fn tour(cell: Point) -> Heading {
        match (cell.x, cell.y) {
            (1.., 0) => Heading::Left,
            (x, 8) if x % 2 == 0 => Heading::Right,
            (x, _) if x % 2 == 0 => Heading::Down,
            (..19, 1) => Heading::Right,
            _ => Heading::Up,
        }
    }

    #[test]
    fn a_perfect_player_fills_the_field_and_food_never_lands_on_the_snake() {
        for seed in 0..3 {
            let (mut round, mut random) = (Round::new(), Random::new(seed));
            while !round.is_won() {
                assert!(round.snake.body().all(|cell| cell != round.apple.unwrap()));
                round.snake.steer(tour(round.snake.head()));
                assert_ne!(round.make_move(&mut random), Some(Event::Crashed));
            }
            assert!(round.score > (CELLS as u32 - 4) * APPLE_POINTS);
        }
    }

    #[test]
    fn a_beetle_is_worth_less_the_longer_it_waits() {
        let (mut round, mut random) = (Round::new(), Random::new(0));
        round.beetle = Some(Beetle {
            cell: Point::new(8, 4),
            moves_left: 10,
        });
        let events = [(); 3].map(|()| round.make_move(&mut random));
        assert_eq!(events, [None, None, Some(Event::AteBeetle)]);
        assert_eq!((round.score, round.snake.length()), (APPLE_POINTS + 8, 4));
    }
}
