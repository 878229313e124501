use std::fmt;

use anyhow::{Result, bail};
use clap::ValueEnum;
use n3310_emulator::Wiring;

/// The boards that `--board` names. Each is also a feature of the `n3310` crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Board {
    /// A Pico on a breadboard, or on the 3310_pico PCB v0
    Pico,
    /// A Pico on the 3310_pico PCB v1
    PicoV1,
    /// A Pico 2 on a breadboard, or on the 3310_pico PCB v0
    Pico2,
    /// A Pico 2 on the 3310_pico PCB v1
    Pico2V1,
    /// A Teensy 4.0 on a breadboard
    Teensy40,
}

/// The USB drive that a chip shows in its boot loader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BootDrive {
    Rp2040,
    Rp2350,
}

impl BootDrive {
    /// Its volume name, which is also the `Board-ID` in its `INFO_UF2.TXT`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rp2040 => "RPI-RP2",
            Self::Rp2350 => "RP2350",
        }
    }
}

impl Board {
    pub(crate) fn boot_drive(self) -> Option<BootDrive> {
        match self {
            Self::Pico | Self::PicoV1 => Some(BootDrive::Rp2040),
            Self::Pico2 | Self::Pico2V1 => Some(BootDrive::Rp2350),
            Self::Teensy40 => None,
        }
    }

    pub(crate) fn target(self) -> &'static str {
        match self {
            Self::Pico | Self::PicoV1 => "thumbv6m-none-eabi",
            Self::Pico2 | Self::Pico2V1 => "thumbv8m.main-none-eabihf",
            Self::Teensy40 => "thumbv7em-none-eabihf",
        }
    }

    pub(crate) fn extension(self) -> &'static str {
        if self.boot_drive().is_some() {
            "uf2"
        } else {
            "hex"
        }
    }

    pub(crate) fn emulated_wiring(self) -> Result<Wiring> {
        match self {
            Self::Pico => Ok(Wiring::PICO),
            Self::PicoV1 => Ok(Wiring::PICO_V1),
            _ => bail!(
                "{self} can be built but not emulated\nhelp: use --board pico or --board pico-v1"
            ),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}
