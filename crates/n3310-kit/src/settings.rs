//! The ready-made settings screen.

use n3310_core::Phone;
use n3310_core::graphics::prelude::*;
use n3310_core::save::Saved;

use crate::saved_game::Switch;
use crate::{Menu, SavedGame};

#[derive(Clone, Copy)]
enum Item {
    Toggle(Switch),
    Erase,
    Back,
}

const ITEMS: Menu<Item> = Menu::new(&[
    (Item::Toggle(Switch::Sound), "Sound"),
    (Item::Toggle(Switch::Backlight), "Backlight"),
    (Item::Erase, "Erase save"),
    (Item::Back, "Back"),
])
.title("SETTINGS")
.back(Item::Back);

const QUESTION: Menu<bool> = Menu::new(&[(false, "No, keep it"), (true, "Yes, erase")])
    .title("ERASE PROGRESS?")
    .back(false);

/// A screen on which the player switches the sound and the backlight, and erases the save after
/// being asked again. It applies and saves each change itself.
///
/// ```
/// # use n3310_core::{Phone, graphics::Canvas, input::Key};
/// # use n3310_kit::prelude::*;
/// # let (phone, canvas) = (&mut Phone::for_test(), &mut Canvas::new());
/// let mut saved = SavedGame::<u32>::load(phone);
/// let mut settings = SettingsMenu::new();
///
/// phone.next_frame(Key::Five);
/// let is_closed = settings.update(phone, &mut saved);
/// assert!(phone.sound().is_muted() && !is_closed);
/// settings.draw(canvas, &saved);
/// ```
#[derive(Clone, Copy)]
pub struct SettingsMenu {
    items: Menu<Item>,
    question: Option<Menu<bool>>,
    pub(crate) has_erased: bool,
}

impl SettingsMenu {
    /// The screen, with its first item selected.
    pub const fn new() -> Self {
        Self {
            items: ITEMS,
            question: None,
            has_erased: false,
        }
    }

    /// Runs a frame, and says whether the player left: by going back, or by erasing the save.
    pub fn update<P: Saved + Default>(
        &mut self,
        phone: &mut Phone,
        saved: &mut SavedGame<P>,
    ) -> bool {
        if let Some(question) = &mut self.question {
            let answer = question.update(phone);
            self.question.take_if(|_| answer.is_some());
            self.has_erased = answer == Some(true);
            if self.has_erased {
                saved.erase_progress(phone);
            }
            return self.has_erased;
        }
        match self.items.update(phone) {
            Some(Item::Toggle(switch)) => saved.toggle(switch, phone),
            Some(Item::Erase) => self.question = Some(QUESTION),
            Some(Item::Back) => return true,
            None => {}
        }
        false
    }

    /// Draws it over the whole screen.
    pub fn draw<P>(&self, canvas: &mut Canvas, saved: &SavedGame<P>) {
        if let Some(question) = &self.question {
            return question.draw(canvas);
        }
        self.items.draw_with(canvas, |canvas, item, right| {
            if let Item::Toggle(switch) = item {
                let word = if saved.is_on(switch) { "ON" } else { "OFF" };
                canvas.text(
                    Text::new(word).font(&fonts::SMALL).align(Align::Right),
                    right,
                );
            }
        });
    }
}

impl Default for SettingsMenu {
    fn default() -> Self {
        Self::new()
    }
}
