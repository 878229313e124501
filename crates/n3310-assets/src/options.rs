//! The options that the macros and the command share.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use crate::error::{Error, Result, quoted};
use crate::format::{Format, Kind};
use crate::limits;

/// One option, described for help texts and argument parsers.
pub struct OptionInfo {
    /// Its name in a macro. The command writes `-` for `_`.
    pub name: &'static str,
    /// What its value looks like, or `None` for a switch.
    pub value: Option<&'static str>,
    /// What it does.
    pub help: &'static str,
    applies: fn(Kind, Format) -> bool,
    store: fn(&mut Options, &str) -> Result<(), String>,
}

/// Every option.
pub static OPTIONS: [OptionInfo; 18] = [
    OptionInfo {
        name: "frame",
        value: Some("WxH"),
        help: "Cut a strip or grid into frames of this size",
        applies: |kind, _| kind == Kind::Sprite,
        store: |options, text| size(text).map(|size| options.frame = Some(size)),
    },
    OptionInfo {
        name: "frame_ms",
        value: Some("MS"),
        help: "Give every frame this duration",
        applies: |kind, _| kind == Kind::Sprite,
        store: |options, text| number(text, 1..=u16::MAX).map(|ms| options.frame_ms = Some(ms)),
    },
    OptionInfo {
        name: "margin",
        value: Some("PIXELS"),
        help: "The border around a sheet's frames, cells or tiles",
        applies: cuts_a_sheet,
        store: |options, text| {
            number(text, 0..=limits::SIDE.most).map(|pixels| options.margin = pixels)
        },
    },
    OptionInfo {
        name: "spacing",
        value: Some("PIXELS"),
        help: "The gap between a sheet's frames, cells or tiles",
        applies: cuts_a_sheet,
        store: |options, text| {
            number(text, 0..=limits::SIDE.most).map(|pixels| options.spacing = pixels)
        },
    },
    OptionInfo {
        name: "gray",
        value: None,
        help: "Keep shades of grey, to be dithered when drawn",
        applies: |kind, _| matches!(kind, Kind::Sprite | Kind::Map),
        store: |options, text| switch(text).map(|on| options.gray = on),
    },
    OptionInfo {
        name: "threshold",
        value: Some("LUMA"),
        help: "Pixels darker than this (0-256) are ink",
        applies: reads_pixels,
        store: |options, text| number(text, 0..=256).map(|luma| options.threshold = Some(luma)),
    },
    OptionInfo {
        name: "invert",
        value: None,
        help: "Swap ink and paper",
        applies: reads_pixels,
        store: |options, text| switch(text).map(|on| options.invert = on),
    },
    OptionInfo {
        name: "transparent",
        value: Some("#RRGGBB"),
        help: "Treat this colour as transparent",
        applies: reads_pixels,
        store: |options, text| colour(text).map(|colour| options.transparent = Some(colour)),
    },
    OptionInfo {
        name: "chars",
        value: Some("TEXT"),
        help: "A font's characters, with ranges such as a..z; for an image, in the order drawn",
        applies: |kind, _| kind == Kind::Font,
        store: |options, text| characters(text).map(|list| options.chars = Some(list)),
    },
    OptionInfo {
        name: "size",
        value: Some("PIXELS"),
        help: "Pixels per em of a TTF or OTF font",
        applies: |_, format| format == Format::OpenType,
        store: |options, text| number(text, 3.0..=96.0).map(|size| options.size = Some(size)),
    },
    OptionInfo {
        name: "cell",
        value: Some("WxH"),
        help: "Read an image as a font with cells of this size",
        applies: is_font_sheet,
        store: |options, text| size(text).map(|size| options.cell = Some(size)),
    },
    OptionInfo {
        name: "monospace",
        value: None,
        help: "Keep the full width of each cell of an image font",
        applies: is_font_sheet,
        store: |options, text| switch(text).map(|on| options.monospace = on),
    },
    OptionInfo {
        name: "track",
        value: Some("N"),
        help: "Play only this MIDI track, counting from 1",
        applies: |_, format| format == Format::Midi,
        store: |options, text| number(text, 1..=u16::MAX).map(|track| options.track = Some(track)),
    },
    OptionInfo {
        name: "channel",
        value: Some("N"),
        help: "Play only this MIDI channel, 1-16",
        applies: |_, format| format == Format::Midi,
        store: |options, text| number(text, 1..=16).map(|channel| options.channel = Some(channel)),
    },
    OptionInfo {
        name: "tileset",
        value: Some("IMAGE"),
        help: "The image that holds a text grid's tiles",
        applies: is_text_grid,
        store: |options, text| {
            options.tileset = Some(text.into());
            Ok(())
        },
    },
    OptionInfo {
        name: "tile",
        value: Some("WxH"),
        help: "The size of a text grid's tiles",
        applies: is_text_grid,
        store: |options, text| size(text).map(|size| options.tile = Some(size)),
    },
    OptionInfo {
        name: "legend",
        value: Some("TEXT"),
        help: "The characters that stand for tiles 1, 2, 3... in a text grid",
        applies: |_, format| format == Format::CharacterGrid,
        store: |options, text| characters(text).map(|list| options.legend = Some(list)),
    },
    OptionInfo {
        name: "quiet",
        value: None,
        help: "Leave out the notes on what the importer chose or dropped",
        applies: |_, _| true,
        store: |options, text| switch(text).map(|on| options.quiet = on),
    },
];

