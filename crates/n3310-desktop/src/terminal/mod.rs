//! Play in a terminal, such as one over SSH.

mod keyboard;
mod text_art;

use std::io::{self, IsTerminal, Write, stderr, stdin, stdout};
use std::process::{self, ExitCode};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{panic, thread};

use crossterm::event::{self, Event, KeyCode, KeyModifiers, KeyboardEnhancementFlags};
use crossterm::style::{Color, Colors, Print, ResetColor, SetColors};
use crossterm::{cursor, execute, queue, terminal};
use n3310_core::{Config, Picture};
use n3310_sim::host::{Controls, Platform};

use self::keyboard::Keyboard;
use crate::live::Live;
use crate::{Result, log};

/// How long a game has to end by itself before it is taken to be hung.
const GRACE: Duration = Duration::from_secs(3);

pub(crate) fn play(mut live: Live) -> Result<ExitCode> {
    if !(stdin().is_terminal() && stdout().is_terminal()) {
        return Err("--terminal needs a terminal\nhelp: --headless prints a frame instead".into());
    }
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        // A panic in the game is shown on the LCD, and play goes on.
        if !crate::cartridge::is_catching() {
            restore();
        }
        usual_hook(info);
    }));
    let outcome = take_over().and_then(|()| run(&mut live));
    restore();
    let exit_code = live.desktop.finish(&mut live.session);
    outcome?;
    exit_code
}

fn take_over() -> io::Result<()> {
    if stderr().is_terminal() {
        log::hold_back();
    }
    terminal::enable_raw_mode()?;
    execute!(
        stdout(),
        terminal::EnterAlternateScreen,
        cursor::Hide,
        event::EnableFocusChange
    )?;
    // This asks for key releases. Terminals that have none ignore it, and Windows always has them.
    let releases = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
        | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
        | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
    let _ = execute!(stdout(), event::PushKeyboardEnhancementFlags(releases));
    Ok(())
}

/// Undoes as much as it can: the terminal may be gone.
fn restore() {
    let _ = execute!(stdout(), event::PopKeyboardEnhancementFlags);
    let _ = execute!(
        stdout(),
        event::DisableFocusChange,
        ResetColor,
        cursor::Show,
        terminal::LeaveAlternateScreen
    );
    let _ = terminal::disable_raw_mode();
    log::release();
}

fn run(
    Live {
        config,
        session,
        desktop,
    }: &mut Live,
) -> io::Result<()> {
    let events = read_events(desktop.stop.clone());
    let mut controls = Controls::new(&config.buttons);
    let mut keyboard = Keyboard::default();
    let mut screen = Screen::new(terminal::size()?, config, None)?;
    while !desktop.is_stopping() && !session.has_quit() {
        let wait = desktop.instant(session.next_frame()) - Instant::now();
        let event = events.recv_timeout(wait);
        let now = desktop.now();
        keyboard.release_stale(now, &mut controls);
        match event {
            Ok(Event::Key(key)) if key.code == KeyCode::F(4) => session.muted ^= key.is_press(),
            Ok(Event::Key(key)) => keyboard.take(key, now, &mut controls),
            Ok(Event::FocusLost) => controls.release_keyboard(),
            Ok(Event::Resize(columns, rows)) => {
                screen = Screen::new((columns, rows), config, None)?
            }
            _ => {}
        }
        while session.run_due_frame(now, &mut controls, desktop).is_some() {}
        let build_error = desktop
            .debugger()
            .and_then(|(debugger, _)| debugger.panel.build_error());
        if build_error != screen.notice {
            screen = Screen::new(screen.size, config, build_error)?;
        }
        screen.show(session.picture(), config)?;
    }
    Ok(())
}

/// Reads on a thread, so that Ctrl-C gives the terminal back even when the game is hung.
fn read_events(stop: Arc<AtomicBool>) -> Receiver<Event> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        while !stop.load(Ordering::Relaxed) {
            let ready = event::poll(Duration::from_millis(200));
            match ready.and_then(|ready| ready.then(event::read).transpose()) {
                Ok(Some(Event::Key(key)))
                    if key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL =>
                {
                    break;
                }
                Ok(Some(event)) => _ = sender.send(event),
                Ok(None) => {}
                Err(_) => break,
            }
        }
        stop.store(true, Ordering::Relaxed);
        thread::sleep(GRACE);
        restore();
        process::exit(1);
    });
    receiver
}

/// What the terminal shows. Only rows that change are sent again.
struct Screen {
    size: (u16, u16),
    /// What stands under the hints.
    notice: Option<String>,
    rows: Vec<String>,
}

impl Screen {
    fn new(size: (u16, u16), config: &Config, notice: Option<String>) -> io::Result<Self> {
        let art = text_art::rows(&Picture::BLANK, config.portrait, size);
        let left = art[0].chars().count() as u16 + 2;
        let room = usize::from(size.0.saturating_sub(left));
        let hints = config.hint.split(" · ").chain(["F4: mute", "Ctrl-C: quit"]);
        let mut out = stdout().lock();
        queue!(out, terminal::Clear(terminal::ClearType::All))?;
        let paragraphs = [config.title, ""]
            .into_iter()
            .chain(hints)
            .chain([""])
            .chain(notice.as_deref());
        for (row, line) in (0..size.1).zip(paragraphs.flat_map(|text| wrap(text, room))) {
            queue!(out, cursor::MoveTo(left, row), Print(line))?;
        }
        let rows = vec![String::new(); art.len()];
        Ok(Self { size, notice, rows })
    }

    fn show(&mut self, picture: &Picture, config: &Config) -> io::Result<()> {
        let color = |rgb: u32| {
            let [_, r, g, b] = rgb.to_be_bytes();
            Color::Rgb { r, g, b }
        };
        let colors = SetColors(Colors::new(
            color(config.palette.ink),
            color(config.palette.paper),
        ));
        let art = text_art::rows(picture, config.portrait, self.size);
        let mut out = stdout().lock();
        for ((number, new), old) in (0..).zip(&art).zip(&self.rows) {
            if new != old {
                queue!(
                    out,
                    cursor::MoveTo(0, number),
                    colors,
                    Print(new),
                    ResetColor
                )?;
            }
        }
        self.rows = art;
        out.flush()
    }
}

/// Lines of at most `width` printable characters. A longer word is cut.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for word in text.split_inclusive(' ') {
        if !line.is_empty() && line.chars().chain(word.trim_end().chars()).count() > width {
            lines.push(std::mem::take(&mut line));
        }
        let room = width - line.chars().count();
        line.extend(
            word.chars()
                .filter(|letter| !letter.is_control())
                .take(room),
        );
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn a_hint_wraps_between_words_and_loses_its_control_characters() {
        assert_eq!(
            wrap("go on\x1b[2J, unquestionably", 9),
            ["go ", "on[2J, ", "unquestio"]
        );
        assert_eq!(wrap("", 9), [""]);
        assert_eq!(wrap("no room", 0), [""]);
    }
}
