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
pub use stage::Stage;

#[derive(Clone)]
enum Screen {
    Title(Menu<Choice>),
    Levels(Menu<Option<usize>>),
    Settings(SettingsMenu),
    Playing { level: usize },
    Relayed { level: usize },
    Ending,
}

const TITLE: Screen = Screen::Title(pages::TITLE_MENU);

/// The whole game.
#[derive(Clone)]
pub struct Outbox {
    screens: Screens<Screen>,
    saved: SavedGame<Progress>,
    pause: PauseMenu,
    stage: Stage,
    ending: Ending,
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
            ending: Ending::new(),
            pause: PauseMenu::new(),
            saved,
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        if self.screens.update(phone).is_none() {
            return Ok(());
        }
        if self.screens.just_entered() {
            self.enter_screen(phone);
        }
        if let Some(next) = self.update_screen(phone) {
            let transition = match next {
                Screen::Playing { .. } => Transition::WIPE,
                Screen::Ending => Transition::BLACKOUT.millis(1600),
                _ => Transition::FADE,
            };
            self.screens.go(next, transition);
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
            Screen::Ending => self.ending.draw(canvas, progress),
        }
        self.screens.draw_transition(canvas);
        Ok(())
    }
}

impl Outbox {
    /// The level that is being played, if one is.
    pub fn stage(&self) -> Option<&Stage> {
        matches!(self.screens.current(), Screen::Playing { .. }).then_some(&self.stage)
    }

    /// How far the message has got.
    pub fn progress(&self) -> Progress {
        self.saved.progress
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
            Screen::Ending => self.ending = Ending::new(),
            _ => {}
        }
    }

    /// Runs a frame of the current screen, and says where it leads.
    fn update_screen(&mut self, phone: &mut Phone) -> Option<Screen> {
        let (progress, frames) = (self.saved.progress, self.screens.frames());
        let play = |level| Screen::Playing { level };
        match self.screens.current_mut() {
            Screen::Title(menu) => menu.update(phone).map(|choice| match choice {
                Choice::Play => play(progress.next_level()),
                Choice::Levels => Screen::Levels(pages::level_menu(&progress)),
                Choice::Settings => Screen::Settings(SettingsMenu::new()),
            }),
            Screen::Levels(menu) => Some(menu.update(phone)?.map_or(TITLE, play)),
            Screen::Settings(menu) => menu.update(phone, &mut self.saved).then_some(TITLE),
            &mut Screen::Playing { level } => match self.pause.update(phone, &mut self.saved) {
                Pause::Playing => self.play(level, phone),
                Pause::Paused => None,
                Pause::Restart => Some(play(level)),
                Pause::Quit => Some(TITLE),
            },
            &mut Screen::Relayed { level } => {
                pages::goes_on(phone, frames).then(|| after_relay(level, &progress))
            }
            Screen::Ending => self.ending.update(phone, &progress).then_some(TITLE),
        }
    }

    fn play(&mut self, level: usize, phone: &mut Phone) -> Option<Screen> {
        let before = self.saved.progress;
        let is_sent = self.stage.update(phone, &mut self.saved.progress);
        if self.saved.progress != before {
            self.saved.save(phone);
        }
        is_sent.then_some(Screen::Relayed { level })
    }
}

/// Once the message has been through, it skips the levels that have no letter left in them.
fn after_relay(level: usize, progress: &Progress) -> Screen {
    let next = (level + 1..LEVELS.len()).find(|&level| !progress.is_complete(level));
    next.map_or(Screen::Ending, |level| Screen::Playing { level })
}