fn is_font_sheet(kind: Kind, format: Format) -> bool {
    kind == Kind::Font && format.kind() == Kind::Sprite
}

fn is_text_grid(_: Kind, format: Format) -> bool {
    matches!(format, Format::CharacterGrid | Format::NumberGrid)
}

fn cuts_a_sheet(kind: Kind, format: Format) -> bool {
    format.kind() == Kind::Sprite || is_text_grid(kind, format)
}

fn reads_pixels(_: Kind, format: Format) -> bool {
    matches!(format.kind(), Kind::Sprite | Kind::Map)
}

/// A width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extent {
    pub width: usize,
    pub height: usize,
}

impl Extent {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        self.width.saturating_mul(self.height)
    }
}

/// How to import a file: values for any of [`OPTIONS`].
#[derive(Clone, Default)]
pub struct Options {
    given: Vec<&'static OptionInfo>,
    for_many_files: bool,
    pub(crate) frame: Option<Extent>,
    pub(crate) frame_ms: Option<u16>,
    pub(crate) margin: usize,
    pub(crate) spacing: usize,
    pub(crate) gray: bool,
    pub(crate) threshold: Option<u16>,
    pub(crate) invert: bool,
    pub(crate) transparent: Option<[u8; 3]>,
    pub(crate) chars: Option<Vec<char>>,
    pub(crate) size: Option<f32>,
    pub(crate) cell: Option<Extent>,
    pub(crate) monospace: bool,
    pub(crate) track: Option<u16>,
    pub(crate) channel: Option<u8>,
    pub(crate) tileset: Option<PathBuf>,
    pub(crate) tile: Option<Extent>,
    pub(crate) legend: Option<Vec<char>>,
    pub(crate) quiet: bool,
}

impl Options {
    /// Sets one option from its text. A switch needs no value.
    pub fn set(&mut self, name: &str, value: Option<&str>) -> Result<()> {
        let Some(option) = OPTIONS.iter().find(|option| option.name == name) else {
            let known = names(|_| true);
            return Err(Error::new(
                format!("there is no option `{name}`"),
                format!("the options are {known}"),
            ));
        };
        if self.given.iter().any(|given| given.name == name) {
            return Err(Error::new(format!("`{name}` is given twice"), "remove one"));
        }
        let text = match (value, option.value) {
            (Some(text), _) => text,
            (None, None) => "true",
            (None, Some(shape)) => {
                return Err(Error::new(
                    format!("`{name}` needs a value"),
                    format!("write {name} = \"{shape}\""),
                ));
            }
        };
        (option.store)(self, text)
            .map_err(|remedy| Error::new(format!("`{name}` cannot be {}", quoted(text)), remedy))?;
        self.given.push(option);
        if self.gray && self.threshold.is_some() {
            return Err(Error::new(
                "`gray` keeps every shade, so it has no `threshold`",
                "remove one of them",
            ));
        }
        Ok(())
    }

