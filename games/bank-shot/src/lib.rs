//! Bank Shot: aim a cannon, and bounce the ball into a hungry pot.
#![no_std]

mod art;
mod comet;
pub mod levels;
pub mod progress;
mod round;
pub mod rules;
mod screens;
mod sounds;
mod view;

use n3310::kit::prelude::*;
use n3310::prelude::*;

use levels::LEVELS;
use progress::Progress;
use round::Round;
use rules::Aim;
use screens::{ChapterCard, Ending, LevelList, Title};

enum Screen {
    Title(Title),
    Settings(SettingsMenu),
    Levels(LevelList),
    Chapter(ChapterCard),
    Playing { level: usize },
    Ending(Ending),
}

impl Screen {
    /// The way into a level: by its chapter's card, until it is solved.
    fn entering(level: usize, progress: &Progress) -> Self {
        match ChapterCard::before(level) {
            Some(card) if !progress.is_solved(level) => Self::Chapter(card),
            _ => Self::Playing { level },
        }
    }
}

/// The whole game.
pub struct BankShot {
    screens: Screens<Screen>,
    saved: SavedGame<Progress>,
    round: Round,
    pause: PauseMenu,
    /// For the title and the ending.
    sparks: Particles<48>,
}

impl Game for BankShot {
    const CONFIG: Config = Config::new("Bank Shot")
        .id("n3310.bank-shot")
        .fps(60)
        .hint("Arrows aim and set the power. Space shoots. X restarts, Z pauses, C hints.");

    fn setup(phone: &mut Phone) -> Self {
        Self {
            screens: Screens::new(Screen::Title(Title::new())),
            saved: SavedGame::load(phone),
            round: Round::new(0),
            pause: PauseMenu::new(),
            sparks: Particles::new(),
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        if self.screens.update(phone).is_none() {
            return Ok(());
        }
        if self.screens.just_entered() {
            self.enter(phone);
        }
        self.sparks.update();
        if let Some(next) = self.update_screen(phone) {
            let transition = match next {
                Screen::Playing { .. } => Transition::WIPE.millis(400),
                Screen::Ending(_) => Transition::BLACKOUT.millis(1200),
                _ => Transition::FADE.millis(300),
            };
            self.screens.go(next, transition);
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        let (frames, progress) = (self.screens.frames(), &self.saved.progress);
        match self.screens.current() {
            Screen::Title(title) => title.draw(canvas, &self.sparks, frames),
            Screen::Settings(settings) => settings.draw(canvas, &self.saved),
            Screen::Levels(list) => list.draw(canvas, progress),
            Screen::Chapter(card) => card.draw(canvas, frames),
            Screen::Playing { .. } => {
                view::round(canvas, &self.round);
                self.pause.draw(canvas, &self.saved);
            }
            Screen::Ending(ending) => ending.draw(canvas, &self.sparks, progress, frames),
        }
        self.screens.draw_transition(canvas);
        Ok(())
    }
}

impl BankShot {
    /// The cannon's aim, while it is loaded.
    pub fn aim(&self) -> Option<Aim> {
        let is_playing = matches!(self.screens.current(), Screen::Playing { .. });
        (is_playing && self.round.is_ready()).then_some(self.round.aim)
    }

    /// Whether the last level is behind, and the pot asleep.
    pub fn has_ended(&self) -> bool {
        matches!(self.screens.current(), Screen::Ending(ending) if ending.is_asleep())
    }

    fn enter(&mut self, phone: &mut Phone) {
        self.sparks = Particles::new();
        match *self.screens.current() {
            Screen::Playing { level } => {
                self.round = Round::new(level);
                if !self.saved.progress.is_solved(level) {
                    self.round.teach();
                }
                phone.sound().stop_music();
                phone.sound().play(&sounds::CURTAIN_UP);
            }
            Screen::Ending(_) => {
                phone.sound().loop_music(&sounds::LULLABY);
            }
            _ if phone.sound().music().is_none() => {
                phone.sound().loop_music(&sounds::THEME);
            }
            _ => {}
        }
    }

    /// Returns the screen to go to, if it is time for another.
    fn update_screen(&mut self, phone: &mut Phone) -> Option<Screen> {
        let frames = self.screens.frames();
        let progress = &self.saved.progress;
        match self.screens.current_mut() {
            Screen::Title(title) => title.update(phone, &mut self.sparks, progress),
            Screen::Settings(settings) => {
                (settings.update(phone, &mut self.saved)).then(|| Screen::Title(Title::new()))
            }
            Screen::Levels(list) => list.update(phone, progress),
            Screen::Chapter(card) => card.update(phone, frames),
            // Nobody means to shoot while the curtain hides the whole room.
            Screen::Playing { .. } if frames == 0 => None,
            Screen::Playing { .. } => self.play(phone),
            Screen::Ending(ending) => ending.update(phone, &mut self.sparks, frames),
        }
    }

    fn play(&mut self, phone: &mut Phone) -> Option<Screen> {
        let level = self.round.index;
        match self.pause.update(phone, &mut self.saved) {
            Pause::Playing => {}
            Pause::Paused => return None,
            Pause::Restart => {
                self.round.restart(phone);
                return None;
            }
            Pause::Quit => return Some(Screen::Levels(LevelList::at(level, &self.saved.progress))),
        }
        if self.round.is_over() && phone.keypad().pressed(Key::Five) {
            return Some(match level + 1 {
                level if level < LEVELS.len() => Screen::entering(level, &self.saved.progress),
                _ => Screen::Ending(Ending::new()),
            });
        }
        if let Some(score) = self.round.update(phone) {
            self.saved.progress.record(level, score);
            self.saved.save(phone);
        }
        None
    }
}
