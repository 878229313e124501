//! Writes the linker script. The board support package's own has no save area, and a small stack.

use imxrt_rt::{Family, FlexRamBanks, Memory, RuntimeBuilder};
use std::{env, error::Error, fs, path::PathBuf};

/// Flash up to the save area, which is the 60 KB that the Teensy's loader leaves alone.
const FLASH_BYTES: usize = 1984 * 1024;
/// `setup` builds a game on the stack before it moves to static RAM, so the stack is no smaller.
const STACK_BYTES: usize = 168 * 1024;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("TARGET")? != "thumbv7em-none-eabihf" {
        return Ok(());
    }
    RuntimeBuilder::from_flexspi(Family::Imxrt1060, FLASH_BYTES)
        .flexram_banks(FlexRamBanks {
            ocram: 0,
            itcm: 6,
            dtcm: 10,
        })
        // Code runs from RAM, so it can write flash; assets stay in flash, where there is room.
        .text(Memory::Itcm)
        .rodata(Memory::Flash)
        .vectors(Memory::Dtcm)
        .data(Memory::Dtcm)
        .bss(Memory::Dtcm)
        .uninit(Memory::Dtcm)
        .stack(Memory::Dtcm)
        .stack_size(STACK_BYTES)
        .linker_script_name("imxrt.x")
        .build()?;
    let script = PathBuf::from(env::var("OUT_DIR")?).join("n3310.x");
    Ok(fs::write(script, include_str!("n3310.x"))?)
}
