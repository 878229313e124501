//! Turns readings of the key matrix into presses, without bounce or phantom keys.
//!
//! With no diodes, three keys on the corners of a rectangle also join the fourth corner's row and
//! column. That path always runs through another key of the same row, so a row that reads just one
//! column is telling the truth and is believed at once. Any other reading must repeat for longer
//! than contacts bounce, with no rectangle in sight. So must a release.

use n3310_core::input::{Key, Keys};

/// The key at each row and column.
const LAYOUT: [[Key; 4]; 4] = [
    [Key::One, Key::Two, Key::Three, Key::Clear],
    [Key::Four, Key::Five, Key::Six, Key::Menu],
    [Key::Seven, Key::Eight, Key::Nine, Key::Up],
    [Key::Star, Key::Zero, Key::Hash, Key::Down],
];

/// Wants one row a millisecond, in turn, and then copes with 5 ms of bounce.
#[derive(Default)]
pub struct Keypad {
    /// Each row's last three readings, a nibble each.
    readings: [u16; 4],
    /// The columns that are held in each row.
    held: [u8; 4],
}

impl Keypad {
    /// Whether this reading would change nothing, as is true of most.
    pub fn is_still_idle(&self, row: usize, columns: u8) -> bool {
        u16::from(columns) | self.readings[row] == 0
    }

    /// Takes the columns that `row` is joined to, and tells whether a key changed.
    pub fn read_row(&mut self, row: usize, columns: u8) -> bool {
        let readings = (self.readings[row] << 4 | u16::from(columns)) & 0xfff;
        self.readings[row] = readings;
        let believed = if columns.is_power_of_two() {
            columns
        } else if self.is_in_rectangle(row) {
            0
        } else {
            in_all(readings)
        };
        let held = self.held[row] & in_any(readings) | believed;
        core::mem::replace(&mut self.held[row], held) != held
    }

    pub fn keys(&self) -> Keys {
        let switches = self.switches();
        let layout = LAYOUT.as_flattened().iter().enumerate();
        let held = layout.filter(|(switch, _)| switches >> switch & 1 == 1);
        held.map(|(_, &key)| key).collect()
    }

    /// The held switches: bit `4 * row + column`.
    fn switches(&self) -> u16 {
        let rows = self.held.iter().rev();
        rows.fold(0, |switches, &row| switches << 4 | u16::from(row))
    }

    fn is_in_rectangle(&self, row: usize) -> bool {
        (0..4).filter(|&other| other != row).any(|other| {
            let shared = in_any(self.readings[row]) & in_any(self.readings[other]);
            shared != 0 && !shared.is_power_of_two()
        })
    }
}

fn in_any(readings: u16) -> u8 {
    (readings | readings >> 4 | readings >> 8) as u8 & 0xf
}

fn in_all(readings: u16) -> u8 {
    (readings & readings >> 4 & readings >> 8) as u8
}

#[cfg(test)]
mod tests;