    /// These options for a batch of files, each of which takes the ones that apply to it.
    #[must_use]
    pub fn where_they_apply(self) -> Self {
        Self {
            for_many_files: true,
            ..self
        }
    }

    /// Whether `gray` is on.
    pub fn is_gray(&self) -> bool {
        self.gray
    }

    pub(crate) fn describe_a_font(&self) -> bool {
        self.cell.is_some() || self.chars.is_some() && !self.for_many_files
    }

    /// Whether a text file is a map, however much it looks like a ringtone.
    pub(crate) fn describe_a_grid(&self) -> bool {
        (self.legend.is_some() || self.tileset.is_some()) && !self.for_many_files
    }

    /// Refuses an option that would have no effect on this file.
    pub(crate) fn check(&self, kind: Kind, format: Format) -> Result<()> {
        let applies = |option: &OptionInfo| (option.applies)(kind, format);
        let Some(idle) = self
            .given
            .iter()
            .find(|option| !applies(option) && !self.for_many_files)
        else {
            return Ok(());
        };
        let remedy = format!("remove it; the options here are {}", names(applies));
        let problem = format!(
            "`{}` does not apply to a {kind} made from {}",
            idle.name,
            format.name()
        );
        Err(Error::new(problem, remedy))
    }
}

fn names(wanted: impl Fn(&OptionInfo) -> bool) -> String {
    let options = OPTIONS.iter().filter(|option| wanted(option));
    options
        .map(|option| option.name)
        .collect::<Vec<_>>()
        .join(", ")
}

fn switch(text: &str) -> Result<bool, String> {
    text.parse()
        .map_err(|_| "write true, false, or the name alone".to_owned())
}

fn number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + std::fmt::Display,
{
    let number = text
        .trim()
        .parse()
        .ok()
        .filter(|number| range.contains(number));
    number.ok_or_else(|| format!("give a number from {} to {}", range.start(), range.end()))
}

fn size(text: &str) -> Result<Extent, String> {
    let side = |text| number(text, 1..=limits::SIDE.most).ok();
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(Extent::new(side(width)?, side(height)?)))
        .ok_or_else(|| "give a width and a height in pixels, such as \"8x8\"".to_owned())
}

pub(crate) fn colour(text: &str) -> Result<[u8; 3], String> {
    let digits = text.trim().trim_start_matches('#');
    match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
        Ok([_, red, green, blue]) if digits.len() == 6 => Ok([red, green, blue]),
        _ => Err("give six hex digits, such as \"#ff00ff\"".to_owned()),
    }
}

/// The characters of `text`, with each rising `a..z` written out. Line breaks only lay it out.
fn characters(text: &str) -> Result<Vec<char>, String> {
    let written: Vec<char> = text.chars().filter(|c| !matches!(c, '\n' | '\r')).collect();
    let mut rest = written.as_slice();
    let mut list = Vec::new();
    while !rest.is_empty() && list.len() <= limits::FRAMES.most {
        rest = match *rest {
            [first, '.', '.', last, ..] if first < last && first != '.' && last != '.' => {
                list.extend(first..=last);
                &rest[4..]
            }
            _ => {
                list.push(rest[0]);
                &rest[1..]
            }
        };
    }
    if list.is_empty() || list.len() > limits::FRAMES.most {
        return Err(format!("give from 1 to {} characters", limits::FRAMES.most));
    }
    Ok(list)
}
