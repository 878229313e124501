//! A game's progress, saved together with the player's settings.

use n3310_core::Phone;
use n3310_core::phone::Backlight;
use n3310_core::save::{Reader, Saved, Writer};

/// Something that the player can switch off, as its bit in the save.
#[derive(Clone, Copy)]
pub(crate) enum Switch {
    Sound = 1,
    Backlight = 2,
}

/// Your game's progress, and the settings that [`SettingsMenu`](crate::SettingsMenu) changes.
///
/// It takes the place of `Phone::load` and `Phone::save`. The settings are one byte before the
/// progress, so that can still gain fields at its end.
///
/// ```
/// # use n3310_core::{Phone, saved};
/// # use n3310_kit::prelude::*;
/// # let phone = &mut Phone::for_test();
/// saved! {
///     #[derive(Default)]
///     struct Progress { level: u8 }
/// }
///
/// let mut saved = SavedGame::<Progress>::load(phone);
/// saved.progress.level += 1;
/// saved.save(phone);
/// assert_eq!(SavedGame::<Progress>::load(phone).progress.level, 1);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SavedGame<P> {
    switched_off: u8,
    /// What your game keeps. Call [`save`](Self::save) after changing it.
    pub progress: P,
}

impl<P: Saved + Default> SavedGame<P> {
    /// The saved game, or a new one. It puts the settings into effect.
    pub fn load(phone: &mut Phone) -> Self {
        let saved: Self = phone.load().unwrap_or_default();
        saved.apply(phone);
        saved
    }

    /// Saves it.
    pub fn save(&self, phone: &mut Phone) {
        phone.save(self);
    }

    pub(crate) fn toggle(&mut self, switch: Switch, phone: &mut Phone) {
        self.switched_off ^= switch as u8;
        self.apply(phone);
        self.save(phone);
    }

    /// The settings stay: erasing should not make a muted phone sound.
    pub(crate) fn erase_progress(&mut self, phone: &mut Phone) {
        self.progress = P::default();
        phone.erase_save();
        self.save(phone);
    }
}

impl<P> SavedGame<P> {
    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        self.switched_off & switch as u8 == 0
    }

    fn apply(&self, phone: &mut Phone) {
        phone.sound().set_muted(!self.is_on(Switch::Sound));
        phone.set_backlight(if self.is_on(Switch::Backlight) {
            Backlight::On
        } else {
            Backlight::Off
        });
    }
}

impl<P: Saved> Saved for SavedGame<P> {
    const SIZE: usize = u8::SIZE + P::SIZE;

    fn write(&self, writer: &mut Writer<'_>) {
        self.switched_off.write(writer);
        self.progress.write(writer);
    }

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        Some(Self {
            switched_off: u8::read(reader)?,
            progress: P::read(reader)?,
        })
    }
}
