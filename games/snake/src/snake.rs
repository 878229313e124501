//! The snake's body, and how it steers.

use heapless::Deque;
use n3310::prelude::*;

/// The cells that the snake can be in.
pub const FIELD: Rect = Rect::new(0, 0, 20, 9);
pub const CELLS: usize = (FIELD.width * FIELD.height) as usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Right,
    Down,
    Left,
    Up,
}

impl Heading {
    pub fn step(self) -> Point {
        const STEPS: [Point; 4] = [
            Point::new(1, 0),
            Point::new(0, 1),
            Point::new(-1, 0),
            Point::new(0, -1),
        ];
        STEPS[self as usize]
    }

    fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

pub struct Snake {
    head: Point,
    heading: Heading,
    /// The moves that laid the body down, latest first.
    trail: Deque<Heading, CELLS>,
    /// Turns that wait for a move each, so that a quick U-turn works.
    turns: Deque<Heading, 2>,
}

impl Snake {
    pub fn new() -> Self {
        let mut snake = Self {
            head: Point::new(2, 4),
            heading: Heading::Right,
            trail: Deque::new(),
            turns: Deque::new(),
        };
        (0..3).for_each(|_| snake.advance(true));
        snake
    }

    pub fn head(&self) -> Point {
        self.head
    }

    pub fn heading(&self) -> Heading {
        self.heading
    }

    pub fn length(&self) -> usize {
        self.trail.len() + 1
    }

    /// The cells behind the head, down to the tail.
    pub fn body(&self) -> impl Iterator<Item = Point> {
        self.trail.iter().scan(self.head, |cell, heading| {
            *cell -= heading.step();
            Some(*cell)
        })
    }

    /// The body as straight runs, each from one bend or end to the next.
    pub fn runs(&self) -> impl Iterator<Item = (Point, Point)> {
        let mut moves = self.trail.iter().peekable();
        let mut end = self.head;
        core::iter::from_fn(move || {
            let (start, heading) = (end, moves.next()?);
            end -= heading.step();
            while moves.next_if_eq(&heading).is_some() {
                end -= heading.step();
            }
            Some((start, end))
        })
    }

    /// Asks for a turn. Going straight on, reversing and a third turn in one move are ignored.
    pub fn steer(&mut self, heading: Heading) {
        let latest = self.turns.back().unwrap_or(&self.heading);
        if latest.is_horizontal() != heading.is_horizontal() {
            let _ = self.turns.push_back(heading);
        }
    }

    /// Takes the next waiting turn, and returns the cell that the snake then faces.
    pub fn turn(&mut self) -> Point {
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        self.head + self.heading.step()
    }

    /// Whether moving into a cell is fatal. The tail's is not: the tail moves on.
    pub fn would_crash(&self, cell: Point) -> bool {
        !FIELD.contains(cell)
            || self
                .body()
                .take(self.trail.len() - 1)
                .any(|part| part == cell)
    }

    pub fn advance(&mut self, grow: bool) {
        if !grow {
            self.trail.pop_back();
        }
        self.head += self.heading.step();
        // There is room: the trail is one shorter than the snake, which fits in the field.
        let _ = self.trail.push_front(self.heading);
    }
}

#[cfg(test)]
mod tests {
    use super::Heading::{Down, Left, Right, Up};
    use super::*;

    /// Moves on unless that would crash, and says whether it did.
    fn slither(snake: &mut Snake) -> bool {
        let next = snake.turn();
        let is_safe = !snake.would_crash(next);
        if is_safe {
            snake.advance(false);
        }
        is_safe
    }

    #[test]
    fn it_cannot_reverse_into_itself() {
        let mut snake = Snake::new();
        snake.steer(Left);
        assert!(slither(&mut snake));
        assert_eq!(snake.heading(), Right);
    }

    #[test]
    fn two_turns_within_one_move_make_a_u_turn() {
        let mut snake = Snake::new();
        snake.steer(Up);
        snake.steer(Left);
        assert!(slither(&mut snake) && slither(&mut snake));
        let corners = [((4, 3), (5, 3)), ((5, 3), (5, 4)), ((5, 4), (4, 4))];
        assert!(
            snake
                .runs()
                .eq(corners.map(|(start, end)| (start.into(), end.into())))
        );
    }

    #[test]
    fn it_can_chase_its_tail_but_not_bite_its_body() {
        for (grow, survives) in [(false, true), (true, false)] {
            let mut snake = Snake::new();
            snake.advance(grow);
            let circled = [Up, Left, Down].into_iter().all(|heading| {
                snake.steer(heading);
                slither(&mut snake)
            });
            assert_eq!(circled, survives);
        }
    }
}
