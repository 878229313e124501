//! The folder through which `n3310 run --watch` passes a run from one build to the next.
//!
//! The command writes `build`: a line that is empty if a new build is ready and otherwise says why
//! not, and then the compiler's messages. The game writes the rest.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use n3310_core::runtime::{Input, Start, bytemuck};

use super::{Panel, Tool, keys};
use crate::timeline::Timeline;
use crate::{Result, log};

const POLL: Duration = Duration::from_millis(15);

/// How the window stands, for the next build to open it the same.
#[derive(Default)]
pub(crate) struct WindowState {
    /// The left, top, width and height, in physical pixels.
    pub place: Option<[i32; 4]>,
    pub has_focus: bool,
    /// The W3C codes of the keys that have switched something from how it started.
    pub switches: Vec<String>,
}

impl WindowState {
    /// Takes a press of a key, with the tool that it worked.
    pub fn note_press(&mut self, code: &str, tool: Option<Tool>) {
        let (code, only_on) = match tool {
            Some(Tool::Step | Tool::StepBack) => (Tool::Pause.key(), true),
            Some(Tool::Help | Tool::Pause | Tool::SlowMotion) => (code, false),
            None if keys::switches_the_view(code) => (code, false),
            _ => return,
        };
        let was_on = self.switches.extract_if(.., |known| known == code).count() > 0;
        if only_on || !was_on {
            self.switches.push(code.to_owned());
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let numbers = words.by_ref().take(4).flat_map(str::parse);
        Some(Self {
            place: Some(Vec::from_iter(numbers).try_into().ok()?),
            has_focus: words.next()?.parse().ok()?,
            switches: words.map(String::from).collect(),
        })
    }

    fn text(&self) -> Option<String> {
        let [left, top, width, height] = self.place?;
        let (has_focus, switches) = (self.has_focus, self.switches.join(" "));
        Some(format!(
            "{left} {top} {width} {height} {has_focus} {switches}"
        ))
    }
}

pub(super) struct Handover {
    folder: PathBuf,
    /// The `Start` and each `Input`, written as they come so that they outlive a hang or an abort.
    /// `None` after a write has failed.
    journal: Option<File>,
    /// How many inputs the journal has.
    noted: usize,
    pub window: WindowState,
}

impl Handover {
    pub fn open(folder: &Path, stop: Arc<AtomicBool>, panel: Panel) -> Result<Self> {
        let mut options = File::options();
        let options = options.read(true).write(true).create(true);
        let journal = (options.open(folder.join("journal")))
            .map_err(|error| format!("cannot use {}: {error}", folder.display()))?;
        let window = fs::read_to_string(folder.join("window")).unwrap_or_default();
        let build = folder.join("build");
        thread::spawn(move || await_build(&build, &stop, &panel));
        Ok(Self {
            folder: folder.to_owned(),
            journal: Some(journal),
            noted: 0,
            window: WindowState::parse(&window).unwrap_or_default(),
        })
    }

    /// Puts the last build's run into the timeline, and returns how many frames it had played.
    pub fn restore(&mut self, timeline: &mut Timeline) -> io::Result<Option<usize>> {
        let mut bytes = Vec::new();
        if let Some(journal) = &mut self.journal {
            journal.read_to_end(&mut bytes)?;
        }
        let Some((start, inputs)) = bytes.split_at_checked(size_of::<Start>()) else {
            self.rewrite(timeline);
            return Ok(None);
        };
        let inputs = inputs.chunks_exact(size_of::<Input>());
        self.noted = inputs.len();
        timeline.start = bytemuck::pod_read_unaligned(start);
        let replaced = ..self.noted.min(timeline.inputs.len());
        (timeline.inputs).splice(replaced, inputs.map(bytemuck::pod_read_unaligned));
        Ok(Some(self.noted))
    }

    /// Adds the inputs that have been played since the last call.
    pub fn note(&mut self, timeline: &Timeline) {
        if let Some(inputs) = timeline.inputs.get(self.noted..timeline.played) {
            self.noted = timeline.played;
            self.write(|journal| journal.write_all(bytemuck::cast_slice(inputs)));
        }
    }

    /// Starts the journal anew, after the past has changed.
    pub fn rewrite(&mut self, timeline: &Timeline) {
        self.noted = 0;
        self.write(|journal| {
            journal.set_len(0)?;
            journal.rewind()?;
            journal.write_all(bytemuck::bytes_of(&timeline.start))
        });
        self.note(timeline);
    }

    pub fn leave(&self) {
        // At worst the next window opens where a first one would.
        let _ = (self.window.text()).map(|text| fs::write(self.folder.join("window"), text));
    }

    fn write(&mut self, write: impl FnOnce(&mut File) -> io::Result<()>) {
        if let Some(Err(error)) = self.journal.as_mut().map(write) {
            self.journal = None;
            log::write(format_args!(
                "warning: a reload will not get past this frame: {error}"
            ));
        }
    }
}

fn await_build(path: &Path, stop: &AtomicBool, panel: &Panel) {
    loop {
        thread::sleep(POLL);
        let Ok(report) = fs::read_to_string(path) else {
            continue;
        };
        // The command takes this as the sign that its report has been read.
        let _ = fs::remove_file(path);
        let (error, messages) = report.split_once('\n').unwrap_or_default();
        if !messages.is_empty() {
            log::write(format_args!("{}", messages.trim_end()));
        }
        if error.is_empty() {
            return stop.store(true, Ordering::Relaxed);
        }
        panel.change(|display| display.build_error = Some(error.to_owned()));
    }
}
