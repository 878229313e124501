//! Values kept in flash by key, safe against a power cut at any moment.
//!
//! A value is appended as a checksummed, numbered entry, and the highest number for a key wins. A
//! sector holds entries of one key only, so nothing is ever copied: once a later sector has a
//! newer entry, the whole sector is free to be erased. Sectors are taken in a ring, to wear evenly.

use crate::flash::{Flash, PAGE_BYTES, SECTOR_BYTES};
use core::array;
use n3310_core::runtime::{MAX_RECORD_BYTES, checksum};

/// The key of the LCD's settings, which are never given up for a game's save.
pub const PANEL_KEY: u32 = 0;
const MAX_SECTORS: usize = 32;
/// How many sectors are erased in advance, so that play seldom has to wait for an erase.
const SECTORS_PREPARED: usize = 8;
/// Little-endian words: a checksum of all that follows it, the key, the number and the length.
const HEADER_BYTES: usize = 16;
const ERASED: u8 = 0xff;

/// Where an entry is in the save area. Numbers start at 1, and the default stands for no entry.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u32,
    number: u32,
    start: usize,
    end: usize,
}

impl Entry {
    fn sector(&self) -> usize {
        self.start / SECTOR_BYTES
    }
}

/// An index of the save area.
#[derive(Clone, Default)]
#[repr(C)] // Small fields first, as in `Device`.
pub struct Store {
    sectors: usize,
    highest_number: u32,
    /// The last whole entry in each sector.
    last_entries: [Entry; MAX_SECTORS],
}

impl Store {
    pub fn mount(flash: &impl Flash) -> Self {
        let area = flash.save_area();
        let mut store = Self {
            sectors: MAX_SECTORS.min(area.len() / SECTOR_BYTES),
            ..Self::default()
        };
        for sector in 0..store.sectors {
            store.index(area, sector * SECTOR_BYTES);
        }
        store
    }

