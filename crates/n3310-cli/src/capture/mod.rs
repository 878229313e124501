//! `n3310 capture`.

mod animation;
mod still;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use n3310_core::runtime::TraceFrame;

use crate::game::GameArguments;
use crate::script::ScriptArguments;
use crate::trace::{self, Frames, Trace};
use crate::{output, wav};

/// Run a game with no window, and write its last frame, its pictures or its sound
#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    #[command(flatten)]
    script: ScriptArguments,
    /// The last frame as .png, .pbm or .txt; the whole run as .gif or .wav
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Make each pixel of a .png or .gif this many wide and high
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=64))]
    scale: u16,
}

#[derive(Clone, Copy)]
enum Format {
    Png,
    Pbm,
    Text,
    Gif,
    Wav,
}

impl Format {
    fn of(path: &Path) -> Result<Self> {
        Ok(match output::extension(path).as_str() {
            "png" => Self::Png,
            "pbm" => Self::Pbm,
            "txt" => Self::Text,
            "gif" => Self::Gif,
            "wav" => Self::Wav,
            _ => bail!(
                "cannot tell what to write to {}\nhelp: end its name in .png, .pbm, .txt, .gif or .wav",
                path.display()
            ),
        })
    }

    fn frames(self) -> Frames {
        match self {
            Self::Png | Self::Pbm | Self::Text => Frames::Last,
            Self::Gif | Self::Wav => Frames::All,
        }
    }
}

/// Runs the verb.
pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments {
        game,
        script,
        output: path,
        scale,
    } = arguments;
    let format = Format::of(path)?;
    if let Some(replay) = &script.replay
        && same_file::is_same_file(replay, path).unwrap_or(false)
    {
        bail!(
            "{} is the replay itself\nhelp: give -o another name",
            path.display()
        );
    }
    let script = script.script()?;
    let trace = trace::native(&game.project()?, &script, format.frames())?;
    output::write_with(path, |file| match format {
        Format::Png => still::write_png(file, &last(trace)?, *scale),
        Format::Pbm => still::write_pbm(file, &last(trace)?.picture),
        Format::Text => Ok(write!(file, "{}", last(trace)?.picture)?),
        Format::Gif => animation::write_gif(file, trace, *scale),
        Format::Wav => wav::write(file, trace.map(|frame| Ok(frame?.output.tones))),
    })?;
    println!("wrote {}", path.display());
    Ok(())
}

fn last(mut trace: Trace) -> Result<TraceFrame> {
    trace
        .try_fold(None, |_, frame| frame.map(Some))?
        .context("the game drew no frame")
}
