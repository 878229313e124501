//! The inputs of a run that nobody plays: a replay file, a number of frames, or both.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use n3310_core::replay::{MAX_FRAMES, Replay};
use n3310_core::runtime::{Input, Start};

const FRAMES_WITHOUT_REPLAY: u32 = 60;
/// Several days of a key change on every frame.
const MAX_REPLAY_BYTES: u64 = 256 << 20;

/// Which inputs to run a game on.
#[derive(Debug, clap::Args)]
pub struct ScriptArguments {
    /// Take the seed, the save and the keys from a replay file [default: seed 0 and no keys]
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    /// Run this many frames [default: as the replay says, or else 60]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_FRAMES)))]
    pub frames: Option<u32>,
}

/// All the inputs of a run.
#[derive(Clone, Debug)]
pub struct Script {
    /// The seed and the save.
    pub start: Start,
    /// One for each frame, of which there is at least one.
    pub inputs: Vec<Input>,
}

impl ScriptArguments {
    /// Reads and checks the replay.
    pub fn script(&self) -> Result<Script> {
        let Some(path) = &self.replay else {
            return Ok(Script::new(
                &Replay::EMPTY,
                self.frames.unwrap_or(FRAMES_WITHOUT_REPLAY),
            ));
        };
        let name = path.display();
        let text = read_text(path).with_context(|| format!("cannot read the replay {name}"))?;
        let replay = Replay::parse(&text)
            .map_err(|error| anyhow!("{name}:{}: {}", error.line, error.problem))?;
        let frames = self.frames.unwrap_or(replay.frames());
        ensure!(
            frames > 0,
            "{name} has no frames to run\nhelp: raise its `end`, or pass --frames"
        );
        Ok(Script::new(&replay, frames))
    }
}

impl Script {
    /// The first frames of a replay.
    pub fn new(replay: &Replay<'_>, frames: u32) -> Self {
        Self {
            start: *replay.start(),
            inputs: replay.inputs().take(frames as usize).collect(),
        }
    }
}

fn read_text(path: &Path) -> Result<String> {
    let file = File::open(path)?;
    ensure!(
        file.metadata()?.len() < MAX_REPLAY_BYTES,
        "a replay must be under 256 MB"
    );
    let mut bytes = Vec::new();
    file.take(MAX_REPLAY_BYTES).read_to_end(&mut bytes)?;
    String::from_utf8(bytes).map_err(|_| anyhow!("it is not UTF-8 text\nhelp: save it as UTF-8"))
}
