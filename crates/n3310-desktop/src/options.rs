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
  --trace         Turn input records on stdin into frame records on stdout, for tools
  --trace-last    The same, but draw and write only the last frame
";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mode {
    Window,
    Terminal,
    Headless,
    Trace { every_frame: bool },
    Help,
}

#[derive(Debug)]
pub(crate) struct Options {
    pub mode: Mode,
    pub replay: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub frames: Option<u32>,
}

impl Options {
    pub fn from_command_line() -> Result<Self> {
        Self::parse(lexopt::Parser::from_env())
            .map_err(|error| format!("{error}\nhelp: --help lists the options").into())
    }

    fn parse(mut parser: lexopt::Parser) -> Result<Self> {
        let mut modes = Vec::new();
        let (mut replay, mut record, mut frames) = (None, None, None);
        while let Some(argument) = parser.next()? {
            match argument {
                Long("terminal") => modes.push(Mode::Terminal),
                Long("headless") => modes.push(Mode::Headless),
                Long("trace") => modes.push(Mode::Trace { every_frame: true }),
                Long("trace-last") => modes.push(Mode::Trace { every_frame: false }),
                Long("help") | Short('h') => modes = vec![Mode::Help],
                Long("replay") => replay = Some(parser.value()?.into()),
                Long("record") => record = Some(parser.value()?.into()),
                Long("frames") => frames = Some(parser.value()?.parse()?),
                other => return Err(other.unexpected().into()),
            }
        }
        let mode = modes.first().copied().unwrap_or(Mode::Window);
        let conflict = match mode {
            Mode::Help => None,
            _ if modes.len() > 1 => Some("choose one of --terminal, --headless and --trace"),
            Mode::Trace { .. } if replay.is_some() => Some("a trace takes its input from stdin"),
            Mode::Trace { .. } | Mode::Headless if record.is_some() => {
                Some("--record needs a window or the terminal")
            }
            _ if frames.is_some() && mode != Mode::Headless => Some("--frames needs --headless"),
            _ if frames == Some(0) => Some("--frames must be at least 1"),
            _ => None,
        };
        let options = Self {
            mode,
            replay,
            record,
            frames,
        };
        conflict.map_or(Ok(options), |conflict| Err(conflict.into()))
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
            ("--fast", "invalid option '--fast'"),
        ] {
            let error = parse(line).unwrap_err().to_string();
            assert!(error.contains(cause), "{line}: {error}");
        }
    }
}
