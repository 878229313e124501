use core::str::SplitWhitespace;

use super::{HEADER, MAX_FRAMES, Problem};
use crate::input::{Key, Keys};
use crate::phone::Battery;

/// One line of a replay, read without regard to the others.
#[derive(Clone, Copy)]
pub enum Line<'a> {
    Header { format: u64 },
    Seed(u64),
    Save { version: u16, hex: &'a str },
    Change { frame: u32, change: Change },
    End(u32),
}

#[derive(Clone, Copy)]
pub enum Change {
    Keys(Keys),
    Battery(Battery),
}

/// The lines that are not blank or comments, each with its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, Result<Line<'_>, Problem<'_>>)> + Clone {
    let lines = text
        .trim_start_matches('\u{FEFF}')
        .lines()
        .flat_map(|line| line.split('\r'));
    (1..).zip(lines).filter_map(|(number, line)| {
        let mut words = line.split("//").next()?.split_whitespace();
        let first = words.next().filter(|first| !first.starts_with('#'))?;
        Some((number, parse(first, &mut words)))
    })
}

fn parse<'a>(first: &'a str, words: &mut SplitWhitespace<'a>) -> Result<Line<'a>, Problem<'a>> {
    let is = |keyword: &str| first.eq_ignore_ascii_case(keyword);
    let line = if first.starts_with(|character: char| character.is_ascii_digit()) {
        let frame = number(Some(first), MAX_FRAMES)?;
        Line::Change {
            frame,
            change: change(words)?,
        }
    } else if is(HEADER) {
        Line::Header {
            format: number(words.next(), u64::MAX)?,
        }
    } else if is("seed") {
        Line::Seed(number(words.next(), u64::MAX)?)
    } else if is("save") {
        let version = number(words.next(), u16::MAX)?;
        Line::Save {
            version,
            hex: words.next().ok_or(Problem::BadSave)?,
        }
    } else if is("end") {
        Line::End(number(words.next(), MAX_FRAMES)?)
    } else {
        return Err(Problem::UnknownLine(first));
    };
    words
        .next()
        .map_or(Ok(line), |word| Err(Problem::ExtraWord(word)))
}

fn change<'a>(words: &mut SplitWhitespace<'a>) -> Result<Change, Problem<'a>> {
    let key = |word| Key::from_name(word).ok_or(Problem::UnknownKey(word));
    Ok(match words.next().ok_or(Problem::NoKeys)? {
        "-" => Change::Keys(Keys::NONE),
        word if word.eq_ignore_ascii_case("battery") => {
            Change::Battery(Battery::from_millivolts(number(words.next(), u16::MAX)?))
        }
        word => Change::Keys(
            [word]
                .into_iter()
                .chain(words)
                .map(key)
                .collect::<Result<_, _>>()?,
        ),
    })
}

fn number<T>(word: Option<&str>, highest: T) -> Result<T, Problem<'_>>
where
    T: core::str::FromStr + Into<u64> + PartialOrd,
{
    let found = word.unwrap_or_default();
    match found.parse() {
        Ok(number) if number <= highest => Ok(number),
        _ => Err(Problem::BadNumber {
            found,
            highest: highest.into(),
        }),
    }
}
