//! A save at rest, the same in a file, in `localStorage` and in flash. Little-endian:
//!
//! | Bytes | Field |
//! |---|---|
//! | 3, 1 | `n3s`, and the format, 1 |
//! | 8 | [`GameId`] |
//! | 2, 2 | the game's save version, and the length of the value |
//! | length | the value |
//! | 4 | CRC-32 of all the above |

use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{MAX_SAVE_BYTES, SaveData};
use crate::runtime::plain_bytes;

const MAGIC: [u8; 3] = *b"n3s";
const FORMAT: u8 = 1;
const HEADER_BYTES: usize = size_of::<Header>();
const CHECKSUM_BYTES: usize = 4;

#[derive(Clone, Copy)]
#[repr(C)]
struct Header {
    magic: [u8; 3],
    format: u8,
    game: [u8; 8],
    version: [u8; 2],
    length: [u8; 2],
}

plain_bytes! {
    Header = 3 + 1 + 8 + 2 + 2;
}

/// The size of the largest record.
pub const MAX_RECORD_BYTES: usize = HEADER_BYTES + MAX_SAVE_BYTES + CHECKSUM_BYTES;

/// The common CRC-32, computed without a table to save flash.
pub fn checksum(bytes: &[u8]) -> u32 {
    const { Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC) }.checksum(bytes)
}

/// A game's [`Config::id`](crate::Config::id) as a number: its 64-bit FNV-1a hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(pub u64);

impl GameId {
    /// The number for an id.
    pub const fn new(id: &str) -> Self {
        let (mut hash, mut bytes) = (0xCBF2_9CE4_8422_2325_u64, id.as_bytes());
        while let [first, rest @ ..] = bytes {
            (hash, bytes) = ((hash ^ *first as u64).wrapping_mul(0x100_0000_01B3), rest);
        }
        Self(hash)
    }
}

/// Why a record gave no save. The platform starts the game without one, and keeps the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// It is cut off, altered, or not a save at all.
    Damaged,
    /// A later version of the engine wrote it.
    NewerFormat,
    /// It has another game's id.
    OtherGame,
}

impl fmt::Display for RecordError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Damaged => "the save is damaged",
            Self::NewerFormat => "the save is from a newer version of n3310",
            Self::OtherGame => "the save belongs to another game",
        })
    }
}

impl core::error::Error for RecordError {}

impl SaveData {
    /// Writes the record to store into `buffer`, and returns the part that it fills.
    pub fn encode<'a>(&self, game: GameId, buffer: &'a mut [u8; MAX_RECORD_BYTES]) -> &'a [u8] {
        let value = self.bytes();
        let header = Header {
            magic: MAGIC,
            format: FORMAT,
            game: game.0.to_le_bytes(),
            version: self.version().to_le_bytes(),
            length: (value.len() as u16).to_le_bytes(),
        };
        let end = HEADER_BYTES + value.len();
        buffer[..HEADER_BYTES].copy_from_slice(bytemuck::bytes_of(&header));
        buffer[HEADER_BYTES..end].copy_from_slice(value);
        let checksum = checksum(&buffer[..end]);
        buffer[end..][..CHECKSUM_BYTES].copy_from_slice(&checksum.to_le_bytes());
        &buffer[..end + CHECKSUM_BYTES]
    }

    /// Reads a record. Bytes after its end, such as erased flash, are ignored.
    pub fn decode(game: GameId, record: &[u8]) -> Result<Self, RecordError> {
        // Looked at first, because a newer format may have another header.
        match record.split_first_chunk() {
            Some((&MAGIC, [FORMAT, ..])) => {}
            Some((&MAGIC, &[format, ..])) if format > FORMAT => {
                return Err(RecordError::NewerFormat);
            }
            _ => return Err(RecordError::Damaged),
        }
        let header = record
            .first_chunk::<HEADER_BYTES>()
            .ok_or(RecordError::Damaged)?;
        let header: &Header = bytemuck::cast_ref(header);
        let length = usize::from(u16::from_le_bytes(header.length));
        let (checked, rest) = record
            .split_at_checked(HEADER_BYTES + length)
            .ok_or(RecordError::Damaged)?;
        if rest.first_chunk() != Some(&checksum(checked).to_le_bytes()) {
            return Err(RecordError::Damaged);
        }
        if u64::from_le_bytes(header.game) != game.0 {
            return Err(RecordError::OtherGame);
        }
        Self::new(u16::from_le_bytes(header.version), &checked[HEADER_BYTES..])
            .ok_or(RecordError::Damaged)
    }
}
