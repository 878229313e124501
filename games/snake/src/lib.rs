//! Snake: eat, grow, and keep clear of the walls and your own tail.
#![no_std]

mod art;
mod round;
mod snake;
mod sounds;
mod view;

use n3310::prelude::*;

use round::{Event, Round};
use snake::Heading;

const STEERING: [(Key, Heading); 4] = [
    (Key::Two, Heading::Up),
    (Key::Four, Heading::Left),
    (Key::Six, Heading::Right),
    (Key::Eight, Heading::Down),
];

/// How long the snake blinks after a crash. A late press of 5 cannot skip the score meanwhile.
const DYING_FRAMES: u32 = 72;

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Title,
    Playing,
    Paused,
    Dying,
    GameOver,
}

/// The whole game.
pub struct SnakeGame {
    screen: Screen,
    frames_on_screen: u32,
    round: Round,
    best: u32,
    /// The best score when this round began.
    best_to_beat: u32,
}

impl Game for SnakeGame {
    const CONFIG: Config = Config::new("Snake")
        .id("n3310.snake")
        .fps(60)
        .hint("Arrows steer. Space starts and pauses.");

    fn setup(phone: &mut Phone) -> Self {
        let best = phone.load().unwrap_or(0);
        Self {
            screen: Screen::Title,
            frames_on_screen: 0,
            round: Round::new(),
            best,
            best_to_beat: best,
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        self.frames_on_screen = self.frames_on_screen.wrapping_add(1);
        let five = phone.keypad().pressed(Key::Five);
        match self.screen {
            Screen::Title | Screen::GameOver if five => self.start_round(phone),
            Screen::Playing if five => self.show(Screen::Paused),
            Screen::Paused if five => self.show(Screen::Playing),
            Screen::Playing => self.play(phone),
            Screen::Dying if self.frames_on_screen == DYING_FRAMES => self.show(Screen::GameOver),
            _ => {}
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        let frames = self.frames_on_screen;
        match self.screen {
            Screen::Title => view::title(canvas, self.best, frames),
            Screen::Playing => view::round(canvas, &self.round, true),
            Screen::Paused => view::paused(canvas, &self.round),
            Screen::Dying => view::round(canvas, &self.round, frames % 24 >= 12),
            Screen::GameOver => view::game_over(canvas, &self.round, self.best_to_beat, frames),
        }
        Ok(())
    }
}

impl SnakeGame {
    fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.frames_on_screen = 0;
    }

    fn start_round(&mut self, phone: &mut Phone) {
        self.round = Round::new();
        self.best_to_beat = self.best;
        phone.sound().play(&sounds::START);
        self.show(Screen::Playing);
    }

    fn play(&mut self, phone: &mut Phone) {
        for (key, heading) in STEERING {
            if phone.keypad().pressed(key) {
                self.round.snake.steer(heading);
            }
        }
        let Some(event) = self.round.update(phone.random()) else {
            return;
        };
        phone.sound().play(sounds::of(event));
        // Saved as it is earned, so that switching off in mid-round keeps a record.
        self.best = self.best.max(self.round.score);
        phone.save(&self.best);
        match event {
            Event::AteApple | Event::AteBeetle => {}
            Event::FilledField => self.show(Screen::GameOver),
            Event::Crashed => {
                phone.vibrate(250);
                self.show(Screen::Dying);
            }
        }
    }
}
