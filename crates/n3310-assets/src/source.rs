//! Reading files, and remembering which were read.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::limits;

/// What an import gathers on its way, besides the asset.
#[derive(Default)]
pub(crate) struct Context {
    /// The folder that paths in options are relative to.
    pub folder: PathBuf,
    pub files: Vec<PathBuf>,
    pub remarks: Vec<String>,
    pub bytes_read: usize,
}

impl Context {
    pub fn read(&mut self, path: &Path) -> Result<Vec<u8>> {
        let bytes =
            read(path, &self.folder, &mut self.bytes_read).map_err(|error| error.in_file(path))?;
        if !self.files.iter().any(|file| file == path) {
            self.files.push(path.to_owned());
        }
        Ok(bytes)
    }

    /// Notes a choice that the file's owner may want to know of, once.
    pub fn remark(&mut self, remark: impl Into<String>) {
        let remark = remark.into();
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }
}

fn read(path: &Path, folder: &Path, total: &mut usize) -> Result<Vec<u8>> {
    let unreadable = |error| {
        Error::new(
            format!("cannot be read: {error}"),
            path_advice(path, folder),
        )
    };
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Error::new("is not a file", "give the path of one file"));
    }
    limits::FILE_BYTES.add(total, usize::try_from(metadata.len()).unwrap_or(usize::MAX))?;
    let bytes = fs::read(path).map_err(unreadable)?;
    if bytes.is_empty() {
        return Err(Error::new("the file is empty", "save or export it again"));
    }
    Ok(bytes)
}

/// Points at a neighbour whose name differs only in case or extension: a game made on Windows
/// meets the former on its first Linux build.
fn path_advice(path: &Path, start: &Path) -> String {
    let stem = |path: &Path| Some(path.file_stem()?.to_string_lossy().to_lowercase());
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    let neighbours = fs::read_dir(folder).into_iter().flatten().flatten();
    neighbours
        .map(|entry| PathBuf::from(entry.file_name()))
        .filter(|name| stem(name) == stem(path) && Some(name.as_os_str()) != path.file_name())
        .min()
        .map_or_else(
            || match start.display() {
                _ if start.as_os_str().is_empty() => {
                    "check the path, and that the file may be read".to_owned()
                }
                start => format!(
                    "check the path, which starts at {start}, the folder that has Cargo.toml"
                ),
            },
            |name| format!("did you mean {}?", name.display()),
        )
}

/// UTF-8, or what a byte order mark says. Bytes that do not fit become U+FFFD, which does no harm
/// in titles and comments.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A text file's contents, with `\n` ending its lines and without the padding of old transfers.
pub(crate) fn text(bytes: &[u8]) -> Result<String> {
    limits::TEXT_BYTES.check(bytes.len())?;
    let text = decode(bytes);
    let text = text.trim_end_matches(['\0', '\x1a']);
    if text.contains('\0') {
        return Err(not_utf8());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// For the formats that are text in some files and binary in others.
pub(crate) fn without_byte_order_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// [`text`], for files in which every character counts.
pub(crate) fn exact_text(bytes: &[u8]) -> Result<String> {
    let text = text(bytes)?;
    match text
        .lines()
        .position(|line| line.contains(char::REPLACEMENT_CHARACTER))
    {
        Some(index) => Err(not_utf8().at_line(index + 1)),
        None => Ok(text),
    }
}

fn not_utf8() -> Error {
    Error::new("the text is not UTF-8", "save it with the UTF-8 encoding")
}
