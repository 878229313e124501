//! The files that boards' loaders take.

use std::fs;
use std::path::Path;

use anyhow::Result;
use elf2flash_core::boards::{BoardInfo, RP2040, RP2350};
use ihex::Record;
use n3310_emulator::Image;

use super::board::BootDrive;

const HEX_LINE_BYTES: u32 = 16;

pub fn uf2(elf: &Path, drive: BootDrive) -> Result<Vec<u8>> {
    let chip: &dyn BoardInfo = match drive {
        BootDrive::Rp2040 => &RP2040,
        BootDrive::Rp2350 => &RP2350,
    };
    let mut file = Vec::new();
    elf2flash_core::elf2uf2(fs::read(elf)?, &mut file, chip, elf2flash_core::NoProgress)?;
    Ok(file)
}

pub fn intel_hex(image: &Image) -> Result<Vec<u8>> {
    let mut records = Vec::new();
    let mut upper_half = None;
    for segment in image.segments() {
        let (mut address, mut rest) = (segment.address, &segment.bytes[..]);
        while !rest.is_empty() {
            // Lines end on multiples of their length, so that none crosses into the next 64 KB.
            let room = (HEX_LINE_BYTES - address % HEX_LINE_BYTES) as usize;
            let (line, later) = rest.split_at(room.min(rest.len()));
            let upper = (address >> 16) as u16;
            if upper_half.replace(upper) != Some(upper) {
                records.push(Record::ExtendedLinearAddress(upper));
            }
            records.push(Record::Data {
                offset: address as u16,
                value: line.to_vec(),
            });
            (address, rest) = (address + line.len() as u32, later);
        }
    }
    records.push(Record::EndOfFile);
    Ok(ihex::create_object_file_representation(&records)?.into_bytes())
}
