//! Outbox: a text message with no signal runs and glides home, picking up its spilt letters.
#![no_std]

mod art;
mod ending;
mod hero;
mod levels;
mod pages;
mod progress;
mod sounds;
mod stage;
mod thing;

use n3310::kit::prelude::*;
use n3310::prelude::*;

use ending::Ending;
use levels::LEVELS;
use pages::Choice;
pub use progress::Progress;
use stage::Stage;

enum Screen {
    Title(Menu<Choice>),
    Levels(Menu<Option<usize>>),
    Settings(SettingsMenu),
    Playing { level: usize },
    Relayed { level: usize },
    Ending(Ending),
}

const TITLE: Screen = Screen::Title(pages::TITLE_MENU);

/// The whole game.
pub struct Outbox {
    screens: Screens<Screen>,
    saved: SavedGame<Progress>,
    pause: PauseMenu,
    stage: Stage,
}

impl Game for Outbox {
    const CONFIG: Config = Config::new("Outbox")
        .id("n3310.outbox")
        .fps(30)
        .hint("Arrows run. Space jumps; hold it to glide. Z pauses.");

    fn setup(phone: &mut Phone) -> Self {
        let saved = SavedGame::load(phone);
        Self {
            screens: Screens::new(TITLE),
            stage: Stage::new(0, &saved.progress),
            pause: PauseMenu::new(),
            saved,
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        if let Some((next, transition)) = self.update_screen(phone) {
            self.screens.go(next, transition);
        }
        if self.screens.just_entered() {
            self.enter_screen(phone);
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        let (frames, progress) = (self.screens.frames(), &self.saved.progress);
        match self.screens.current() {
            Screen::Title(menu) => pages::title(canvas, menu, frames),
            Screen::Levels(menu) => pages::levels(canvas, menu, progress),
            Screen::Settings(menu) => menu.draw(canvas, &self.saved),
            Screen::Playing { .. } => {
                self.stage.draw(canvas, progress);
                self.pause.draw(canvas, &self.saved);
            }
            &Screen::Relayed { level } => pages::relayed(canvas, level, progress, frames),
            Screen::Ending(ending) => ending.draw(canvas, progress),
        }
        self.screens.draw_transition(canvas);
        Ok(())
    }
}

impl Outbox {
    /// Runs a frame of the current screen, and says where it leads.
    fn update_screen(&mut self, phone: &mut Phone) -> Option<(Screen, Transition)> {
        let (progress, frames) = (self.saved.progress, self.screens.frames());
        let play = |level| (Screen::Playing { level }, Transition::WIPE);
        let fade = |screen| (screen, Transition::FADE);
        match self.screens.update(phone)? {
            Screen::Title(menu) => menu.update(phone).map(|choice| match choice {
                Choice::Play => play(progress.next_level()),
                Choice::Levels => fade(Screen::Levels(pages::level_menu(&progress))),
                Choice::Settings => fade(Screen::Settings(SettingsMenu::new())),
            }),
            Screen::Levels(menu) => Some(menu.update(phone)?.map_or(fade(TITLE), play)),
            Screen::Settings(menu) => menu.update(phone, &mut self.saved).then(|| fade(TITLE)),
            &mut Screen::Playing { level } => match self.pause.update(phone, &mut self.saved) {
                Pause::Playing => self.play(level, phone),
                Pause::Paused => None,
                Pause::Restart => Some(play(level)),
                Pause::Quit => Some(fade(TITLE)),
            },
            &mut Screen::Relayed { level } => {
                let is_read = frames >= pages::READING_FRAMES && phone.keypad().pressed(Key::Five);
                is_read.then(|| play(level + 1))
            }
            Screen::Ending(ending) => ending.update(phone, &progress).then(|| fade(TITLE)),
        }
    }

    fn play(&mut self, level: usize, phone: &mut Phone) -> Option<(Screen, Transition)> {
        let has_arrived = self.stage.update(phone, &mut self.saved.progress);
        self.saved.save(phone);
        has_arrived.then(|| match level + 1 == LEVELS.len() {
            true => (
                Screen::Ending(Ending::new()),
                Transition::BLACKOUT.millis(1600),
            ),
            false => (Screen::Relayed { level }, Transition::FADE.millis(800)),
        })
    }

    fn enter_screen(&mut self, phone: &mut Phone) {
        match *self.screens.current() {
            Screen::Title(_) if phone.sound().music().is_none() => {
                phone.sound().loop_music(&sounds::THEME);
            }
            Screen::Playing { level } => {
                self.stage = Stage::new(level, &self.saved.progress);
                phone.sound().stop_music();
                phone.sound().play(&sounds::SET_OUT);
            }
            _ => {}
        }
    }
}
