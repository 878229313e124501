//! From a game's trace to images that look as asked.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use n3310_capture::Image;
use n3310_core::config::Palette;
use n3310_core::runtime::TraceFrame;

use super::Look;
use crate::script::Script;
use crate::trace::Process;

const COVER: (u16, u16) = (630, 500);
/// The LCD with its glass and a margin, in pixel widths. Its pixels are a quarter taller than wide.
const GLASS: (u16, u16) = (84 + 12, 60 + 12);
const LCD_SCALE: u16 = 4;

/// One frame of a run.
pub struct Shot {
    pub frame: TraceFrame,
    /// The game's own rendering of its LCD, if that was asked for.
    pub lcd_pixels: Vec<u8>,
}

pub struct Camera {
    portrait: bool,
    palette: Palette,
    view: View,
}

#[derive(Clone, Copy)]
enum View {
    Scaled(u16),
    Cover,
    Lcd(u16, u16),
}

impl Camera {
    /// Asks the game's program how it likes to be shown.
    pub fn new(program: &Path, look: &Look) -> Result<Self> {
        let about = String::from_utf8(Command::new(program).arg("--about").output()?.stdout)?;
        let setting = |name: &str| {
            let value = about
                .lines()
                .find_map(|line| line.strip_prefix(name)?.strip_prefix('='));
            value.with_context(|| {
                format!(
                    "{} is not an n3310 game\nhelp: call `n3310::main!` in its main.rs",
                    program.display()
                )
            })
        };
        let color = |name| anyhow::Ok(u32::from_str_radix(setting(name)?, 16)?);
        let portrait = setting("portrait")?.parse()?;
        let view = match (look.lcd, look.cover) {
            (false, false) => View::Scaled(look.scale.unwrap_or(1)),
            (false, true) => View::Cover,
            (true, true) => View::Lcd(COVER.0, COVER.1),
            (true, false) => {
                let [long, short] =
                    [GLASS.0, GLASS.1].map(|side| side * look.scale.unwrap_or(LCD_SCALE));
                if portrait {
                    View::Lcd(short, long)
                } else {
                    View::Lcd(long, short)
                }
            }
        };
        Ok(Self {
            portrait,
            palette: Palette {
                paper: color("paper")?,
                ink: color("ink")?,
            },
            view,
        })
    }

    /// Runs the script, and shoots from a frame on.
    pub fn shoot(
        &self,
        mut game: Command,
        script: &Script,
        from: usize,
    ) -> Result<impl Iterator<Item = Result<Shot>> + use<>> {
        game.args(["--trace", "--from", &from.to_string()]);
        let mut lcd_bytes = 0;
        if let View::Lcd(width, height) = self.view {
            game.args(["--lcd", &format!("{width}x{height}")]);
            lcd_bytes = 4 * usize::from(width) * usize::from(height);
        }
        let mut process = Process::start(game, script)?;
        let mut next_shot = move || {
            let Some(frame) = process.read_frame()? else {
                return Ok(None);
            };
            let mut lcd_pixels = vec![0; lcd_bytes];
            Ok(process
                .read(&mut lcd_pixels)?
                .then_some(Shot { frame, lcd_pixels }))
        };
        Ok(std::iter::from_fn(move || next_shot().transpose()))
    }

    pub fn develop(&self, shot: Shot) -> Image {
        let plain = || Image::plain(&shot.frame.picture, self.portrait, self.palette);
        match self.view {
            View::Scaled(scale) => plain().scaled(scale),
            View::Cover => plain().mounted(COVER.0, COVER.1, self.palette.ink),
            View::Lcd(width, height) => Image::from_rgba(width, height, &shot.lcd_pixels),
        }
    }
}
