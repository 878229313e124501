//! The ready-made pause screen.

use n3310_core::Phone;
use n3310_core::graphics::Canvas;
use n3310_core::save::Saved;

use crate::{Menu, SavedGame, SettingsMenu, keys};

/// What a [`PauseMenu`] wants of the game in this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Pause {
    /// The menu is shut: play on.
    Playing,
    /// Stand still.
    Paused,
    /// Start the level again.
    Restart,
    /// Go back to the title. Erasing the save asks for this too.
    Quit,
}

#[derive(Clone, Copy)]
enum Item {
    Close(Pause),
    Settings,
}

/// Resuming takes a frame, so that the game does not see the key that did it.
const RESUME: Item = Item::Close(Pause::Paused);

const ITEMS: Menu<Item> = Menu::new(&[
    (RESUME, "Resume"),
    (Item::Close(Pause::Restart), "Restart"),
    (Item::Settings, "Settings"),
    (Item::Close(Pause::Quit), "Quit"),
])
.title("PAUSED")
.back(RESUME);

/// A pause screen that opens on `*`, holds the music, and leads to a [`SettingsMenu`].
///
/// ```
/// # use n3310_core::{Phone, graphics::Canvas, input::{Key, Keys}};
/// # use n3310_kit::prelude::*;
/// # let (phone, canvas) = (&mut Phone::for_test(), &mut Canvas::new());
/// let mut saved = SavedGame::<u32>::load(phone);
/// let mut pause = PauseMenu::new();
/// let mut distance = 0;
///
/// for keys in [Keys::NONE, Key::Star.into(), Keys::NONE] {
///     phone.next_frame(keys);
///     match pause.update(phone, &mut saved) {
///         Pause::Playing => distance += 1,
///         Pause::Paused => {}
///         Pause::Restart => distance = 0,
///         Pause::Quit => phone.quit(),
///     }
///     pause.draw(canvas, &saved);
/// }
/// assert_eq!(distance, 1);
/// ```
#[derive(Clone, Copy, Default)]
pub struct PauseMenu {
    items: Option<Menu<Item>>,
    settings: Option<SettingsMenu>,
}

impl PauseMenu {
    /// A pause menu that is shut.
    pub const fn new() -> Self {
        Self {
            items: None,
            settings: None,
        }
    }

    /// Runs a frame. Call it in every frame in which the game can be paused.
    pub fn update<P: Saved + Default>(
        &mut self,
        phone: &mut Phone,
        saved: &mut SavedGame<P>,
    ) -> Pause {
        if let Some(settings) = &mut self.settings {
            let has_left = settings.update(phone, saved);
            if settings.has_erased {
                return self.close(phone, Pause::Quit);
            }
            self.settings.take_if(|_| has_left);
        } else if let Some(items) = &mut self.items {
            match items.update(phone) {
                Some(Item::Close(outcome)) => return self.close(phone, outcome),
                Some(Item::Settings) => self.settings = Some(SettingsMenu::new()),
                None => {}
            }
        } else if phone.keypad().pressed(keys::back()) {
            phone.sound().pause();
            self.items = Some(ITEMS);
        } else {
            return Pause::Playing;
        }
        Pause::Paused
    }

    /// Draws it over the whole screen, if it is open.
    pub fn draw<P>(&self, canvas: &mut Canvas, saved: &SavedGame<P>) {
        if let Some(settings) = &self.settings {
            settings.draw(canvas, saved);
        } else if let Some(items) = &self.items {
            items.draw(canvas);
        }
    }

    fn close(&mut self, phone: &mut Phone, outcome: Pause) -> Pause {
        phone.sound().resume();
        *self = Self::new();
        outcome
    }
}
