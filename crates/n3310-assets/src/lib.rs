//! The importers behind n3310's `include_*!` macros, `n3310 convert` and `n3310 inspect`. They run
//! on the build machine only, and turn images, fonts, sounds and maps into ROM data.
//!
//! A file is recognised (`format`), decoded into a plain model of its medium (`sprite`, `font`,
//! `sound` or `map`), and packed in the engine's own format (`rom`).

mod error;
mod font;
mod format;
mod limits;
mod map;
mod options;
mod reader;
mod rom;
mod sound;
mod source;
mod sprite;

use std::path::{Path, PathBuf};

pub use error::Error;
use format::Format;
pub use format::Kind;
pub use options::{OPTIONS, OptionInfo, Options};
pub use rom::Asset;
use rom::{Packed, PackedFont, PackedMap, PackedSprite};
use source::Context;
pub use sprite::mask_path;

/// An imported file.
pub struct Import {
    /// What it became.
    pub kind: Kind,
    /// Every file that was read for it.
    pub files: Vec<PathBuf>,
    /// Choices made on the way, which its owner may want to know of.
    pub remarks: Vec<String>,
    packed: Box<dyn Packed>,
}

/// Imports a file as `kind`, or as what it and the options suggest. Its path, and any in the
/// options, are relative to `folder`.
///
/// ```
/// # use std::path::Path;
/// # use n3310_assets::{Asset, Options, import};
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("dots.pbm"), "P1 4 1  1 0 0 1")?;
/// let mut options = Options::default();
/// options.set("frame", Some("2x1"))?;
///
/// let dots = import(folder.path(), Path::new("dots.pbm"), None, &options)?;
/// assert!(matches!(dots.leak(), Asset::Sprite(sprite) if sprite.frames() == 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn import(
    folder: &Path,
    path: &Path,
    kind: Option<Kind>,
    options: &Options,
) -> Result<Import, Error> {
    let path = folder.join(path);
    let context = Context {
        folder: folder.to_owned(),
        ..Context::default()
    };
    Import::new(&path, kind, options, context)
        .map_err(|error| error.in_file(&path).relative_to(folder))
}

impl Import {
    fn new(
        path: &Path,
        kind: Option<Kind>,
        options: &Options,
        mut context: Context,
    ) -> Result<Self, Error> {
        let bytes = context.read(path)?;
        let hint = kind.or(options.describe_a_grid().then_some(Kind::Map));
        let format = Format::detect(path, &bytes, hint)?;
        let is_image = format.kind() == Kind::Sprite;
        let kind = kind.unwrap_or(if is_image && options.describe_a_font() {
            Kind::Font
        } else {
            format.kind()
        });
        if kind != format.kind() && !(is_image && kind == Kind::Font) {
            return Err(format.mistaken_for(kind));
        }
        options.check(kind, format)?;
        let packed: Box<dyn Packed> = match kind {
            Kind::Sprite => {
                let image = sprite::decode(path, &bytes, format, &mut context)?;
                let frames = sprite::convert(image, options.frame, options)?;
                Box::new(PackedSprite::new(frames)?)
            }
            Kind::Font => {
                let typeface = font::import(path, &bytes, format, options, &mut context)?;
                Box::new(PackedFont::new(typeface)?)
            }
            Kind::Sound => Box::new(sound::import(&bytes, format, options, &mut context)?),
            Kind::Map => {
                let level = map::import(path, &bytes, format, options, &mut context)?;
                Box::new(PackedMap::new(level)?)
            }
        };
        if options.quiet {
            context.remarks.clear();
        }
        limits::ROM_BYTES.check(packed.bytes())?;
        Ok(Self {
            kind,
            files: context.files,
            remarks: context.remarks,
            packed,
        })
    }

    /// The flash that its data takes on a 32-bit chip, give or take padding and shared strings.
    pub fn rom_bytes(&self) -> usize {
        self.packed.bytes()
    }

    /// A constant Rust expression for it, which needs only the `n3310` crate.
    pub fn to_rust(&self) -> String {
        self.packed.to_rust()
    }

    /// The value that [`to_rust`](Self::to_rust) gives a game. Like ROM, it is never freed.
    pub fn leak(self) -> Asset {
        self.packed.leak()
    }
}
