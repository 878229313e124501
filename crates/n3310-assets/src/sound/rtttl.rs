//! Ringtones, `name:d=4,o=5,b=120:8c,8e.,g6`, in the spellings that are found in the wild.
//!
//! The reader is ours because the `rtttl` crate keeps to the specification, and so refuses nearly
//! half of real ringtones: those with no name, other keys, `h`, `_`, or a dot out of place.

use std::iter::Peekable;
use std::str::Chars;

use n3310_core::sound::{Pitch, Tone};

use super::timeline::{Timeline, midi_pitch};
use crate::error::{Error, Result, quoted};

const WHOLE_NOTE_MICROS_AT_ONE_BPM: f64 = 240e6;
const EXAMPLE: &str = "write it like `Name:d=4,o=5,b=120:c,8e,g6`";

struct Defaults {
    length: u32,
    octave: u32,
    beats_per_minute: u32,
}

pub(super) fn read(text: &str) -> Result<Timeline> {
    let mut sections = text.rsplitn(3, ':');
    let (Some(notes), Some(settings)) = (sections.next(), sections.next()) else {
        return Err(Error::new(
            "this is not an RTTTL ringtone: it has no colon",
            EXAMPLE,
        ));
    };
    let lines = text.lines().zip(1..);
    if let Some((_, number)) = lines.filter(|(line, _)| starts_a_ringtone(line)).nth(1) {
        let remedy = "keep one ringtone in each file";
        return Err(Error::new("a second ringtone starts here", remedy).at_line(number));
    }
    let mut defaults = Defaults {
        length: 4,
        octave: 6,
        beats_per_minute: 63,
    };
    for setting in items(settings) {
        defaults
            .set(setting)
            .map_err(|error| error.at(place_of(setting, text)))?;
    }
    let mut timeline = Timeline::default();
    let mut end = 0.0;
    for item in items(notes) {
        let located = |error: Error| error.at(place_of(item, text));
        // A setting may come again among the notes, as a change of tempo does.
        if item.contains('=') {
            defaults.set(item).map_err(located)?;
            continue;
        }
        let (pitch, whole_notes) =
            note(item, &defaults).ok_or_else(|| located(not_a_note(item)))?;
        end += whole_notes * WHOLE_NOTE_MICROS_AT_ONE_BPM / f64::from(defaults.beats_per_minute);
        timeline.play_until(Tone::new(pitch, u8::MAX), end.round() as u64)?;
    }
    Ok(timeline)
}

fn starts_a_ringtone(line: &str) -> bool {
    let mut sections = line.rsplitn(3, ':').skip(1);
    let (settings, name) = (sections.next().unwrap_or_default(), sections.next());
    name.is_some() && (settings.is_empty() || settings.contains('='))
}

/// Ringtones are often copied out of C source, with its quotes and semicolon.
fn items(section: &str) -> impl Iterator<Item = &str> {
    let items = section.split([',', ';']);
    items
        .map(|item| item.trim_matches(|c: char| c.is_whitespace() || c == '"'))
        .filter(|item| !item.is_empty())
}

/// The line and column of `item`, which is a slice of `text`.
fn place_of(item: &str, text: &str) -> String {
    let before = &text[..item.as_ptr().addr() - text.as_ptr().addr()];
    let column = before.chars().rev().take_while(|&c| c != '\n').count();
    format!(
        "line {}, column {}",
        before.matches('\n').count() + 1,
        column + 1
    )
}

impl Defaults {
    fn set(&mut self, setting: &str) -> Result<()> {
        let wrong = |remedy| Error::new(format!("{} is not a setting", quoted(setting)), remedy);
        let (key, value) = setting.split_once('=').ok_or_else(|| wrong(EXAMPLE))?;
        let (target, range, remedy) = match key.trim().to_ascii_lowercase().as_str() {
            "d" => (
                &mut self.length,
                1..=u32::MAX,
                "give a note length, such as d=4 for quarter notes",
            ),
            "o" => (
                &mut self.octave,
                0..=9,
                "give an octave from 0 to 9, such as o=5",
            ),
            "b" | "bpm" => (
                &mut self.beats_per_minute,
                1..=u32::MAX,
                "give a tempo above 0, such as b=120",
            ),
            _ => return Ok(()),
        };
        *target = value
            .trim()
            .parse()
            .ok()
            .filter(|value| range.contains(value))
            .ok_or_else(|| wrong(remedy))?;
        Ok(())
    }
}

/// A note's pitch, and its length in whole notes.
fn note(item: &str, defaults: &Defaults) -> Option<(Pitch, f64)> {
    // Dots and sharps turn up in every position, so they are taken out first.
    let dots = item.matches('.').count();
    let sharps = item.matches(['#', '_']).count();
    let is_mark = |c: char| c.is_whitespace() || matches!(c, '.' | '#' | '_');
    let plain = item.replace(is_mark, "").to_ascii_lowercase();
    let mut rest = plain.chars().peekable();
    let length = number(&mut rest).unwrap_or(defaults.length);
    let letter = rest.next()?;
    let octave = number(&mut rest).unwrap_or(defaults.octave);
    if rest.next().is_some() || length == 0 || octave > 9 || dots > 2 || sharps > 2 {
        return None;
    }
    let key =
        |semitone: usize| midi_pitch((12 * (octave as usize + 1) + semitone + sharps.min(1)) as u8);
    let pitch = match letter {
        'p' => Pitch::REST,
        'h' => key(11),
        _ => key("c.d.ef.g.a.b".find(letter)?),
    };
    Some((pitch, if dots > 0 { 1.5 } else { 1.0 } / f64::from(length)))
}

fn number(rest: &mut Peekable<Chars<'_>>) -> Option<u32> {
    let digits = std::iter::from_fn(|| rest.next_if(char::is_ascii_digit)?.to_digit(10));
    digits.reduce(|number, digit| number.saturating_mul(10).saturating_add(digit))
}

fn not_a_note(item: &str) -> Error {
    Error::new(
        format!("{} is not a note", quoted(item)),
        "write a length, a letter (a-g, or p for a pause) and an octave, as in `8c#6`, with commas between notes",
    )
}
