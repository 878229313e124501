use anyhow::Result;

use crate::toolchain::host_triple;

/// What to compile a game for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// This machine, in the build that `cargo run` makes too.
    Debug,
    /// This machine, in the build that `cargo run --release` makes too.
    Release,
    /// This machine, for a run with no window. The game's own package is compiled as it ships, and
    /// the rest is what `cargo run` has compiled, which saves minutes.
    Native,
    /// This machine's system, as a program to give away.
    Desktop,
    /// WebAssembly.
    Web,
    /// The chip with this target triple.
    Firmware(&'static str),
}

impl Platform {
    /// `None` leaves `--target` out, which shares cargo's cache with a plain `cargo run`.
    pub(crate) fn triple(self) -> Result<Option<String>> {
        Ok(match self {
            Self::Debug | Self::Release | Self::Native => None,
            Self::Desktop => Some(host_triple()?),
            Self::Web => Some("wasm32-unknown-unknown".to_owned()),
            Self::Firmware(triple) => Some(triple.to_owned()),
        })
    }

    /// All that ships has one profile name, so that the asset macros are compiled only once.
    pub(crate) fn profile(self) -> &'static str {
        match self {
            Self::Debug | Self::Native => "dev",
            Self::Release => "release",
            _ => "n3310",
        }
    }

    /// Arguments for cargo's `--config`, for a game in the package of this name.
    pub(crate) fn settings(self, package: &str) -> Vec<String> {
        const SHIPPED: &str = include_str!("profiles/shipped.toml");
        let files: &[&str] = match self {
            Self::Debug => &[],
            Self::Release => &["profile.release.overflow-checks = true"],
            Self::Native => &[include_str!("profiles/native.toml")],
            Self::Desktop => &[SHIPPED],
            Self::Web => &[SHIPPED, include_str!("profiles/web.toml")],
            Self::Firmware(_) => &[SHIPPED, include_str!("profiles/firmware.toml")],
        };
        let lines = files.iter().flat_map(|file| file.lines());
        let settings = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
        settings.map(|line| line.replace("GAME", package)).collect()
    }
}
