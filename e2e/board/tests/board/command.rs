//! `n3310 build --board`, `flash` and `profile`.

use std::collections::BTreeMap;
use std::fs;

use ihex::Record;
use n3310_emulator::Wiring;

use crate::builds::{PROBE, PROBE_FOLDER, SNAKE, SNAKE_FOLDER, n3310, refuse, succeed};
use crate::rig::{Rig, probe_screen};

const FLASH_START: u32 = 0x1000_0000;

/// The bytes that a file puts in flash, by address.
type Memory = BTreeMap<u32, u8>;

fn word(memory: &Memory, address: u32) -> u32 {
    u32::from_le_bytes([0, 1, 2, 3].map(|offset| memory[&(address + offset)]))
}

fn read_uf2(file: &[u8], family: u32) -> Memory {
    let mut memory = Memory::new();
    for (number, block) in file.chunks(512).enumerate() {
        let words: Vec<u32> = block
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(u32::from_le_bytes)
            .collect();
        assert_eq!(
            [words[0], words[1], words[127]],
            [0x0a32_4655, 0x9e5d_5157, 0x0ab1_6f30]
        );
        assert_eq!(
            words[4..8],
            [256, number as u32, file.len() as u32 / 512, family]
        );
        memory.extend((words[3]..).zip(block[32..288].iter().copied()));
    }
    memory
}

fn read_hex(file: &str) -> Memory {
    let (mut memory, mut base) = (Memory::new(), 0);
    for record in ihex::Reader::new(file) {
        match record.unwrap() {
            Record::ExtendedLinearAddress(upper) => base = u32::from(upper) << 16,
            Record::Data { offset, value } => {
                memory.extend((base + u32::from(offset)..).zip(value))
            }
            other => assert_eq!(other, Record::EndOfFile),
        }
    }
    memory
}

fn build(game: &str, board: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let report = succeed(n3310(&format!("build {game} --board {board} -o")).arg(&path));
    assert!(
        report.contains("\nflash ") && report.contains("\nRAM "),
        "{report}"
    );
    fs::read(path).unwrap()
}

#[test]
fn the_uf2_file_alone_boots_a_pico() {
    let memory = read_uf2(&build(PROBE_FOLDER, "pico-v1", "probe.uf2"), 0xe48b_ff56);
    let bytes: Vec<u8> = memory.values().copied().collect();
    assert!(
        memory
            .keys()
            .copied()
            .eq(FLASH_START..FLASH_START + bytes.len() as u32)
    );
    assert_eq!(bytes.len() as u32, PROBE.sizes.flash.next_multiple_of(256));

    let mut rig = Rig::new(&SNAKE.image, Wiring::PICO_V1);
    rig.chip.write_memory(FLASH_START, &bytes).unwrap();
    rig.power_on().unwrap();
    rig.wait(100);
    assert_eq!(rig.lcd.picture(), probe_screen());
}

#[test]
fn pico_2_images_have_what_the_boot_rom_looks_for() {
    const BLOCK_START: u32 = 0xffff_ded3;
    for board in ["pico2", "pico2-v1"] {
        let memory = read_uf2(&build(SNAKE_FOLDER, board, "snake.uf2"), 0xe48b_ff59);
        assert_eq!(
            word(&memory, FLASH_START),
            0x2004_4000,
            "the top of the stack"
        );
        assert!(
            memory.contains_key(&word(&memory, FLASH_START + 4)),
            "the reset vector"
        );
        assert!((0..1024).any(|index| word(&memory, FLASH_START + 4 * index) == BLOCK_START));
    }
}

#[test]
fn a_teensy_image_has_its_boot_header_and_stays_below_the_saves() {
    let memory =
        read_hex(&String::from_utf8(build(SNAKE_FOLDER, "teensy40", "snake.hex")).unwrap());
    assert_eq!(word(&memory, 0x6000_0000).to_le_bytes(), *b"FCFB");
    assert_eq!(memory[&0x6000_1000], 0xd1, "the image vector table's tag");
    assert!(
        memory
            .keys()
            .all(|address| (0x6000_0000..0x601f_0000).contains(address))
    );
}

#[test]
fn flash_copies_to_the_right_chips_drive_only() {
    let drive = tempfile::tempdir().unwrap();
    let flash = || {
        let mut command = n3310(&format!("flash {SNAKE_FOLDER} --board pico-v1 --drive"));
        command.arg(drive.path());
        command
    };
    fs::write(drive.path().join("INFO_UF2.TXT"), "Board-ID: RP2350\n").unwrap();
    refuse(&mut flash(), "is the drive RP2350");
    assert!(!drive.path().join("snake.uf2").exists());
    fs::write(drive.path().join("INFO_UF2.TXT"), "Board-ID: RPI-RP2\n").unwrap();
    succeed(&mut flash());
    assert_eq!(
        fs::read(drive.path().join("snake.uf2")).unwrap(),
        SNAKE.file().unwrap()
    );
}

#[test]
fn requests_that_cannot_work_are_explained() {
    for (words, cause) in [
        (
            "build games/snake --board teensy40 -o snake.uf2",
            "name it snake.hex",
        ),
        ("flash games/snake --board teensy40", "Teensy Loader"),
        (
            "flash games/snake --board pico --drive no-such-drive",
            "no-such-drive is not a folder",
        ),
        (
            "profile games/snake --board pico2",
            "can be built but not emulated",
        ),
    ] {
        refuse(&mut n3310(words), cause);
    }
}
