//! A game for a board.

mod board;
mod formats;
mod run;
mod sizes;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use n3310_build::{Platform, Project};
use n3310_emulator::Image;

pub use board::Board;
pub(crate) use run::{FrameCycles, Run};
pub(crate) use sizes::Share;
pub use sizes::Sizes;

use crate::output;

/// Lets the linker finish a game that is too big, so that [`Sizes`] can say by how much.
const LINKER_SLACK: &str = "-Clink-arg=--defsym=_slack=200M";

/// What else a firmware build takes.
#[derive(Debug, Default, clap::Args)]
pub struct Options {
    /// With --board: send the log, with load and stack figures, over USB serial
    #[arg(long, requires = "board")]
    pub usb_log: bool,
}

/// A game that has been compiled for a board, and fits it.
#[derive(Clone, Debug)]
pub struct Firmware {
    /// The program.
    pub image: Image,
    /// What it takes of the board.
    pub sizes: Sizes,
    board: Board,
    elf: PathBuf,
}

impl Firmware {
    /// Compiles and checks the game.
    pub fn compile(project: &Project, board: Board, options: &Options) -> Result<Self> {
        let mut build = (project.build(Platform::Firmware(board.target())))
            .engine_feature(&board.to_string())
            .rustc_argument(LINKER_SLACK)
            .rustc_argument("-Clink-arg=-Tn3310.x");
        if options.usb_log {
            build = build.engine_feature("usb-log");
        }
        let elf = build.run()?;
        let image = Image::read(&elf)?;
        let sizes = Sizes::measure(&image)?;
        sizes.check(project.name(), board)?;
        Ok(Self {
            image,
            sizes,
            board,
            elf,
        })
    }

    /// The file that the board's loader takes: UF2, or Intel HEX for the Teensy.
    pub fn file(&self) -> Result<Vec<u8>> {
        match self.board.boot_drive() {
            Some(drive) => formats::uf2(&self.elf, drive),
            None => formats::intel_hex(&self.image),
        }
    }
}

/// Writes the image and reports its sizes.
pub fn build(
    project: &Project,
    board: Board,
    options: &Options,
    output: Option<&Path>,
) -> Result<()> {
    let extension = board.extension();
    let path = match output {
        Some(path) => path.to_owned(),
        None => (project.output_folder()?).join(format!("{}-{board}.{extension}", project.name())),
    };
    ensure!(
        output::extension(&path) == extension,
        "{} is not a .{extension} file, which is what {board} takes\nhelp: name it {}",
        path.display(),
        path.with_extension(extension).display()
    );
    let firmware = Firmware::compile(project, board, options)?;
    output::write(&path, &firmware.file()?)?;
    println!("wrote {}\n{}", path.display(), firmware.sizes);
    Ok(())
}
