//! What the debugger shows over the game.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use n3310_sim::extension::{Area, Color, Extension, Host, Painter, Position, Shape, Space};

use super::keys::KEYS;

const MESSAGE_TIME: Duration = Duration::from_secs(3);
const TEXT: Color = Color::hex(0xe6eaf0);
const ERROR_TEXT: Color = Color::hex(0xff9d8f);

/// An extension that other threads can write to. Its clones show the same.
#[derive(Clone, Default)]
pub(crate) struct Panel(Arc<Mutex<Display>>);

#[derive(Default)]
pub(super) struct Display {
    pub help: bool,
    pub states: Vec<&'static str>,
    /// Why the last build failed.
    pub build_error: Option<String>,
    message: Option<(String, Instant)>,
}

impl Panel {
    pub(super) fn change(&self, change: impl FnOnce(&mut Display)) {
        change(&mut self.lock());
    }

    /// Shows a line for a moment.
    pub fn say(&self, message: String) {
        self.lock().message = Some((message, Instant::now() + MESSAGE_TIME));
    }

    pub fn build_error(&self) -> Option<String> {
        self.lock().build_error.clone()
    }

    fn lock(&self) -> MutexGuard<'_, Display> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Extension for Panel {
    fn draw(&self, host: &Host, painter: &mut Painter) {
        let (display, window) = (self.lock(), host.window());
        // The unit is one character's width, and a line is two units. The help must fit.
        let unit = (9.0 * host.display_scale()).min(window.width.min(window.height) / 36.0);
        let painter = &mut painter.within(Space::scaled(unit));
        let (width, height) = (window.width / unit, window.height / unit);

        if display.help {
            let lines = KEYS.map(|(key, _, what)| format!("{key:>9}  {what}"));
            card(painter, &lines, TEXT, |across, down| {
                Position::new((width - across) / 2.0, (height - down) / 2.0)
            });
        }
        if !display.states.is_empty() {
            let (states, frame) = (display.states.join(", "), host.statistics().frames);
            let line = format!("{states}: frame {}", frame.saturating_sub(1));
            card(painter, &[line], TEXT, |across, _| {
                Position::new(width - across - 1.0, 1.0)
            });
        }
        let message = display.message.as_ref();
        let message = message.filter(|(_, until)| Instant::now() < *until);
        let message = message.map(|(text, _)| (text, TEXT));
        let error = display.build_error.as_ref().map(|text| (text, ERROR_TEXT));
        if let Some((text, color)) = message.or(error) {
            let letters: Vec<char> = text.chars().collect();
            let lines = letters
                .chunks((width as usize).max(5) - 4)
                .map(String::from_iter);
            card(painter, &Vec::from_iter(lines), color, |_, down| {
                Position::new(1.0, height - down - 1.0)
            });
        }
    }
}

/// Lines on a dark card. `corner` places it, given its width and height.
fn card(
    painter: &mut Painter,
    lines: &[String],
    color: Color,
    corner: impl Fn(f32, f32) -> Position,
) {
    let columns = lines.iter().map(|line| line.chars().count()).max();
    let (width, height) = (
        columns.unwrap_or(0) as f32 + 2.0,
        2.0 * lines.len() as f32 + 1.0,
    );
    let Position { x, y } = corner(width, height);
    let card = Shape::rect(Area::new(x, y, width, height)).rounded(0.8);
    painter.shape(&card.color(Color::hex(0x0b0e14).opacity(225)));
    painter.text(
        &lines.join("\n"),
        Position::new(x + 1.0, y + 1.0),
        1.0,
        color,
    );
}
