//! The command line of a game.

use std::fs;
use std::path::PathBuf;

use lexopt::prelude::*;
use n3310_core::replay::Replay;

use crate::Result;

pub(crate) const HELP: &str = "\
Plays in a window, or in the terminal where there is no display.

  --terminal      Play in the terminal
  --replay FILE   Take input from a replay, then from the player. The save is left alone
  --record FILE   Write a replay of the run when it ends
  --headless      Print the last frame as text, with no window, sound or save
  --frames N      With --headless: how many frames to run [default: the replay's, or 60]

For the n3310 command:
  --about         Print the palette and the orientation
  --trace         Turn input records on stdin into frame records on stdout
  --from FRAME    With --trace: leave out earlier frames, unless one stops the game
  --lcd WxH       With --trace: follow each frame with its rendering
  --watched DIR   In a debug build: hand the run from build to build through this folder
";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Mode {
    #[default]
    Window,
    Terminal,
    Headless,
    Trace,
    About,
    Help,
}

#[derive(Debug, Default)]
pub(crate) struct Options {
    pub mode: Mode,
    pub replay: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub frames: Option<u32>,
    pub from: Option<u32>,
    pub lcd: Option<[u32; 2]>,
    pub watched: Option<PathBuf>,
}

impl Options {
    pub fn from_command_line() -> Result<Self> {
        Self::parse(lexopt::Parser::from_env())
            .map_err(|error| format!("{error}\nhelp: --help lists the options").into())
    }

    fn parse(mut parser: lexopt::Parser) -> Result<Self> {
        let (mut options, mut modes) = (Self::default(), Vec::new());
        while let Some(argument) = parser.next()? {
            match argument {
                Long("terminal") => modes.push(Mode::Terminal),
                Long("headless") => modes.push(Mode::Headless),
                Long("trace") => modes.push(Mode::Trace),
                Long("about") => modes.push(Mode::About),
                Long("help") | Short('h') => modes = vec![Mode::Help],
                Long("replay") => options.replay = Some(parser.value()?.into()),
                Long("record") => options.record = Some(parser.value()?.into()),
                Long("frames") => options.frames = Some(parser.value()?.parse()?),
                Long("from") => options.from = Some(parser.value()?.parse()?),
                Long("lcd") => options.lcd = Some(parser.value()?.parse_with(parse_size)?),
                Long("watched") => options.watched = Some(parser.value()?.into()),
                other => return Err(other.unexpected().into()),
            }
        }
        options.mode = modes.first().copied().unwrap_or_default();
        let conflict = match options.mode {
            Mode::Help => None,
            _ if modes.len() > 1 => Some("choose one of --terminal, --headless and --trace"),
            _ => options.conflict(),
        };
        conflict.map_or(Ok(options), |conflict| Err(conflict.into()))
    }

    fn conflict(&self) -> Option<&'static str> {
        let is_live = matches!(self.mode, Mode::Window | Mode::Terminal);
        let is_trace = self.mode == Mode::Trace;
        Some(match self.frames {
            _ if is_trace && self.replay.is_some() => "a trace takes its input from stdin",
            _ if !is_live && self.record.is_some() => "--record needs a window or the terminal",
            _ if !is_trace && (self.from.is_some() || self.lcd.is_some()) => {
                "--from and --lcd need --trace"
            }
            _ if !(is_live && cfg!(debug_assertions)) && self.watched.is_some() => {
                "--watched needs live play in a build with debug assertions"
            }
            Some(_) if self.mode != Mode::Headless => "--frames needs --headless",
            Some(0) => "--frames must be at least 1",
            _ => return None,
        })
    }

    /// Reads and checks the replay file, if there is one. Its text is kept until the program ends.
    pub fn read_replay(&self) -> Result<Option<Replay<'static>>> {
        let Some(path) = &self.replay else {
            return Ok(None);
        };
        let name = path.display();
        let text =
            fs::read_to_string(path).map_err(|error| format!("cannot read {name}: {error}"))?;
        let replay = Replay::parse(text.leak()).map_err(|error| format!("{name}, {error}"))?;
        Ok(Some(replay))
    }
}

fn parse_size(text: &str) -> std::result::Result<[u32; 2], &'static str> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=4096).contains(side));
    let sides = text.split_once('x');
    let size = sides.and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.ok_or("a size is like 384x288, and at most 4096 a side")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Options> {
        Options::parse(lexopt::Parser::from_args(line.split_whitespace()))
    }

    #[test]
    fn options_are_read_in_any_order() {
        let options = parse("--frames=9 --headless --replay a.replay").unwrap();
        assert_eq!((options.mode, options.frames), (Mode::Headless, Some(9)));
        assert_eq!(options.replay, Some("a.replay".into()));
    }

    #[test]
    fn an_option_that_would_do_nothing_is_refused() {
        for (line, cause) in [
            ("--frames 9", "needs --headless"),
            ("--headless --frames 0", "at least 1"),
            ("--headless --terminal", "choose one"),
            ("--headless --record a", "needs a window"),
            ("--trace --replay a", "from stdin"),
            ("--lcd 8x8", "need --trace"),
            ("--trace --lcd 0x8", "like 384x288"),
            ("--fast", "invalid option '--fast'"),
        ] {
            let error = parse(line).unwrap_err().to_string();
            assert!(error.contains(cause), "{line}: {error}");
        }
    }
}