    pub fn read<'a>(&self, flash: &'a impl Flash, key: u32) -> Option<&'a [u8]> {
        let entry = self.newest(key)?;
        flash.save_area().get(entry.start + HEADER_BYTES..entry.end)
    }

    /// Replaces the value of `key`. If the flash is worn out, the old value stays.
    pub fn write(&mut self, flash: &mut impl Flash, key: u32, value: &[u8]) {
        if self
            .read(flash, key)
            .is_some_and(|old| old.iter().eq(value))
        {
            return;
        }
        let mut buffer = [0; HEADER_BYTES + MAX_RECORD_BYTES];
        let entry = encode(&mut buffer, key, self.highest_number + 1, value);
        if let Some(last) = self.newest(key)
            && last.end + entry.len() <= (last.sector() + 1) * SECTOR_BYTES
            && self.append(flash, last.end, entry)
        {
            return;
        }
        let mut sector = self.home(key);
        for _ in 0..self.sectors {
            sector = self
                .next_free(sector)
                .unwrap_or_else(|| self.oldest_other(key));
            self.erase(flash, sector);
            if self.append(flash, sector * SECTOR_BYTES, entry) {
                return;
            }
        }
    }

    /// Erases the sectors that `key` will need next.
    pub fn prepare(&mut self, flash: &mut impl Flash, key: u32) {
        let mut sector = self.home(key);
        for _ in 0..SECTORS_PREPARED {
            let Some(free) = self.next_free(sector) else {
                return;
            };
            self.erase(flash, free);
            sector = free;
        }
    }

    fn newest(&self, key: u32) -> Option<&Entry> {
        let entries = self.last_entries.iter();
        let own = entries.filter(|entry| entry.key == key && entry.number > 0);
        own.reduce(|one, other| {
            if other.number > one.number {
                other
            } else {
                one
            }
        })
    }

    /// The sector that `key` is being written to, or else the first.
    fn home(&self, key: u32) -> usize {
        self.newest(key).map_or(0, Entry::sector)
    }

    /// The first sector round the ring from `sector` that holds no key's newest entry.
    fn next_free(&self, mut sector: usize) -> Option<usize> {
        for _ in 0..self.sectors {
            sector = (sector + 1) % self.sectors;
            let newest = self.newest(self.last_entries.get(sector)?.key);
            if newest.is_none_or(|entry| entry.sector() != sector) {
                return Some(sector);
            }
        }
        None
    }

    /// The sector to give up when each holds a different game's save: the one written longest ago.
    fn oldest_other(&self, key: u32) -> usize {
        let entries = self.last_entries.iter();
        let others = entries.filter(|entry| entry.key != key && entry.key != PANEL_KEY);
        let oldest = others.reduce(|one, other| {
            if other.number < one.number {
                other
            } else {
                one
            }
        });
        oldest.map_or(0, Entry::sector)
    }

    fn erase(&mut self, flash: &mut impl Flash, sector: usize) {
        let start = sector * SECTOR_BYTES;
        if !is_blank(flash.save_area(), start, SECTOR_BYTES) {
            flash.erase_sector(start);
        }
        self.last_entries[sector % MAX_SECTORS] = Entry::default();
    }

    /// Writes `entry` at `start` if the room is blank, and tells whether it reads back.
    fn append(&mut self, flash: &mut impl Flash, start: usize, entry: &[u8]) -> bool {
        if !is_blank(flash.save_area(), start, entry.len()) {
            return false;
        }
        let mut page_start = start - start % PAGE_BYTES;
        while page_start < start + entry.len() {
            // Programming only clears bits, so the padding leaves earlier entries as they are.
            let byte_at = |index: usize| entry.get((page_start + index).wrapping_sub(start));
            let page = array::from_fn(|index| *byte_at(index).unwrap_or(&ERASED));
            flash.program_page(page_start, &page);
            page_start += PAGE_BYTES;
        }
        self.index(flash.save_area(), start) > start
    }

    /// Takes in the whole entries from `start` to the end of its sector, and returns their end.
    fn index(&mut self, area: &[u8], mut start: usize) -> usize {
        let sector = start / SECTOR_BYTES;
        let area = area.get(..(sector + 1) * SECTOR_BYTES).unwrap_or_default();
        while let Some(entry) = decode(area, start) {
            self.last_entries[sector % MAX_SECTORS] = entry;
            self.highest_number = self.highest_number.max(entry.number);
            start = entry.end;
        }
        start
    }
}

#[inline(never)]
fn is_blank(area: &[u8], start: usize, length: usize) -> bool {
    let bytes = area.get(start..start + length);
    bytes.is_some_and(|bytes| bytes.iter().all(|&byte| byte == ERASED))
}

fn encode<'a>(buffer: &'a mut [u8], key: u32, number: u32, value: &[u8]) -> &'a [u8] {
    let entry = &mut buffer[..HEADER_BYTES + value.len()];
    let header = [0, key, number, value.len() as u32].map(u32::to_le_bytes);
    entry[..HEADER_BYTES].copy_from_slice(header.as_flattened());
    entry[HEADER_BYTES..].copy_from_slice(value);
    let sum = checksum(&entry[4..]);
    entry[..4].copy_from_slice(&sum.to_le_bytes());
    entry
}

/// The entry at `start`, if a whole one is there.
fn decode(area: &[u8], start: usize) -> Option<Entry> {
    let header = area.get(start..)?.get(..HEADER_BYTES)?;
    let [sum, key, number, length] =
        bytemuck::pod_read_unaligned::<[u32; 4]>(header).map(u32::from_le);
    let end = (start + HEADER_BYTES).checked_add(length as usize)?;
    (checksum(area.get(start + 4..end)?) == sum).then_some(Entry {
        key,
        number,
        start,
        end,
    })
}

#[cfg(test)]
pub mod model;
#[cfg(test)]
mod tests;
