//! Telling what a file is: by its first bytes where it has a signature, so that a wrong extension
//! does no harm.

use std::fmt;
use std::path::Path;

use image::ImageFormat;

use crate::error::{Error, Result};
use crate::source;

/// What a file can become.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A `Sprite`.
    Sprite,
    /// A `Font`.
    Font,
    /// A `Tune`.
    Sound,
    /// A `Map`.
    Map,
}

impl Kind {
    /// The kind that a file's extension stands for, in any case. Extensions that say nothing, such
    /// as `txt`, have none.
    pub fn from_extension(path: &Path) -> Option<Self> {
        Some(match extension(path).as_str() {
            "png" | "gif" | "bmp" | "pbm" | "pgm" | "ppm" | "pnm" | "ase" | "aseprite" => {
                Self::Sprite
            }
            "ttf" | "otf" | "bdf" => Self::Font,
            "mid" | "midi" | "rmi" | "kar" | "rtttl" | "rtx" | "wav" => Self::Sound,
            "tmx" | "tmj" => Self::Map,
            _ => return None,
        })
    }

    /// The type that it has in a game.
    pub fn rust_type(self) -> &'static str {
        match self {
            Self::Sprite => "::n3310::graphics::Sprite<'static>",
            Self::Font => "::n3310::graphics::Font<'static>",
            Self::Sound => "::n3310::sound::Tune",
            Self::Map => "::n3310::map::Map",
        }
    }

    fn formats(self) -> &'static str {
        match self {
            Self::Sprite => "PNG, GIF, BMP, Netpbm or Aseprite",
            Self::Font => "TTF, OTF, BDF or an image",
            Self::Sound => "WAV, MIDI or RTTTL",
            Self::Map => "a Tiled map or a text grid",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Sprite => "sprite",
            Self::Font => "font",
            Self::Sound => "sound",
            Self::Map => "map",
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Raster(ImageFormat),
    Aseprite,
    OpenType,
    Bdf,
    Midi,
    Rtttl,
    Wav,
    Tiled,
    CharacterGrid,
    NumberGrid,
}

impl Format {
    /// `wanted` settles what plain text is, and shapes the advice for a file that is nothing known.
    pub fn detect(path: &Path, bytes: &[u8], wanted: Option<Kind>) -> Result<Self> {
        if let Some(format) = Self::from_signature(source::without_byte_order_mark(bytes)) {
            return Ok(format);
        }
        if let Some((name, remedy)) = unsupported(bytes) {
            return Err(Error::new(
                format!("this is {name}, which cannot be imported"),
                remedy,
            ));
        }
        let start = source::decode(&bytes[..bytes.len().min(4096)]);
        let start = start.trim_start();
        let named = Kind::from_extension(path);
        match (extension(path).as_str(), named.or(wanted)) {
            ("bdf", _) => Ok(Self::Bdf),
            _ if start.starts_with("STARTFONT") => Ok(Self::Bdf),
            ("rtttl" | "rtx", _) => Ok(Self::Rtttl),
            ("tmx" | "tmj" | "tsx" | "tsj" | "json" | "xml", _) => Ok(Self::Tiled),
            ("csv" | "tsv", _) => Ok(Self::NumberGrid),
            _ if start.starts_with("<?xml") || start.starts_with("<map ") => Ok(Self::Tiled),
            (_, Some(Kind::Sound)) if named.is_none() && start.contains(':') => Ok(Self::Rtttl),
            (_, None) if looks_like_rtttl(start) => Ok(Self::Rtttl),
            (_, Some(Kind::Map) | None) if looks_like_numbers(start) => Ok(Self::NumberGrid),
            (_, Some(Kind::Map)) | ("txt" | "map", None) => Ok(Self::CharacterGrid),
            (_, kind) => Err(unknown(kind)),
        }
    }

