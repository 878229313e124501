//! One voice on a microsecond clock. Importers give absolute times, so rounding never adds up.

use n3310_core::sound::{Note, Pitch, Tone};

use crate::error::Result;
use crate::limits;

const SHORTEST: u64 = Note::SHORTEST_MICROS as u64;
/// A note's duration is 32 bits, so a longer one is written in parts.
const LONGEST: u64 = 1 << 31;
/// The silence between two equal notes of a score, without which a buzzer would tie them.
const BREATH: u64 = 12_000;

pub(super) fn midi_pitch(key: u8) -> Pitch {
    pitch(440.0 * ((f64::from(key) - 69.0) / 12.0).exp2())
}

pub(super) fn pitch(hz: f64) -> Pitch {
    Pitch::from_steps((hz * f64::from(Pitch::STEPS_PER_HZ)).round() as u32)
}

#[derive(Clone, Copy)]
struct Step {
    tone: Tone,
    micros: u64,
}

#[derive(Default)]
pub(super) struct Timeline {
    steps: Vec<Step>,
    end: u64,
}

impl Timeline {
    /// Continues with a tone, or with silence, up to a time from the start.
    pub fn play_until(&mut self, tone: Tone, end: u64) -> Result<()> {
        limits::TUNE_SECONDS.check((end / 1_000_000) as usize)?;
        if end > self.end {
            self.steps.push(Step {
                tone,
                micros: end - self.end,
            });
            self.end = end;
        }
        limits::NOTES.check(self.steps.len())
    }

    /// Notes that last as long in all as the timeline, none too short for the player.
    pub fn into_notes(self) -> Vec<Note> {
        notes(share_out_short_steps(gather_short_steps(self.steps)))
    }

    /// [`Self::into_notes`] for written music, in which a repeated note is struck again.
    pub fn into_score(self) -> Vec<Note> {
        notes(part_repeats(share_out_short_steps(gather_short_steps(
            self.steps,
        ))))
    }
}

/// Joins neighbouring short steps until they are long enough, keeping the first note among them.
fn gather_short_steps(mut steps: Vec<Step>) -> Vec<Step> {
    steps.dedup_by(|step, gathered| {
        let joins = step.micros < SHORTEST && gathered.micros < SHORTEST;
        if joins {
            gathered.micros += step.micros;
            if gathered.tone.is_silent() {
                gathered.tone = step.tone;
            }
        }
        joins
    });
    steps
}

/// Gives half of each short step to either neighbour.
fn share_out_short_steps(steps: Vec<Step>) -> Vec<Step> {
    let mut kept: Vec<Step> = Vec::with_capacity(steps.len());
    let mut carried = 0;
    for step in steps {
        if step.micros >= SHORTEST {
            kept.push(Step {
                micros: step.micros + std::mem::take(&mut carried),
                ..step
            });
        } else if let Some(previous) = kept.last_mut() {
            previous.micros += step.micros / 2;
            carried += step.micros.div_ceil(2);
        } else {
            carried += step.micros;
        }
    }
    if let Some(last) = kept.last_mut() {
        last.micros += carried;
    }
    kept
}

fn part_repeats(steps: Vec<Step>) -> Vec<Step> {
    let mut parted = Vec::with_capacity(steps.len());
    for (index, &step) in steps.iter().enumerate() {
        let repeats = steps
            .get(index + 1)
            .is_some_and(|next| next.tone.pitch() == step.tone.pitch());
        let breath = BREATH.min(step.micros / 4);
        if repeats && !step.tone.is_silent() && breath >= SHORTEST {
            parted.push(Step {
                micros: step.micros - breath,
                ..step
            });
            parted.push(Step {
                tone: Tone::SILENCE,
                micros: breath,
            });
        } else {
            parted.push(step);
        }
    }
    parted
}

fn notes(steps: Vec<Step>) -> Vec<Note> {
    let parts = |Step { tone, micros }| {
        let count = micros.div_ceil(LONGEST);
        let length = move |part| (micros * (part + 1) / count - micros * part / count) as u32;
        (0..count).map(move |part| Note::from_micros(tone.pitch(), tone.amplitude(), length(part)))
    };
    steps.into_iter().flat_map(parts).collect()
}
