//! The PCD8544 driver: sends only what changed, and everything now and then.

use crate::panel::Panel;
use n3310_core::Picture;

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
/// Twelve columns of one bank: the unit in which pictures are compared.
type Block = [u32; 3];
type Bank = [Block; BLOCKS_IN_BANK];
const BLOCKS_IN_BANK: usize = 7;
const BANKS: usize = 6;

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

pub struct Lcd {
    shown: Picture,
    panel: Panel,
    /// When everything was last sent; nothing while the controller is powered down.
    refreshed_at: Option<u32>,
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

    /// Sends each bank's stretch from its first changed block to its last. Unchanged bytes within
    /// it go by DMA, which is cheaper than waking to address the next change.
    fn send_changes(&mut self, bus: &mut impl Bus, picture: &Picture) {
        let shown: &mut [Bank; BANKS] = bytemuck::cast_mut(&mut self.shown);
        let wanted: &[Bank; BANKS] = bytemuck::cast_ref(picture);
        for bank in 0..BANKS {
            let (shown, wanted) = (&mut shown[bank], &wanted[bank]);
            let first = first_change(shown, wanted);
            let mut end = first;
            for block in first..BLOCKS_IN_BANK {
                if differ(&shown[block], &wanted[block]) {
                    let [left, middle, right] = wanted[block];
                    (shown[block], end) = ([left, middle, right], block + 1);
                }
            }
            if let Some(blocks @ [_, ..]) = wanted.get(first..end) {
                let column = first * size_of::<Block>();
                send(bus, self.panel, bank, column, bytemuck::cast_slice(blocks));
            }
        }
    }
}

/// The number of equal blocks that two banks begin with. Most banks have no others.
#[inline(never)]
fn first_change(shown: &Bank, wanted: &Bank) -> usize {
    let mut block = 0;
    while block < BLOCKS_IN_BANK && !differ(&shown[block], &wanted[block]) {
        block += 1;
    }
    block
}

/// Spelled out because `!=` on arrays calls a routine that goes byte by byte.
#[inline(always)]
fn differ(one: &Block, other: &Block) -> bool {
    one[0] != other[0] || one[1] != other[1] || one[2] != other[2]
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
