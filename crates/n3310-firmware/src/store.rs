//! Values kept in flash by key, safe against a power cut at any moment.
//!
//! A value is appended as a checksummed, numbered entry, and the highest number for a key wins. A
//! sector holds entries of one key only, so nothing is ever copied: once a later sector has a
//! newer entry, the whole sector is free to be erased. Sectors are taken in a ring, to wear evenly.

use crate::flash::{Flash, PAGE_BYTES, SECTOR_BYTES};
use n3310_core::runtime::{MAX_RECORD_BYTES, checksum};

/// The key of the LCD's settings, which are never given up for a game's save.
pub const PANEL_KEY: u32 = 0;
const MAX_SECTORS: usize = 32;
/// How many sectors are erased in advance, so that play seldom has to wait for an erase.
const SECTORS_PREPARED: usize = 8;
/// Little-endian words: a checksum of all that follows it, the key, the number and the length.
const HEADER_BYTES: usize = 16;
const ERASED: u8 = 0xff;

#[derive(Clone, Copy)]
struct Entry {
    key: u32,
    number: u32,
    value_start: usize,
    end: usize,
}

/// An index of the save area.
pub struct Store {
    /// The last whole entry in each sector.
    last_entries: [Option<Entry>; MAX_SECTORS],
    sectors: usize,
}

impl Store {
    pub fn mount(flash: &impl Flash) -> Self {
        let area = flash.save_area();
        let mut store = Self {
            last_entries: [None; MAX_SECTORS],
            sectors: MAX_SECTORS.min(area.len() / SECTOR_BYTES),
        };
        for sector in 0..store.sectors {
            store.index(area, sector);
        }
        store
    }

    pub fn read<'a>(&self, flash: &'a impl Flash, key: u32) -> Option<&'a [u8]> {
        let (_, entry) = self.newest(Some(key))?;
        flash.save_area().get(entry.value_start..entry.end)
    }

    /// Replaces the value of `key`. If the flash is worn out, the old value stays.
    pub fn write(&mut self, flash: &mut impl Flash, key: u32, value: &[u8]) {
        if self.read(flash, key) == Some(value) {
            return;
        }
        let number = self.newest(None).map_or(0, |(_, entry)| entry.number);
        let mut buffer = [0; HEADER_BYTES + MAX_RECORD_BYTES];
        let entry = encode(&mut buffer, key, number.wrapping_add(1), value);

        if let Some((sector, last)) = self.newest(Some(key))
            && self.append(flash, sector, last.end, entry)
        {
            return;
        }
        self.make_room(flash, key);
        for step in 1..=self.sectors {
            if let Some(sector) = self.free_sector(key, step) {
                self.erase(flash, sector);
                if self.append(flash, sector, sector * SECTOR_BYTES, entry) {
                    return;
                }
            }
        }
    }

    /// Erases the sectors that `key` will need next.
    pub fn prepare(&mut self, flash: &mut impl Flash, key: u32) {
        let mut prepared = 0;
        for step in 1..=self.sectors {
            if let Some(sector) = self.free_sector(key, step)
                && prepared < SECTORS_PREPARED
            {
                self.erase(flash, sector);
                prepared += 1;
            }
        }
    }

    /// The highest-numbered entry, of one key or of any, and its sector.
    fn newest(&self, key: Option<u32>) -> Option<(usize, Entry)> {
        (self.last_entries.iter().enumerate())
            .filter_map(|(sector, entry)| Some((sector, (*entry)?)))
            .filter(|(_, entry)| key.is_none_or(|key| key == entry.key))
            .max_by_key(|(_, entry)| entry.number)
    }

    fn is_free(&self, sector: usize) -> bool {
        let newest = self.last_entries[sector].and_then(|entry| self.newest(Some(entry.key)));
        newest.is_none_or(|(home, _)| home != sector)
    }

    /// The sector that is `step` places round the ring from `key`'s, if it is free.
    fn free_sector(&self, key: u32, step: usize) -> Option<usize> {
        let home = self.newest(Some(key)).map_or(0, |(sector, _)| sector);
        Some((home + step) % self.sectors).filter(|&sector| self.is_free(sector))
    }

    /// When every sector holds a different game's save, gives up the one written longest ago.
    fn make_room(&mut self, flash: &mut impl Flash, key: u32) {
        if (0..self.sectors).any(|sector| self.is_free(sector)) {
            return;
        }
        let oldest = (self.last_entries.iter().enumerate())
            .filter_map(|(sector, entry)| Some((sector, (*entry)?)))
            .filter(|(_, entry)| entry.key != key && entry.key != PANEL_KEY)
            .min_by_key(|(_, entry)| entry.number);
        if let Some((sector, _)) = oldest {
            self.erase(flash, sector);
        }
    }

    fn erase(&mut self, flash: &mut impl Flash, sector: usize) {
        let start = sector * SECTOR_BYTES;
        if !is_blank(&flash.save_area()[start..][..SECTOR_BYTES]) {
            flash.erase_sector(start);
        }
        self.last_entries[sector] = None;
    }

    /// Writes `entry` at `start` if there is blank room, and tells whether it reads back.
    fn append(
        &mut self,
        flash: &mut impl Flash,
        sector: usize,
        start: usize,
        entry: &[u8],
    ) -> bool {
        let end = start + entry.len();
        if end > (sector + 1) * SECTOR_BYTES || !is_blank(&flash.save_area()[start..end]) {
            return false;
        }
        let mut offset = start;
        while offset < end {
            // Programming only clears bits, so the padding leaves earlier entries as they are.
            let mut page = [ERASED; PAGE_BYTES];
            let page_start = offset - offset % PAGE_BYTES;
            let unwritten = &entry[offset - start..];
            for (cell, byte) in page[offset % PAGE_BYTES..].iter_mut().zip(unwritten) {
                *cell = *byte;
            }
            flash.program_page(page_start, &page);
            offset = page_start + PAGE_BYTES;
        }
        let written = decode(&flash.save_area()[..end], start);
        self.last_entries[sector] = written.or(self.last_entries[sector]);
        written.is_some()
    }

    fn index(&mut self, area: &[u8], sector: usize) {
        let mut start = sector * SECTOR_BYTES;
        let area = &area[..start + SECTOR_BYTES];
        while let Some(entry) = decode(area, start) {
            self.last_entries[sector] = Some(entry);
            start = entry.end;
        }
    }
}

fn is_blank(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte == ERASED)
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
    let (words, _) = area.get(start..)?.as_chunks();
    let [sum, key, number, length] = words.first_chunk()?.map(u32::from_le_bytes);
    let value_start = start + HEADER_BYTES;
    let end = value_start.checked_add(length as usize)?;
    (checksum(area.get(start + 4..end)?) == sum).then_some(Entry {
        key,
        number,
        value_start,
        end,
    })
}

#[cfg(test)]
pub mod model;
#[cfg(test)]
mod tests;
