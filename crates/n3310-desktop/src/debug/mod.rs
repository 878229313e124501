//! What only debug builds can do: stop and turn back time, keep what was played, and reload.

mod captures;
mod handover;
mod keys;
mod panel;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use n3310_core::Picture;
use n3310_core::runtime::{Output, Start};

use self::captures::Captures;
use self::handover::Handover;
pub(crate) use self::handover::WindowState;
pub(crate) use self::keys::Tool;
pub(crate) use self::panel::Panel;
use crate::Result;
use crate::cartridge::Cartridge;
use crate::live::{DesktopSession, random_seed};
use crate::timeline::Timeline;

const SLOW_MOTION: u32 = 4;
const SECOND: u32 = 1_000_000;

pub(crate) struct Debugger {
    cartridge: Cartridge,
    paused: bool,
    slow: bool,
    /// Whether a frame may run although the game is paused.
    stepping: bool,
    captures: Captures,
    handover: Option<Handover>,
    pub panel: Panel,
}

impl Debugger {
    pub fn new(cartridge: Cartridge) -> Self {
        Self {
            cartridge,
            paused: false,
            slow: false,
            stepping: true,
            captures: Captures::new(cartridge.config),
            handover: None,
            panel: Panel::default(),
        }
    }

    /// Carries on from where the last build left the run, and sets `stop` once the next is ready.
    pub fn take_over(
        &mut self,
        folder: &Path,
        stop: Arc<AtomicBool>,
        timeline: &mut Timeline,
        session: &mut DesktopSession,
    ) -> Result {
        let mut handover = Handover::open(folder, stop, self.panel.clone())?;
        if let Some(frames) = handover.restore(timeline)? {
            self.go_to(frames, timeline, session);
            self.panel.say(format!("reloaded at frame {frames}"));
        }
        self.handover = Some(handover);
        Ok(())
    }

    /// How the last build left its window. It is kept for the next only under `--watch`.
    pub fn window(&mut self) -> Option<&mut WindowState> {
        Some(&mut self.handover.as_mut()?.window)
    }

    /// See [`Platform::pace`](n3310_sim::host::Platform::pace).
    pub fn pace(&mut self) -> Option<u32> {
        let runs = std::mem::take(&mut self.stepping) || !self.paused;
        runs.then_some(if self.slow { SLOW_MOTION } else { 1 })
    }

    /// Sound would come in shreds at any other pace than the game's.
    pub fn is_silent(&self) -> bool {
        self.paused || self.slow
    }

    /// Takes note of the frame that is about to run, before it can hang or abort.
    pub fn before_frame(&mut self, timeline: &Timeline) {
        if let Some(handover) = &mut self.handover {
            handover.note(timeline);
        }
    }

    pub fn after_frame(&mut self, picture: &Picture, output: &Output) {
        self.captures.film(picture, output);
    }

    pub fn report_crash(&self, timeline: &Timeline) {
        captures::crash(&timeline.replay());
    }

    pub fn apply(&mut self, tool: Tool, timeline: &mut Timeline, session: &mut DesktopSession) {
        let frames_a_second = SECOND.div_ceil(session.output().duration_micros().max(1));
        match tool {
            Tool::Help => self.panel.change(|display| display.help ^= true),
            Tool::Pause => self.paused ^= true,
            Tool::Step => (self.paused, self.stepping) = (true, true),
            Tool::StepBack => {
                self.paused = true;
                self.go_back(1, timeline, session);
            }
            Tool::SlowMotion => self.slow ^= true,
            Tool::Rewind => self.go_back(frames_a_second as usize, timeline, session),
            Tool::Restart => self.restart(timeline, session),
            Tool::Screenshot => self.captures.screenshot(session.picture(), &self.panel),
            Tool::Gif => self.captures.start_or_end_gif(&self.panel),
            Tool::Replay => self.captures.replay(&timeline.replay(), &self.panel),
        }
        let states = [
            (self.paused, "paused"),
            (self.slow, "slow motion"),
            (self.captures.is_filming(), "recording"),
        ];
        let states = states.iter().filter(|(is_on, _)| *is_on);
        let states = states.map(|&(_, name)| name).collect();
        self.panel.change(|display| display.states = states);
    }

    /// Writes out a GIF that is still being recorded, and the window's state.
    pub fn finish(&mut self) {
        self.captures.finish(&self.panel);
        self.handover.iter().for_each(Handover::leave);
    }

    fn go_back(&mut self, frames: usize, timeline: &mut Timeline, session: &mut DesktopSession) {
        let frames = timeline.played.saturating_sub(frames).max(1);
        timeline.cut(frames);
        self.go_to(frames, timeline, session);
        if let Some(handover) = &mut self.handover {
            handover.rewrite(timeline);
        }
    }

    /// Like switching the phone off and on. A replay starts again as it is.
    fn restart(&mut self, timeline: &mut Timeline, session: &mut DesktopSession) {
        timeline.cut(0);
        if timeline.inputs.is_empty() {
            // A game that panicked in `setup` has been stood in for, and has no save to give.
            let has_saved = session.output().save_revision != 0;
            let save = session.machine().runner().save_data();
            timeline.start = Start {
                seed: random_seed(),
                save: if has_saved {
                    *save
                } else {
                    timeline.start.save
                },
            };
        }
        self.go_back(usize::MAX, timeline, session);
    }

    /// Shows the game as it is after this many frames.
    fn go_to(&mut self, frames: usize, timeline: &mut Timeline, session: &mut DesktopSession) {
        let machine = timeline.run_up_to(frames.saturating_sub(1), self.cartridge);
        session.replace(machine, timeline.played as u32);
        self.stepping = true;
    }
}
