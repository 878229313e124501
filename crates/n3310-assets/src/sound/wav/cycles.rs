//! Voices in which no period is quite like the next: steep slides, such as a laser or a hit, and
//! tones that waver. They are known by the time from one rise of the wave to the next instead.

use std::ops::Range;

use super::chord::ROUGH_MISMATCH;
use super::notes::{Note, SHORTEST_NOTE_MS};
use super::period::{CLEAN_REPEAT, Reading};
use super::signal::{SAMPLES_PER_MS, Signal, variance};

/// How many times as long as its neighbour each cycle of a steep slide is.
const STEEP: Range<f32> = 1.025..2.6;
/// Towards the low end that ratio holds, or grows up to its square, give or take this. In noise
/// and chords it jumps.
const MOST_SWERVE: f32 = 1.15;
const FEWEST_SLIDING_CYCLES: usize = 4;
/// From the first cycle to the last. The beats of a low chord slide a little too.
const LEAST_SLIDE: f32 = 2.4;
/// Steady notes that step can look like a slide, but more of their readings are clean.
const MOST_CLEAN: f32 = 0.25;
/// How much a wavering voice's cycles differ from their neighbours. A chord's beats break this.
const MOST_WAVER: f32 = 1.25;
const MOST_SWELL: f32 = 1.3;
const FEWEST_WAVERING_CYCLES: usize = 16;
/// Anything shorter is chance, or the ringing of one pulse.
const SHORTEST_MS: usize = 15;

/// In samples. Shorter cycles cannot be timed well enough, and longer ones are rests.
const LENGTHS: Range<f32> = 20.0..(28 * SAMPLES_PER_MS) as f32;
/// Far enough to see both halves of the longest period.
const REACH_MS: usize = 12;
/// The share of its swing that the wave must pass its middle by, to count as high or low.
const HYSTERESIS: f32 = 0.12;

/// In samples.
struct Cycle {
    start: usize,
    length: f32,
    power: f32,
}

/// Clears a wavering voice's readings of roughness. Steep slides are taken out of the readings,
/// and returned as notes.
pub(super) fn correct(signal: &Signal, readings: &mut [Option<Reading>]) -> Vec<Note> {
    let cycles = cycles(signal);
    for run in runs(&cycles, FEWEST_WAVERING_CYCLES, wavers) {
        for cycle in run.chunks(1) {
            for reading in readings[time(cycle)].iter_mut().flatten() {
                if ratio(reading.period, cycle[0].length) < MOST_WAVER {
                    reading.mismatch = reading.mismatch.min(ROUGH_MISMATCH);
                }
            }
        }
    }
    let mut notes = Vec::new();
    for run in runs(&cycles, FEWEST_SLIDING_CYCLES, slides) {
        let found = readings[time(run)].iter().flatten();
        let clean_ms = found
            .filter(|reading| reading.mismatch < CLEAN_REPEAT)
            .count();
        let goes_far = ratio(run[0].length, run[run.len() - 1].length) > LEAST_SLIDE;
        if goes_far && (clean_ms as f32) < MOST_CLEAN * time(run).len() as f32 {
            readings[time(run)].fill(None);
            notes.extend(steps(run, signal));
        }
    }
    notes
}

/// A note for each few milliseconds of cycles.
fn steps(run: &[Cycle], signal: &Signal) -> impl Iterator<Item = Note> {
    let step = |cycle: &Cycle| cycle.start / (SHORTEST_NOTE_MS * SAMPLES_PER_MS);
    run.chunk_by(move |cycle, next| step(cycle) == step(next))
        .map(|cycles| {
            let time = time(cycles);
            Note {
                period: cycles.iter().map(|cycle| cycle.length).sum::<f32>() / cycles.len() as f32,
                level: signal.level(time.start.midpoint(time.end), time.len() / 2),
                mismatch: 0.0,
                time,
            }
        })
}

/// In milliseconds.
fn time(run: &[Cycle]) -> Range<usize> {
    let last = &run[run.len() - 1];
    run[0].start / SAMPLES_PER_MS..(last.start + last.length as usize) / SAMPLES_PER_MS
}

fn ratio(one: f32, other: f32) -> f32 {
    one.max(other) / one.min(other)
}

fn wavers(cycles: &[Cycle; 3]) -> bool {
    cycles.array_windows().all(|[cycle, next]| {
        ratio(cycle.length, next.length) < MOST_WAVER && ratio(cycle.power, next.power) < MOST_SWELL
    })
}

fn slides(cycles: &[Cycle; 3]) -> bool {
    let mut lengths = cycles.each_ref().map(|cycle| cycle.length);
    if lengths[0] > lengths[2] {
        lengths.reverse();
    }
    let (high_end, low_end) = (lengths[1] / lengths[0], lengths[2] / lengths[1]);
    STEEP.contains(&high_end)
        && STEEP.contains(&low_end)
        && (high_end / MOST_SWERVE..high_end * high_end * MOST_SWERVE).contains(&low_end)
}

/// The long enough runs in which every three cycles pass a test.
fn runs(cycles: &[Cycle], fewest: usize, test: fn(&[Cycle; 3]) -> bool) -> Vec<&[Cycle]> {
    let passes = |three: &[Cycle; 3]| {
        three.iter().all(|cycle| LENGTHS.contains(&cycle.length)) && test(three)
    };
    let passes: Vec<bool> = cycles.array_windows().map(passes).collect();
    let mut end = 0;
    let runs = passes.chunk_by(bool::eq).filter_map(|run| {
        end += run.len();
        run[0].then(|| &cycles[end - run.len()..end + 2])
    });
    runs.filter(|run| run.len() >= fewest && time(run).len() >= SHORTEST_MS)
        .collect()
}

fn cycles(signal: &Signal) -> Vec<Cycle> {
    let samples = &signal.padded()[Signal::index(0)..];
    let cycle = |&[start, end]: &[usize; 2]| Cycle {
        start,
        length: (end - start) as f32,
        power: variance(&samples[start..end]),
    };
    rises(signal).array_windows().map(cycle).collect()
}

/// The samples at which the wave goes from low to high.
fn rises(signal: &Signal) -> Vec<usize> {
    let mut rises = Vec::new();
    let mut is_high = false;
    for ms in (0..signal.duration_ms()).filter(|&ms| signal.is_audible(ms, REACH_MS)) {
        let (lowest, highest) = signal.extremes(ms, REACH_MS);
        let (middle, margin) = (lowest.midpoint(highest), HYSTERESIS * (highest - lowest));
        let samples = &signal.padded()[Signal::index(ms)..Signal::index(ms + 1)];
        for (&sample, time) in samples.iter().zip(ms * SAMPLES_PER_MS..) {
            if sample < middle - margin {
                is_high = false;
            } else if sample > middle + margin && !is_high {
                is_high = true;
                rises.push(time);
            }
        }
    }
    rises
}
