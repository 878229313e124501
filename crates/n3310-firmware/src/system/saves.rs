//! The game's save on its way to flash.

use crate::{
    Flash, Panel,
    store::{PANEL_KEY, Store},
};
use core::{
    ptr,
    sync::atomic::{AtomicPtr, Ordering},
};
use n3310_core::runtime::{GameId, MAX_RECORD_BYTES, SaveData};

/// The save that flash has yet to get. It is a copy from between two frames, so that a crash can
/// write it even if the game was in the middle of saving.
static UNWRITTEN: AtomicPtr<SaveData> = AtomicPtr::new(ptr::null_mut());

#[repr(C)] // Small fields first, as in `Device`.
pub struct Saves {
    game: GameId,
    /// Flash holds a record that this build cannot read, and keeps it unless the game erases it.
    keeps_stored: bool,
    store: Store,
}

impl Saves {
    pub fn mount(flash: &impl Flash, game: GameId) -> Self {
        Self {
            store: Store::mount(flash),
            game,
            keeps_stored: false,
        }
    }

    fn key(&self) -> u32 {
        (self.game.0 as u32).max(PANEL_KEY + 1)
    }

    pub fn load(&mut self, flash: &impl Flash, data: &mut SaveData) {
        if let Some(record) = self.store.read(flash, self.key()) {
            match SaveData::decode(self.game, record) {
                Ok(stored) => *data = stored,
                Err(_) => self.keeps_stored = true,
            }
        }
    }

    /// Copies `data` to `copy`, for the next flush.
    ///
    /// # Safety
    ///
    /// `copy` must stay where it is for ever, and be changed only through this.
    #[allow(unsafe_code)]
    pub unsafe fn stage(&mut self, data: &SaveData, copy: &mut SaveData) {
        self.keeps_stored &= !data.is_empty();
        if !self.keeps_stored {
            *copy = *data;
            UNWRITTEN.store(copy, Ordering::Release);
        }
    }

    #[allow(unsafe_code)]
    pub fn flush(&mut self, flash: &mut impl Flash) {
        // SAFETY: the pointer is null, or `stage` was promised that it stays valid.
        if let Some(data) = unsafe { UNWRITTEN.load(Ordering::Acquire).as_ref() } {
            let mut buffer = [0; MAX_RECORD_BYTES];
            let record = data.encode(self.game, &mut buffer);
            self.store.write(flash, self.key(), record);
            UNWRITTEN.store(ptr::null_mut(), Ordering::Relaxed);
        }
    }

    /// Erases in advance, at a time when nobody is playing.
    pub fn prepare(&mut self, flash: &mut impl Flash) {
        self.store.prepare(flash, self.key());
    }

    pub fn load_panel(&self, flash: &impl Flash) -> Option<Panel> {
        let &[contrast, is_clone] = self.store.read(flash, PANEL_KEY)?.first_chunk()?;
        Some(Panel::new(contrast, is_clone != 0))
    }

    pub fn save_panel(&mut self, flash: &mut impl Flash, panel: Panel) {
        let bytes = [panel.contrast(), panel.is_clone().into()];
        self.store.write(flash, PANEL_KEY, &bytes);
    }
}
