use std::{io, path::PathBuf};

/// The result of anything that the emulator does.
pub type Result<T> = std::result::Result<T, Error>;

/// Why firmware could not be run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Node.js or npm is not installed.
    #[error(
        "the emulated board needs `{0}`, which is not on the PATH\n\
         help: install Node.js 18 or later, with npm, from https://nodejs.org"
    )]
    MissingProgram(&'static str),
    /// npm could not fetch the emulator.
    #[error(
        "npm could not fetch {package}:\n{output}\n\
         help: this needs the network once; check the connection and try again"
    )]
    Fetch {
        /// The package and its version.
        package: &'static str,
        /// What npm said.
        output: String,
    },
    /// The user has no cache folder.
    #[error("there is no cache folder to keep the emulator in\nhelp: set HOME")]
    NoCacheFolder,
    /// A file could not be read or written.
    #[error("cannot use {}: {cause}", path.display())]
    File {
        /// The file or folder.
        path: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// A file is not firmware.
    #[error("{} is not a firmware image: {reason}", path.display())]
    NotFirmware {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// The image lacks a symbol.
    #[error("the firmware has no symbol `{0}`")]
    NoSymbol(String),
    /// The firmware did not get where it was expected.
    #[error("the firmware never reached `{marker}`: {instead}")]
    NeverReached {
        /// The function that was awaited.
        marker: String,
        /// What happened instead.
        instead: String,
    },
    /// Node.js failed.
    #[error("the emulator stopped: {0}\nhelp: it needs Node.js 18 or later")]
    Harness(String),
}

impl Error {
    pub(crate) fn file(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::File {
            path: path.into(),
            cause,
        }
    }

    pub(crate) fn starting(program: &'static str) -> impl FnOnce(io::Error) -> Self {
        move |cause| match cause.kind() {
            io::ErrorKind::NotFound => Self::MissingProgram(program),
            _ => Self::file(program)(cause),
        }
    }
}
