//! Building the scenes as firmware, and running them.

use std::time::Duration;

use anyhow::{Result, bail};
use bench_scenes::{Model, SCENES};
use n3310_build::{Platform, Program, Project};
use n3310_core::Picture;
use n3310_emulator::{Chip, FunctionCycles, Image};
use xshell::Shell;

use crate::setup::{self, NODE, NPM, PICO_TARGET};

/// Emulated time, and far more than any scene takes.
const PATIENCE: Duration = Duration::from_secs(1);

/// What a scene takes with n3310, and with embedded-graphics.
#[derive(Clone, Copy)]
pub struct Cycles {
    pub engine: u64,
    pub peer: u64,
}

pub struct Bench {
    chip: Chip,
}

impl Bench {
    /// Builds the scenes just as `n3310 build` builds a game for the Pico.
    pub fn start(shell: &Shell) -> Result<Self> {
        setup::rust_targets(shell, &[PICO_TARGET])?;
        setup::debian_packages(shell, &[NODE, NPM])?;
        let folder = shell.current_dir().join("bench");
        let elf = Project::open(&folder, &Program::Main)?
            .build(Platform::Firmware(PICO_TARGET))
            .feature("firmware")
            .rustc_argument(format!("-L{}", folder.display()))
            .rustc_argument("-Clink-arg=-Tlink.x")
            .run()?;
        let mut chip = Chip::start(&Image::read(elf)?)?;
        chip.run_to("scenes::ready", PATIENCE)?;
        Ok(Self { chip })
    }

    /// Times a scene and checks its picture. The profile is the engine's.
    pub fn measure(&mut self, index: usize) -> Result<(Cycles, Vec<FunctionCycles>)> {
        self.chip
            .write("scenes::SCENE", &(index as u32).to_le_bytes())?;
        let (overhead, _) = self.time()?;
        let ((engine, profile), (peer, _)) = (self.time()?, self.time()?);
        self.chip.run_to("scenes::ready", PATIENCE)?;

        let mut picture = Picture::BLANK;
        picture
            .banks
            .as_flattened_mut()
            .copy_from_slice(&self.chip.read("scenes::PICTURE")?);
        let (scene, mut model) = (&SCENES[index], Model::default());
        (scene.draw)(&mut model);
        if let Some(at) = model.first_fault(&picture) {
            bail!(
                "`{}` differs from the reference at ({}, {}):\n{picture}",
                scene.name,
                at.x,
                at.y
            );
        }
        Ok((
            Cycles {
                engine: engine - overhead,
                peer: peer - overhead,
            },
            profile,
        ))
    }

    fn time(&mut self) -> Result<(u64, Vec<FunctionCycles>)> {
        self.chip.run_to("scenes::begin", PATIENCE)?;
        self.chip.start_profile()?;
        let cycles = self.chip.run_to("scenes::end", PATIENCE)?;
        Ok((cycles, self.chip.take_profile()?))
    }
}
