//! `n3310 capture`.

mod film;
mod format;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use n3310_build::Platform;
use n3310_capture::{GifWriter, Steadier};
use n3310_core::runtime::Status;
use n3310_core::{HEIGHT, Picture, WIDTH};

use crate::game::GameArguments;
use crate::script::{Script, ScriptArguments};
use crate::{output, trace, wav};
use film::{Camera, Shot};
use format::Format;

/// The least time for which a GIF shows a picture of the LCD, whose fade blurs anything quicker.
const LCD_PICTURE_MICROS: u32 = 30_000;

/// Run a game with no window, and write its last frame, its pictures or its sound
#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    #[command(flatten)]
    script: ScriptArguments,
    /// The last frame as .png, .pbm or .txt; the run as .gif or .wav
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Start a .gif or .wav at this frame
    #[arg(long, value_name = "FRAME", default_value_t = 0)]
    from: usize,
    #[command(flatten)]
    look: Look,
}

/// How a .png or .gif looks.
#[derive(Debug, Default, PartialEq, clap::Args)]
struct Look {
    /// Make each pixel of a .png or .gif this wide [default: 1, or 4 with --lcd]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=32))]
    scale: Option<u16>,
    /// Show the LCD as the window does, and not in two flat colours. Needs OpenGL, but no display
    #[arg(long)]
    lcd: bool,
    /// Make the .png or .gif 630x500, for a cover on itch.io
    #[arg(long, conflicts_with = "scale")]
    cover: bool,
}

/// Runs the verb.
pub fn run(arguments: &Arguments) -> Result<()> {
    let path = &arguments.output;
    let format = Format::of(path)?;
    let script = arguments.script.script()?;
    check(arguments, format, &script)?;

    let program = arguments.game.project()?.build(Platform::Native).run()?;
    let camera = Camera::new(&program, &arguments.look)?;
    let frames = script.inputs.len();
    let from = if format.is_still() {
        frames - 1
    } else {
        arguments.from
    };
    let shots = camera.shoot(Command::new(program), &script, from)?;
    let mut shots = trace::with_progress(shots, frames - from).peekable();
    if let Some(Ok(first)) = shots.peek() {
        let has_quit = first.frame.output.status() == Status::Quit;
        ensure!(
            !has_quit || arguments.from == 0,
            "the game quit by frame {from}\nhelp: pass a smaller --from"
        );
    }

    output::write_with(path, |file| match format {
        Format::Png => Ok(camera.develop(last(shots)?).write_png(file)?),
        Format::Pbm => write_pbm(file, &last(shots)?.frame.picture),
        Format::Text => Ok(write!(file, "{}", last(shots)?.frame.picture)?),
        Format::Gif => write_gif(file, &camera, shots),
        Format::Wav => wav::write(file, shots.map(|shot| Ok(shot?.frame.output.tones))),
    })?;
    println!("wrote {}", path.display());
    Ok(())
}

/// Finds mistakes before the build, which can take minutes.
fn check(arguments: &Arguments, format: Format, script: &Script) -> Result<()> {
    let (path, from, frames) = (&arguments.output, arguments.from, script.inputs.len());
    if let Some(replay) = &arguments.script.replay
        && same_file::is_same_file(replay, path).unwrap_or(false)
    {
        bail!(
            "{} is the replay itself\nhelp: give -o another name",
            path.display()
        );
    }
    ensure!(
        from < frames,
        "--from {from} is past the last frame, {}\nhelp: pass a larger --frames",
        frames - 1
    );
    ensure!(
        from == 0 || !format.is_still(),
        "--from is for .gif and .wav, not for {}\nhelp: --frames chooses the frame of a picture",
        path.display()
    );
    ensure!(
        matches!(format, Format::Png | Format::Gif) || arguments.look == Look::default(),
        "--scale, --lcd and --cover are for .png and .gif, not for {}",
        path.display()
    );
    Ok(())
}

fn last(mut shots: impl Iterator<Item = Result<Shot>>) -> Result<Shot> {
    shots
        .try_fold(None, |_, shot| shot.map(Some))?
        .context("the game drew no frame")
}

fn write_pbm(file: &mut BufWriter<&File>, picture: &Picture) -> Result<()> {
    write!(file, "P4\n{WIDTH} {HEIGHT}\n")?;
    for y in 0..HEIGHT {
        for left in (0..WIDTH).step_by(8) {
            let byte =
                (left..left + 8).fold(0, |byte, x| byte << 1 | u8::from(picture.is_ink(x, y)));
            file.write_all(&[byte])?;
        }
    }
    Ok(())
}

fn write_gif(
    file: impl Write,
    camera: &Camera,
    mut shots: impl Iterator<Item = Result<Shot>>,
) -> Result<()> {
    let first = shots.next().context("the game drew no frame")??;
    let is_lcd = !first.lcd_pixels.is_empty();
    let mut steadier = Steadier::default();
    let mut develop = |shot| match camera.develop(shot) {
        image if is_lcd => steadier.steady(&image),
        image => image,
    };
    let (mut showing, mut shown_micros) =
        (first.frame.picture, first.frame.output.duration_micros());
    let mut gif = GifWriter::new(file, develop(first))?;
    gif.wait(shown_micros);
    for shot in shots {
        let shot = shot?;
        let frame = shot.frame;
        // The LCD's look goes on fading after the picture has stopped changing.
        let is_due = if is_lcd {
            shown_micros >= LCD_PICTURE_MICROS
        } else {
            frame.picture != showing
        };
        if is_due {
            gif.show(develop(shot))?;
            (showing, shown_micros) = (frame.picture, 0);
        }
        let micros = frame.output.duration_micros();
        gif.wait(micros);
        shown_micros = shown_micros.saturating_add(micros);
    }
    gif.finish()?;
    Ok(())
}
