/// The unit in which flash is programmed.
pub const PAGE_BYTES: usize = 256;
/// The unit in which flash is erased.
pub const SECTOR_BYTES: usize = 4096;

/// NOR flash that is set aside for saves. A board with none leaves the methods as they are.
///
/// Writes are called with interrupts off and the buzzer silent, and return when they are done.
pub trait Flash {
    /// The area as it is mapped in memory: a whole number of sectors, at least three. Up to 32 are
    /// used.
    fn save_area(&self) -> &[u8] {
        &[]
    }

    /// Sets every bit of the sector that starts `offset` bytes into the area.
    fn erase_sector(&mut self, offset: usize) {
        let _ = offset;
    }

    /// Clears the bits that are clear in `bytes`, in the page that starts at `offset`.
    fn program_page(&mut self, offset: usize, bytes: &[u8; PAGE_BYTES]) {
        let _ = (offset, bytes);
    }
}
