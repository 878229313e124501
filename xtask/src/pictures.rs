//! Draws the pictures of docs/drawing.md from the examples.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use n3310_capture::Image;
use n3310_core::config::Palette;
use n3310_core::{HEIGHT, WIDTH};
use xshell::{Shell, cmd};

/// Each example, and the frames of it that its picture shows.
const PICTURES: &[(&str, &[u32])] = &[
    ("draw_shapes", &[1]),
    ("draw_paints", &[1]),
    ("draw_sprites", &[1]),
    ("draw_text", &[10]),
    ("draw_fonts", &[1, 30, 60, 90, 120, 150, 180, 210]),
    ("draw_tiles", &[1]),
    ("draw_surfaces", &[1]),
    ("draw_transitions", &[16, 48, 80]),
];

const SCALE: u16 = 4;
const SCREENS_ACROSS: usize = 3;
/// The pixels between two screens.
const GAP: u16 = 2;
const GAP_COLOR: u32 = 0xff_ffff;

/// Redraw the manual's pictures from the drawing examples
#[derive(clap::Args)]
pub struct Arguments {
    /// Change nothing, and fail if a picture is out of date
    #[arg(long)]
    check: bool,
}

pub fn run(shell: &Shell, arguments: &Arguments) -> Result<()> {
    let programs = crate::setup::programs(shell)?.join("examples");

    let mut stale = Vec::new();
    for &(example, frames) in PICTURES {
        let image = sheet(&play(shell, &programs.join(example), frames)?);
        let path = format!("docs/images/{example}.png");
        if read(shell, &path).is_ok_and(|saved| saved == image) {
            continue;
        }
        if arguments.check {
            stale.push(path);
        } else {
            let mut png = Vec::new();
            image.write_png(&mut png)?;
            shell.write_file(&path, png)?;
            println!("redrew {path}");
        }
    }
    ensure!(
        stale.is_empty(),
        "out of date: {}\nhelp: `cargo xtask pictures` redraws them",
        stale.join(", ")
    );
    Ok(())
}

fn read(shell: &Shell, path: &str) -> Result<Image> {
    Ok(Image::read_png(Cursor::new(shell.read_binary_file(path)?))?)
}

/// The screen after each of these numbers of frames, as lines of `#` and `.`.
fn play(shell: &Shell, program: &Path, frames: &[u32]) -> Result<Vec<String>> {
    let screen = |frames: String| {
        cmd!(shell, "{program} --headless --frames {frames}")
            .read()
            .context("an example failed")
    };
    frames.iter().map(u32::to_string).map(screen).collect()
}

/// Lays screens out in rows.
fn sheet(screens: &[String]) -> Image {
    let (width, height) = (WIDTH as u16, HEIGHT as u16);
    let across = screens.len().min(SCREENS_ACROSS) as u16;
    let down = screens.len().div_ceil(SCREENS_ACROSS) as u16;
    let (step_x, step_y) = (width + GAP, height + GAP);
    let color = |x: u16, y: u16| {
        let screen = screens.get(usize::from(y / step_y * across + x / step_x));
        let row = screen.and_then(|screen| screen.lines().nth((y % step_y).into()));
        let color = match row.and_then(|row| row.as_bytes().get(usize::from(x % step_x))) {
            Some(b'#') => Palette::ORIGINAL.ink,
            Some(_) => Palette::ORIGINAL.paper,
            None => GAP_COLOR,
        };
        let [_, rgb @ ..] = color.to_be_bytes();
        rgb
    };
    Image::from_fn(across * step_x - GAP, down * step_y - GAP, color).scaled(SCALE)
}
