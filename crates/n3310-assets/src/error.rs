use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a file could not be imported. It prints the file, the place in it, the problem, and on a
/// second line the remedy.
#[derive(Debug)]
pub struct Error {
    file: Option<PathBuf>,
    place: Option<String>,
    problem: String,
    remedy: String,
}

impl Error {
    pub(crate) fn new(problem: impl Display, remedy: impl Display) -> Self {
        Self {
            file: None,
            place: None,
            problem: problem.to_string(),
            remedy: remedy.to_string(),
        }
    }

    pub(crate) fn damaged(problem: impl Display) -> Self {
        Self::new(
            problem,
            "the file is damaged or cut off; save or export it again",
        )
    }

    /// The innermost place is the most exact, so the first one given stays.
    pub(crate) fn at(mut self, place: impl Display) -> Self {
        if self.file.is_none() {
            self.place.get_or_insert_with(|| place.to_string());
        }
        self
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        self.at(format_args!("line {line}"))
    }

    /// The first file given stays: a fault in a tileset is not blamed on its map.
    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        self.file.get_or_insert_with(|| path.to_owned());
        self
    }

    pub(crate) fn relative_to(mut self, folder: &Path) -> Self {
        self.file = self
            .file
            .map(|file| file.strip_prefix(folder).unwrap_or(&file).to_owned());
        self
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, &self.place) {
            (Some(file), Some(place)) => write!(formatter, "{}, {place}: ", file.display())?,
            (Some(file), None) => write!(formatter, "{}: ", file.display())?,
            (None, _) => {}
        }
        write!(formatter, "{}\nhelp: {}", self.problem, self.remedy)
    }
}

impl std::error::Error for Error {}

/// Text from a file, made short and harmless enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("{start:?}{more}")
}
