//! The PCD8544 driver: sends only what changed, and everything now and then.

use crate::panel::Panel;
use n3310_core::{HEIGHT, Picture, WIDTH};

const BASIC_SET: u8 = 0x20;
const EXTENDED_SET: u8 = 0x21;
const POWER_DOWN: u8 = 0x24;
// The basic set.
const DISPLAY_NORMAL: u8 = 0x0c;
const SET_BANK: u8 = 0x40;
const SET_COLUMN: u8 = 0x80;
// The extended set.
const SET_TEMPERATURE_COEFFICIENT: u8 = 0x04;
const BIAS_FOR_48_ROWS: u8 = 0x13;
const SET_CONTRAST: u8 = 0x80;
const CLONE_SHIFT: u8 = 0x45;
const NO_OPERATION: u8 = 0x00;

/// How often, in microseconds, everything is sent again: the panel is only pressed onto its
/// contacts, and a knock can wipe it.
const HEAL_INTERVAL: u32 = 2_000_000;
/// A bank as words of four columns, which are the unit in which pictures are compared.
type Bank = [u32; WIDTH as usize / 4];
type Banks = [Bank; HEIGHT as usize / 8];

/// The level of the LCD's D/C line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LcdMode {
    /// Low: the bytes are commands.
    Command,
    /// High: the bytes are pixels.
    Data,
}

/// Something that takes bytes to the controller.
pub trait Bus {
    fn write(&mut self, mode: LcdMode, bytes: &[u8]);
}

#[repr(C)] // Small fields first, as in `Device`.
pub struct Lcd {
    panel: Panel,
    /// When everything was last sent; nothing while the controller is powered down.
    refreshed_at: Option<u32>,
    shown: Picture,
}

impl Lcd {
    /// A driver for a controller that has just been reset.
    pub fn new(panel: Panel) -> Self {
        Self {
            shown: Picture::BLANK,
            panel,
            refreshed_at: None,
        }
    }

    pub fn panel(&self) -> Panel {
        self.panel
    }

    /// Takes effect with the next picture.
    pub fn set_panel(&mut self, panel: Panel) {
        self.panel = panel;
        self.refreshed_at = None;
    }

    pub fn show(&mut self, bus: &mut impl Bus, picture: &Picture, now: u32) {
        match self.refreshed_at {
            Some(time) if now.wrapping_sub(time) < HEAL_INTERVAL => self.send_changes(bus, picture),
            _ => {
                self.shown = *picture;
                self.refresh(bus);
                self.refreshed_at = Some(now);
            }
        }
    }

    pub fn power_down(&mut self, bus: &mut impl Bus) {
        if self.refreshed_at.take().is_some() {
            // The datasheet promises its low standby current only with the RAM zeroed.
            self.shown.banks.as_flattened_mut().fill(0);
            self.refresh(bus);
            bus.write(LcdMode::Command, &[POWER_DOWN]);
        }
    }

    fn refresh(&self, bus: &mut impl Bus) {
        let set_up = [
            EXTENDED_SET,
            SET_CONTRAST | self.panel.contrast(),
            SET_TEMPERATURE_COEFFICIENT | self.panel.temperature_coefficient(),
            BIAS_FOR_48_ROWS,
            if self.panel.is_clone() {
                CLONE_SHIFT
            } else {
                NO_OPERATION
            },
            BASIC_SET,
            DISPLAY_NORMAL,
        ];
        bus.write(LcdMode::Command, &set_up);
        for (bank, bytes) in self.shown.banks.iter().enumerate() {
            send(bus, self.panel, bank, 0, bytes);
        }
    }

    /// Sends each bank's stretch from its first changed word to its last. Unchanged bytes within
    /// it go by DMA, which is cheaper than waking to address the next change.
    fn send_changes(&mut self, bus: &mut impl Bus, picture: &Picture) {
        let shown: &mut Banks = bytemuck::cast_mut(&mut self.shown);
        let wanted: &Banks = bytemuck::cast_ref(picture);
        for (bank, (shown, wanted)) in shown.iter_mut().zip(wanted).enumerate() {
            if let Some((first, words)) = take_changes(shown, wanted) {
                let column = first * size_of::<u32>();
                send(bus, self.panel, bank, column, bytemuck::cast_slice(words));
            }
        }
    }
}

/// Brings `shown` up to date. Returns the index of the first word that changed, and the words from
/// there to the last that did.
// On its own, the search keeps all that it needs in registers.
#[inline(never)]
fn take_changes<'a>(shown: &mut Bank, wanted: &'a Bank) -> Option<(usize, &'a [u32])> {
    let differs = |&index: &usize| shown[index] != wanted[index];
    let first = (0..wanted.len()).find(differs)?;
    let last = (0..wanted.len()).rfind(differs)?;
    *shown = *wanted;
    Some((first, wanted.get(first..last + 1)?))
}

/// Addresses every bank by itself, because clones do not wrap from one to the next.
fn send(bus: &mut impl Bus, panel: Panel, bank: usize, column: usize, bytes: &[u8]) {
    let bank = bank as u8 + u8::from(panel.is_clone());
    bus.write(
        LcdMode::Command,
        &[SET_BANK | bank, SET_COLUMN | column as u8],
    );
    bus.write(LcdMode::Data, bytes);
}

#[cfg(test)]
mod tests;
