//! What live play needs in a window and in a terminal alike.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use n3310_buzzer::Speaker;
use n3310_capture::{draft_file, replace_file};
use n3310_core::input::Keys;
use n3310_core::runtime::{FrameTones, GameId, Input, Output, Start};
use n3310_core::{Config, Picture};
use n3310_sim::host::{Platform, Saves, Session};
use signal_hook::consts::TERM_SIGNALS;

use crate::cartridge::{BoxedRunner, Cartridge};
use crate::debug::{Debugger, Tool};
use crate::options::Options;
use crate::save_file::SaveFile;
use crate::timeline::Timeline;
use crate::{Result, log};

pub(crate) type DesktopSession = Session<BoxedRunner, SaveFile>;

/// A game that is ready to be played.
pub(crate) struct Live {
    pub config: &'static Config,
    pub session: DesktopSession,
    pub desktop: Desktop,
}

/// The clock, the speaker, and the inputs so far.
pub(crate) struct Desktop {
    epoch: Instant,
    speaker: Option<Speaker>,
    timeline: Timeline,
    record: Option<PathBuf>,
    /// Reached only through [`Self::debugger`], so that release builds hold none of its code.
    debugger: Option<Box<Debugger>>,
    has_failed: bool,
    /// Set when the user or the system wants the program to end.
    pub stop: Arc<AtomicBool>,
}

impl Live {
    pub fn start(cartridge: Cartridge, options: &Options) -> Result<Self> {
        if let Some(path) = &options.record {
            // Finding this out at the end would lose the run.
            draft_file(path).map_err(|error| cannot_write(path, &error))?;
        }
        let config = cartridge.config;
        let (saves, timeline) = match options.read_replay()? {
            Some(replay) => (Saves::none(), Timeline::scripted(&replay)),
            None => {
                let (saves, start) = open_save(config);
                (saves, Timeline::new(start))
            }
        };
        let mut session = Session::new(cartridge.start(&timeline.start), saves);
        let warn = |error| log::write(format_args!("warning: playing without sound: {error}"));
        let mut desktop = Desktop {
            epoch: Instant::now(),
            speaker: Speaker::open().map_err(warn).ok(),
            timeline,
            record: options.record.clone(),
            debugger: cfg!(debug_assertions).then(|| Box::new(Debugger::new(cartridge))),
            has_failed: false,
            stop: catch_signals()?,
        };
        let stop = desktop.stop.clone();
        if let Some(((debugger, timeline), folder)) =
            desktop.debugger().zip(options.watched.as_ref())
        {
            debugger.take_over(folder, stop, timeline, &mut session)?;
        }
        Ok(Self {
            config,
            session,
            desktop,
        })
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}

pub(crate) fn random_seed() -> u64 {
    // The standard library seeds its hashers from the system.
    RandomState::new().hash_one(())
}

fn open_save(config: &Config) -> (Saves<SaveFile>, Start) {
    let mut start = Start::new(random_seed());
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

    /// The debugger and the timeline that it works on, in a debug build.
    #[inline(always)]
    pub fn debugger(&mut self) -> Option<(&mut Debugger, &mut Timeline)> {
        let debugger = self.debugger.as_mut().filter(|_| cfg!(debug_assertions))?;
        Some((debugger, &mut self.timeline))
    }

    /// Does what a debug key asks for.
    pub fn apply(&mut self, tool: Tool, session: &mut DesktopSession) {
        if let Some((debugger, timeline)) = self.debugger() {
            debugger.apply(tool, timeline, session);
            self.has_failed &= session.machine().runner().error().is_some();
        }
    }

    /// Writes the save and the recording.
    pub fn finish(&mut self, session: &mut DesktopSession) -> Result<ExitCode> {
        session.suspend();
        if let Some((debugger, _)) = self.debugger() {
            debugger.finish();
        }
        if let Some(path) = &self.record {
            replace_file(path, self.timeline.replay().as_bytes())
                .map_err(|error| cannot_write(path, &error))?;
        }
        Ok(u8::from(self.has_failed).into())
    }
}

impl Platform for Desktop {
    fn now(&self) -> u64 {
        self.epoch.elapsed().as_micros() as u64
    }

    fn pace(&mut self) -> Option<u32> {
        self.debugger()
            .map_or(Some(1), |(debugger, _)| debugger.pace())
    }

    fn input(&mut self, keys: Keys) -> Input {
        // The run ends at a crash, so that a replay or a reload ends there too.
        if self.has_failed {
            return Input::new(keys);
        }
        let input = self.timeline.next(Input::new(keys));
        if let Some((debugger, timeline)) = self.debugger() {
            debugger.before_frame(timeline);
        }
        input
    }

    fn play(&mut self, tones: &FrameTones) {
        let is_silent = self
            .debugger()
            .is_some_and(|(debugger, _)| debugger.is_silent());
        if let Some(speaker) = self.speaker.as_mut().filter(|_| !is_silent) {
            speaker.queue(tones);
        }
    }

    fn observe(&mut self, picture: &Picture, output: &Output) {
        if let Some((debugger, _)) = self.debugger() {
            debugger.after_frame(picture, output);
        }
    }

    fn report(&mut self, error: &str) {
        self.has_failed = true;
        log::write(format_args!("error: the game stopped: {error}"));
        if let Some((debugger, timeline)) = self.debugger() {
            debugger.report_crash(timeline);
        }
    }
}