    fn from_signature(bytes: &[u8]) -> Option<Self> {
        let has = |offset, signature| has_signature(bytes, offset, signature);
        Some(match bytes {
            [0x89, b'P', b'N', b'G', ..] => Self::Raster(ImageFormat::Png),
            [b'G', b'I', b'F', b'8', ..] => Self::Raster(ImageFormat::Gif),
            [b'B', b'M', ..] if has(16, b"\0\0") => Self::Raster(ImageFormat::Bmp),
            [b'P', b'1'..=b'7', next, ..] if next.is_ascii_whitespace() => {
                Self::Raster(ImageFormat::Pnm)
            }
            [_, _, _, _, 0xe0, 0xa5, ..] => Self::Aseprite,
            [0, 1, 0, 0, ..] => Self::OpenType,
            _ if has(0, b"OTTO\0") || has(0, b"true\0") || has(0, b"ttcf\0") => Self::OpenType,
            _ if has(0, b"MThd") || has(0, b"RIFF") && has(8, b"RMID") => Self::Midi,
            _ if (has(0, b"RIFF") || has(0, b"RF64")) && has(8, b"WAVE") => Self::Wav,
            _ => return None,
        })
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Raster(_) | Self::Aseprite => Kind::Sprite,
            Self::OpenType | Self::Bdf => Kind::Font,
            Self::Midi | Self::Rtttl | Self::Wav => Kind::Sound,
            Self::Tiled | Self::CharacterGrid | Self::NumberGrid => Kind::Map,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Raster(_) | Self::Aseprite => "an image",
            Self::OpenType => "a TTF or OTF font",
            Self::Bdf => "a BDF font",
            Self::Midi => "a MIDI file",
            Self::Rtttl => "an RTTTL ringtone",
            Self::Wav => "a WAV recording",
            Self::Tiled => "a Tiled map",
            Self::CharacterGrid => "a grid of characters",
            Self::NumberGrid => "a grid of numbers",
        }
    }

    pub fn mistaken_for(self, wanted: Kind) -> Error {
        Error::new(
            format!("this is {}, not a {wanted}", self.name()),
            format!("use include_{}!, or give {}", self.kind(), wanted.formats()),
        )
    }
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn has_signature(bytes: &[u8], offset: usize, signature: &[u8]) -> bool {
    bytes
        .get(offset..)
        .is_some_and(|rest| rest.starts_with(signature))
}

fn looks_like_rtttl(start: &str) -> bool {
    let notes = start.splitn(3, ':').nth(2).unwrap_or_default();
    notes.contains(',') || start.to_lowercase().contains("b=") && !notes.is_empty()
}

fn looks_like_numbers(start: &str) -> bool {
    let fits = |c: char| c.is_ascii_digit() || c.is_whitespace() || matches!(c, ',' | '-');
    start.contains(',') && start.contains(char::is_numeric) && start.chars().all(fits)
}

/// Files that people are likely to try, with what to do instead.
fn unsupported(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    const AS_PNG: &str = "export it as PNG";
    const AS_WAV: &str = "export it as WAV if it is one voice, or use the tune's MIDI file";
    const SIGNATURES: [(usize, &[u8], &str, &str); 14] = [
        (0, b"\xff\xd8\xff", "a JPEG image", AS_PNG),
        (8, b"WEBP", "a WebP image", AS_PNG),
        (0, b"8BPS", "a Photoshop document", AS_PNG),
        (0, b"gimp xcf", "a GIMP document", AS_PNG),
        (0, b"OggS", "an Ogg recording", AS_WAV),
        (0, b"fLaC", "a FLAC recording", AS_WAV),
        (0, b"ID3", "an MP3 recording", AS_WAV),
        (0, b"\xff\xfb", "an MP3 recording", AS_WAV),
        (8, b"AIFF", "an AIFF recording", AS_WAV),
        (0, b"wOF", "a web font", "use its TTF or OTF file"),
        (0, b"PK\x03\x04", "a zip archive", "unpack it first"),
        (4, b"ftyp", "an MP4 or M4A file", AS_WAV),
        (0, b"\x01fcp", "a PCF font", "use its BDF file"),
        (
            0,
            b"version https://git-lfs",
            "a Git LFS pointer",
            "run `git lfs pull`",
        ),
    ];
    SIGNATURES
        .into_iter()
        .find(|(offset, signature, ..)| has_signature(bytes, *offset, signature))
        .map(|(_, _, name, remedy)| (name, remedy))
}

fn unknown(wanted: Option<Kind>) -> Error {
    let kinds = [Kind::Sprite, Kind::Font, Kind::Sound, Kind::Map];
    let advice: Vec<String> = kinds
        .into_iter()
        .filter(|kind| wanted.is_none_or(|wanted| wanted == *kind))
        .map(|kind| format!("a {kind} comes from {}", kind.formats()))
        .collect();
    Error::new(
        "the file does not start like any format that can be imported",
        advice.join("; "),
    )
}
