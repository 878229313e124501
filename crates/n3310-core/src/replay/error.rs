use core::fmt;

/// What is wrong with a replay, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplayError<'a> {
    /// The line, counted from 1.
    pub line: usize,
    /// The fault.
    pub problem: Problem<'a>,
}

/// A fault in a replay. Its `Display` gives the remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Problem<'a> {
    NoHeader,
    OtherFormat(u64),
    UnknownLine(&'a str),
    UnknownKey(&'a str),
    NoKeys,
    BadNumber { found: &'a str, highest: u64 },
    BadSave,
    ExtraWord(&'a str),
    SettingOutOfPlace,
    FrameOutOfOrder { frame: u32, after: u32 },
    FrameTwice(u32),
    NoEnd,
    AfterEnd,
}

impl fmt::Display for Problem<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoHeader => write!(out, "a replay starts with the line `n3310-replay 1`"),
            Self::OtherFormat(format) => {
                write!(
                    out,
                    "this n3310 reads replay format 1, not {format}; update n3310"
                )
            }
            Self::UnknownLine(word) => {
                write!(
                    out,
                    "a line starts with a frame number, `seed`, `save` or `end`, not `{word:.40}`"
                )
            }
            Self::UnknownKey(word) => write!(
                out,
                "`{word:.40}` is not a key; use 0-9, *, #, clear, menu, up or down with spaces \
                 between, or - alone for none (a comment after keys starts with //)"
            ),
            Self::NoKeys => write!(out, "name the keys held from this frame on, or - for none"),
            Self::BadNumber { found: "", highest } => {
                write!(out, "a number from 0 to {highest} is missing at the end")
            }
            Self::BadNumber { found, highest } => {
                write!(
                    out,
                    "`{found:.40}` should be a whole number from 0 to {highest}"
                )
            }
            Self::BadSave => write!(
                out,
                "write a save as `save VERSION HEX`, with 1 to 1024 bytes"
            ),
            Self::ExtraWord(word) => {
                write!(
                    out,
                    "`{word:.40}` does not belong here; start a comment with //"
                )
            }
            Self::SettingOutOfPlace => {
                write!(
                    out,
                    "give `seed` and `save` once each, before the first frame"
                )
            }
            Self::FrameOutOfOrder { frame, after } => {
                write!(
                    out,
                    "frame {frame} comes after frame {after}; put the lines in order"
                )
            }
            Self::FrameTwice(frame) => {
                write!(
                    out,
                    "frame {frame} already has a line like this; join the two"
                )
            }
            Self::NoEnd => write!(
                out,
                "the last line should give the frames to run, as in `end 600`"
            ),
            Self::AfterEnd => write!(out, "nothing may follow the `end` line"),
        }
    }
}

impl fmt::Display for ReplayError<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.problem)
    }
}

impl core::error::Error for ReplayError<'_> {}
