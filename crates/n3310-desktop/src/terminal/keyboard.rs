//! Keys in a terminal, which knows characters rather than places and often reports no releases.

use crossterm::event::{KeyCode, KeyEvent};
use n3310_core::config::Button;
use n3310_sim::host::Controls;

/// How long a key with no reported release counts as held, in microseconds. It bridges the gap
/// between a held key's repeats, but not that between two taps.
const ASSUMED_HOLD: u64 = 90_000;

#[derive(Default)]
pub(super) struct Keyboard {
    reports_releases: bool,
    /// The buttons that are taken to be held, and until when.
    assumed: Vec<(Button, u64)>,
}

impl Keyboard {
    pub fn take(&mut self, event: KeyEvent, now: u64, controls: &mut Controls) {
        self.reports_releases |= event.is_release();
        if let Some(button) = button(event.code) {
            controls.set_button(button, !event.is_release());
            self.assumed.retain(|&(other, _)| other != button);
            if !self.reports_releases {
                self.assumed.push((button, now + ASSUMED_HOLD));
            }
        }
    }

    pub fn release_stale(&mut self, now: u64, controls: &mut Controls) {
        for (button, _) in self.assumed.extract_if(.., |(_, until)| *until <= now) {
            controls.set_button(button, false);
        }
    }
}

/// The place that has this key on a US keyboard.
fn button(key: KeyCode) -> Option<Button> {
    Some(match key {
        KeyCode::Char(letter) if letter.is_ascii_alphabetic() => {
            Button::from_code(&format!("Key{}", letter.to_ascii_uppercase()))?
        }
        KeyCode::Char(digit @ '0'..='9') => Button::from_code(&format!("Digit{digit}"))?,
        KeyCode::Char(' ') => Button::Space,
        KeyCode::Char('-') => Button::Minus,
        KeyCode::Char('=') => Button::Equal,
        KeyCode::Char('[') => Button::BracketLeft,
        KeyCode::Char(']') => Button::BracketRight,
        KeyCode::Char(';') => Button::Semicolon,
        KeyCode::Char('\'') => Button::Quote,
        KeyCode::Char(',') => Button::Comma,
        KeyCode::Char('.') => Button::Period,
        KeyCode::Char('/') => Button::Slash,
        KeyCode::Up => Button::ArrowUp,
        KeyCode::Down => Button::ArrowDown,
        KeyCode::Left => Button::ArrowLeft,
        KeyCode::Right => Button::ArrowRight,
        KeyCode::Enter => Button::Enter,
        KeyCode::Backspace => Button::Backspace,
        KeyCode::Tab => Button::Tab,
        KeyCode::Esc => Button::Escape,
        _ => return None,
    })
}
