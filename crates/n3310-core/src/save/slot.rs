use core::fmt;

use super::{MAX_SAVE_BYTES, Reader, Saved, Writer};

/// A game's saved value as bytes, with the version of its layout.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SaveData {
    version: u32,
    length: u32,
    bytes: [u8; MAX_SAVE_BYTES],
}

impl SaveData {
    /// Nothing saved.
    pub const NONE: Self = Self {
        version: 0,
        length: 0,
        bytes: [0; MAX_SAVE_BYTES],
    };

    /// These bytes, unless there are more than 1,024.
    pub fn new(version: u16, bytes: &[u8]) -> Option<Self> {
        // Not from `NONE`, since that would put its kilobyte of zeros in flash.
        let mut data = Self {
            version: version.into(),
            length: bytes.len() as u32,
            bytes: [0; MAX_SAVE_BYTES],
        };
        data.bytes.get_mut(..bytes.len())?.copy_from_slice(bytes);
        Some(data)
    }

    /// The [`Config::save_version`](crate::Config::save_version) that wrote it.
    pub fn version(&self) -> u16 {
        self.version as u16
    }

    /// The value's bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..MAX_SAVE_BYTES.min(self.length as usize)]
    }

    /// The value, if there is one and it is a `T`.
    pub fn value<T: Saved>(&self) -> Option<T> {
        T::read(&mut Reader::new(self.bytes())).filter(|_| !self.is_empty())
    }

    /// Whether nothing is saved.
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }
}

impl PartialEq for SaveData {
    fn eq(&self, other: &Self) -> bool {
        self.version() == other.version() && self.bytes() == other.bytes()
    }
}

impl Eq for SaveData {}

impl fmt::Debug for SaveData {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "SaveData({}, {:02x?})",
            self.version,
            self.bytes()
        )
    }
}

/// The save in RAM, and whether the platform should store it.
pub(crate) struct Slot {
    version: u16,
    revision: u32,
    /// The stored save is one that this build cannot read. The game then saves to RAM alone.
    keeps_stored: bool,
    data: SaveData,
}

impl Slot {
    pub fn new(version: u16, data: &SaveData) -> Self {
        Self {
            version,
            revision: 0,
            keeps_stored: !data.is_empty() && data.version() > version,
            data: *data,
        }
    }

    pub fn version(&self) -> u16 {
        self.version
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn data(&self) -> &SaveData {
        &self.data
    }

    pub fn load<T: Saved>(&mut self, version: u16) -> Option<T> {
        if self.data.is_empty() || self.data.version() != version {
            return None;
        }
        let value = self.data.value();
        self.keeps_stored |= value.is_none();
        value
    }

    pub fn store<T: Saved>(&mut self, value: &T) {
        // Bytes past this value are fields that a later build added, so they stay.
        let kept = if self.data.version() == self.version {
            self.data.length
        } else {
            0
        };
        let mut writer = Writer::new(&mut self.data.bytes[..T::SIZE]);
        value.write(&mut writer);
        if writer.changed() || kept < T::SIZE as u32 {
            self.data.version = self.version.into();
            self.data.length = kept.max(T::SIZE as u32);
            self.mark_changed();
        }
    }

    pub fn erase(&mut self) {
        (self.data.version, self.data.length) = (0, 0);
        self.keeps_stored = false;
        self.mark_changed();
    }

    fn mark_changed(&mut self) {
        if !self.keeps_stored {
            self.revision = self.revision.wrapping_add(1);
        }
    }
}
