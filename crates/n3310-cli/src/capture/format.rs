use std::path::Path;

use anyhow::{Result, bail};

use crate::output;

/// What a capture writes.
#[derive(Clone, Copy)]
pub enum Format {
    Png,
    Pbm,
    Text,
    Gif,
    Wav,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self> {
        Ok(match output::extension(path).as_str() {
            "png" => Self::Png,
            "pbm" => Self::Pbm,
            "txt" => Self::Text,
            "gif" => Self::Gif,
            "wav" => Self::Wav,
            _ => bail!(
                "cannot tell what to write to {}\nhelp: end its name in .png, .pbm, .txt, .gif or .wav",
                path.display()
            ),
        })
    }

    /// Whether it holds one frame, and not a run.
    pub fn is_still(self) -> bool {
        matches!(self, Self::Png | Self::Pbm | Self::Text)
    }
}
