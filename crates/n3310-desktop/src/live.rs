//! What live play needs in a window and in a terminal alike.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use n3310_buzzer::Speaker;
use n3310_core::Config;
use n3310_core::input::Keys;
use n3310_core::replay::{Replay, write_replay};
use n3310_core::runtime::{FrameTones, GameId, Input, Start};
use n3310_sim::host::{Platform, Saves, Session};
use signal_hook::consts::TERM_SIGNALS;

use crate::cartridge::{BoxedRunner, Cartridge};
use crate::options::Options;
use crate::save_file::{self, SaveFile};
use crate::{Result, log};

pub(crate) type DesktopSession = Session<BoxedRunner, SaveFile>;

/// A game that is ready to be played.
pub(crate) struct Live {
    pub config: &'static Config,
    pub session: DesktopSession,
    pub desktop: Desktop,
}

/// The clock, the speaker, and the replay that is played or recorded.
pub(crate) struct Desktop {
    epoch: Instant,
    speaker: Option<Speaker>,
    script: Box<dyn Iterator<Item = Input>>,
    recording: Option<Recording>,
    has_failed: bool,
    /// Set when the user or the system wants the program to end.
    pub stop: Arc<AtomicBool>,
}

struct Recording {
    path: PathBuf,
    start: Start,
    inputs: Vec<Input>,
}

impl Live {
    pub fn start(cartridge: Cartridge, options: &Options) -> Result<Self> {
        let config = cartridge.config;
        let replay = options.read_replay()?;
        let (saves, start) = match &replay {
            Some(replay) => (Saves::none(), *replay.start()),
            None => open_save(config),
        };
        let replay = replay.unwrap_or(Replay::EMPTY);
        let warn = |error| log::write(format_args!("warning: playing without sound: {error}"));
        let desktop = Desktop {
            epoch: Instant::now(),
            speaker: Speaker::open().map_err(warn).ok(),
            script: Box::new(replay.inputs().take(replay.frames() as usize)),
            recording: options.record.clone().map(|path| Recording {
                path,
                start,
                inputs: Vec::new(),
            }),
            has_failed: false,
            stop: catch_signals()?,
        };
        Ok(Self {
            config,
            session: Session::new(cartridge.start(&start), saves),
            desktop,
        })
    }
}

fn open_save(config: &Config) -> (Saves<SaveFile>, Start) {
    // The standard library seeds its hashers from the system.
    let mut start = Start::new(RandomState::new().hash_one(()));
    let Some(file) = SaveFile::for_game(config.id) else {
        log::write(format_args!("warning: there is no home folder to save in"));
        return (Saves::none(), start);
    };
    let saves;
    (saves, start.save) = Saves::open(file, GameId::new(config.id), log::write);
    (saves, start)
}

/// A first signal ends the game in good order, with its save. A second ends a hung one.
fn catch_signals() -> Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register_conditional_shutdown(signal, 1, stop.clone())?;
        signal_hook::flag::register(signal, stop.clone())?;
    }
    // A terminal that closes may send more than one.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, stop.clone())?;
    Ok(stop)
}

impl Desktop {
    pub fn is_stopping(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// The moment at which [`Platform::now`] gives `micros`.
    pub fn instant(&self, micros: u64) -> Instant {
        self.epoch + Duration::from_micros(micros)
    }

    /// Writes the save and the recording.
    pub fn finish(&self, session: &mut DesktopSession) -> Result<ExitCode> {
        session.suspend();
        if let Some(Recording {
            path,
            start,
            inputs,
        }) = &self.recording
        {
            let mut text = String::new();
            write_replay(&mut text, start, inputs.iter().copied())?;
            save_file::replace(path, text.as_bytes())
                .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        }
        Ok(u8::from(self.has_failed).into())
    }
}

impl Platform for Desktop {
    fn now(&self) -> u64 {
        self.epoch.elapsed().as_micros() as u64
    }

    fn input(&mut self, keys: Keys) -> Input {
        let input = self.script.next().unwrap_or(Input::new(keys));
        if let Some(recording) = &mut self.recording {
            recording.inputs.push(input);
        }
        input
    }

    fn play(&mut self, tones: &FrameTones) {
        if let Some(speaker) = &mut self.speaker {
            speaker.queue(tones);
        }
    }

    fn report(&mut self, error: &str) {
        self.has_failed = true;
        log::write(format_args!("error: the game stopped: {error}"));
    }
}
