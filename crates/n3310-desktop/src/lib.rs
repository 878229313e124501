//! Runs an n3310 game in a window, in a terminal or headless. `n3310::main!` calls [`run`].

mod cartridge;
mod debug;
mod gamepad;
mod gl;
mod headless;
mod live;
mod log;
mod options;
mod save_file;
mod terminal;
mod timeline;
mod window;

use std::error::Error;
use std::io::{IsTerminal, stdin, stdout};
pub use std::process::ExitCode;

use n3310_core::Game;
use n3310_sim::extension::Extension;

use crate::cartridge::Cartridge;
use crate::live::Live;
use crate::options::{Mode, Options};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Runs the game as the command line asks.
pub fn run<G: Game>(extensions: &mut [&mut dyn Extension]) -> ExitCode {
    start(Cartridge::of::<G>(), extensions).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn start(cartridge: Cartridge, extensions: &mut [&mut dyn Extension]) -> Result<ExitCode> {
    let options = Options::from_command_line()?;
    match options.mode {
        Mode::Help => print!("{}\n\n{}", cartridge.config.title, options::HELP),
        Mode::Headless => headless::print_last_frame(cartridge, &options)?,
        Mode::Trace => headless::trace(cartridge, &options)?,
        Mode::About => headless::print_about(cartridge.config),
        Mode::Terminal => return terminal::play(Live::start(cartridge, &options)?),
        Mode::Window => {
            return match window::connect() {
                Ok(display) => window::play(display, Live::start(cartridge, &options)?, extensions),
                Err(_) if stdin().is_terminal() && stdout().is_terminal() => {
                    terminal::play(Live::start(cartridge, &options)?)
                }
                Err(error) => Err(error),
            };
        }
    }
    Ok(ExitCode::SUCCESS)
}
