use super::line::{Change, Line, lines};
use super::{FORMAT, Problem, ReplayError};
use crate::input::Keys;
use crate::runtime::{Input, SaveData, Start};
use crate::save::MAX_SAVE_BYTES;

/// A replay that has been checked. It reads its inputs from the text as they are needed.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    text: &'a str,
    start: Start,
    frames: u32,
}

impl<'a> Replay<'a> {
    /// A run with seed 0, nothing saved, no keys and no frames.
    pub const EMPTY: Self = Self {
        text: "",
        start: Start::new(0),
        frames: 0,
    };

    /// Checks the whole of a replay file's text.
    pub fn parse(text: &'a str) -> Result<Self, ReplayError<'a>> {
        let mut lines = lines(text);
        let at = |line, problem| ReplayError { line, problem };
        let mut last_line = match lines.next() {
            Some((line, Ok(Line::Header { format: FORMAT }))) => line,
            Some((line, Ok(Line::Header { format }))) => {
                return Err(at(line, Problem::OtherFormat(format)));
            }
            other => return Err(at(other.map_or(1, |(line, _)| line), Problem::NoHeader)),
        };
        let mut seen = Seen::default();
        for (number, line) in lines {
            line.and_then(|line| seen.add(line))
                .map_err(|problem| at(number, problem))?;
            last_line = number;
        }
        Ok(Self {
            text,
            start: Start {
                seed: seen.seed.unwrap_or(0),
                save: seen.save.unwrap_or(SaveData::NONE),
            },
            frames: seen.end.ok_or(at(last_line, Problem::NoEnd))?,
        })
    }

    /// The seed and the save.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The number of frames that the `end` line gives.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// Each frame's input from frame 0 on, without end: take as many as you will run.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + Clone + use<'a> {
        let changes = lines(self.text).filter_map(|(_, line)| match line {
            Ok(Line::Change { frame, change }) => Some((u64::from(frame), change)),
            _ => None,
        });
        let mut changes = changes.peekable();
        let mut input = Input::new(Keys::NONE);
        (0..).map(move |now| {
            while let Some((_, change)) = changes.next_if(|&(frame, _)| frame == now) {
                match change {
                    Change::Keys(keys) => input.keys = keys,
                    Change::Battery(battery) => input.battery = battery,
                }
            }
            input
        })
    }
}

/// What the lines so far have said, to check the next one against.
#[derive(Default)]
struct Seen {
    seed: Option<u64>,
    save: Option<SaveData>,
    keys_frame: Option<u32>,
    battery_frame: Option<u32>,
    end: Option<u32>,
}

impl Seen {
    fn add<'a>(&mut self, line: Line<'a>) -> Result<(), Problem<'a>> {
        let latest_frame = self.keys_frame.max(self.battery_frame);
        match line {
            _ if self.end.is_some() => return Err(Problem::AfterEnd),
            Line::Header { .. } => return Err(Problem::UnknownLine(super::HEADER)),
            Line::Seed(seed) if self.seed.is_none() && latest_frame.is_none() => {
                self.seed = Some(seed)
            }
            Line::Save { version, hex } if self.save.is_none() && latest_frame.is_none() => {
                self.save = Some(save_data(version, hex).ok_or(Problem::BadSave)?);
            }
            Line::Seed(_) | Line::Save { .. } => return Err(Problem::SettingOutOfPlace),
            Line::Change { frame, change } => {
                if let Some(after) = latest_frame.filter(|&latest| frame < latest) {
                    return Err(Problem::FrameOutOfOrder { frame, after });
                }
                let last_of_its_kind = match change {
                    Change::Keys(_) => &mut self.keys_frame,
                    Change::Battery(_) => &mut self.battery_frame,
                };
                if last_of_its_kind.replace(frame) == Some(frame) {
                    return Err(Problem::FrameTwice(frame));
                }
            }
            Line::End(frames) => self.end = Some(frames),
        }
        Ok(())
    }
}

fn save_data(version: u16, hex: &str) -> Option<SaveData> {
    let mut buffer = [0; MAX_SAVE_BYTES];
    let bytes = buffer.get_mut(..hex.len() / 2)?;
    hex::decode_to_slice(hex, bytes).ok()?;
    SaveData::new(version, bytes)
}
