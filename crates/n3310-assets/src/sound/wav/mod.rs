//! From a recording of one voice to notes.
//!
//! The recording is brought to one sample rate ([`signal`]), its period is found for every
//! millisecond ([`period`], [`cycles`]), and those are tidied and grouped into notes ([`notes`]). If
//! too little of it is one voice ([`chord`]), it is refused.

mod chord;
mod cycles;
mod decode;
mod notes;
mod period;
mod signal;

use n3310_core::sound::Tone;

use super::timeline::{Timeline, pitch};
use crate::error::{Error, Result};
use crate::source::Context;
use signal::{RATE, Signal};

/// Shares of the time for which a recording is loud. A little is unexplained at most attacks.
const MOST_UNEXPLAINED: f32 = 0.4;
const NOTABLY_UNEXPLAINED: f32 = 0.1;
/// A duet's voices fuse whenever they are in harmony, so a song is allowed less than a blip.
const MOST_UNEXPLAINED_IN_A_SONG: f32 = 0.2;
const SHORTEST_SONG_MS: f32 = 1000.0;

pub(super) fn transcribe(bytes: &[u8], context: &mut Context) -> Result<Timeline> {
    let recording = decode::read(bytes)?;
    let end = recording.samples.len() as u64 * 1_000_000 / u64::from(recording.rate);
    let signal = Signal::new(recording).ok_or_else(super::no_notes)?;
    let mut readings = period::track(&signal);
    let slides = cycles::correct(&signal, &mut readings);
    let notes = notes::find(&signal, &readings, slides);
    check_one_voice(&signal, &notes, context)?;

    let loudest = notes.iter().map(|note| note.level).fold(0.0, f32::max);
    let micros = |ms: usize| end.min(ms as u64 * 1000);
    let mut timeline = Timeline::default();
    for note in notes {
        let amplitude = (note.level / loudest * 255.0).round().max(1.0) as u8;
        let tone = Tone::new(pitch(RATE as f64 / f64::from(note.period)), amplitude);
        timeline.play_until(Tone::SILENCE, micros(note.time.start))?;
        timeline.play_until(tone, micros(note.time.end))?;
    }
    timeline.play_until(Tone::SILENCE, end)?;
    Ok(timeline)
}

fn check_one_voice(signal: &Signal, notes: &[notes::Note], context: &mut Context) -> Result<()> {
    let mut unexplained: Vec<bool> = (0..signal.duration_ms())
        .map(|ms| signal.is_loud(ms))
        .collect();
    let count = |flags: &[bool]| flags.iter().filter(|&&flag| flag).count() as f32;
    let loud = count(&unexplained);
    for note in chord::single_voiced(signal, notes) {
        unexplained[note.time.clone()].fill(false);
    }
    let Some(first) = unexplained.iter().position(|&flag| flag) else {
        return Ok(());
    };
    let share = count(&unexplained) / loud;
    let percent = (share * 100.0).round();
    if share > MOST_UNEXPLAINED || loud >= SHORTEST_SONG_MS && share > MOST_UNEXPLAINED_IN_A_SONG {
        let problem = format!(
            "the recording is not one voice: {percent}% of it is chords or noise, and a buzzer plays one pitch at a time"
        );
        let remedy =
            "export one melody track alone, without drums or echo, or use the tune's MIDI file";
        return Err(Error::new(problem, remedy).at(format_args!("from {first} ms")));
    }
    if share > NOTABLY_UNEXPLAINED {
        context.remark(format!(
            "{percent}% of the recording, first at {first} ms, is not one voice and will sound different"
        ));
    }
    Ok(())
}
