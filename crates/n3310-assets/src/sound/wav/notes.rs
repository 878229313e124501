//! From a period for each millisecond to notes.

use std::ops::Range;

use super::period::Reading;
use super::signal::{SAMPLES_PER_MS, Signal};

/// A larger change from one millisecond to the next is a new line, not a slide.
const LEAP_SEMITONES: f32 = 1.5;
/// A note lasts while its pitch and level stay this close to how it began.
const STEADY_SEMITONES: f32 = 0.35;
const STEADY_LEVEL_RATIO: f32 = 1.4;
/// Fades are followed in steps no shorter than this.
const SHORTEST_FADE_STEP_MS: usize = 20;
pub(super) const SHORTEST_NOTE_MS: usize = 6;
/// Real notes have two periods. One odd gap between two notes' pulses has only one.
const FEWEST_PERIODS: f32 = 1.4;
/// Fewer readings than this are chance, unless their mismatch is very small.
const FEWEST_READINGS: usize = 3;
const BEYOND_CHANCE: f32 = 0.1;
/// A mismatch too small to prefer one reading to another.
const AS_CLEAN: f32 = 0.005;
/// How far into a note the sound of its neighbour can hide its period.
const LONGEST_BLUR_MS: usize = 6;

pub(super) struct Note {
    /// In milliseconds.
    pub time: Range<usize>,
    /// In samples.
    pub period: f32,
    pub level: f32,
    /// How badly one period usually matches the next.
    pub mismatch: f32,
}

/// The notes of the readings, in order of time among those that are already `known`.
pub(super) fn find(signal: &Signal, readings: &[Option<Reading>], known: Vec<Note>) -> Vec<Note> {
    let mut periods: Vec<Option<f32>> = readings
        .iter()
        .map(|reading| Some(reading.as_ref()?.period))
        .collect();
    let (long, brief): (Vec<_>, Vec<_>) = lines(&periods)
        .into_iter()
        .partition(|line| line.len() >= FEWEST_READINGS);
    let lines = drop_cramped(join_broken(long, &periods), &periods);
    let mut notes = Vec::new();
    for line in add_two_period_notes(lines, brief, readings) {
        hold_through_breaks(&mut periods[line.clone()]);
        notes.extend(split(line, &periods, signal));
    }
    for note in &mut notes {
        note.refine(readings);
    }
    notes.extend(known);
    notes.sort_by_key(|note| note.time.start);
    reach_out(&mut notes, signal);
    notes
}

impl Note {
    /// Takes the period from the cleanest readings: those near its edges lean to its neighbours.
    fn refine(&mut self, readings: &[Option<Reading>]) {
        let own = readings[self.time.clone()]
            .iter()
            .flatten()
            .filter(|reading| semitones(reading.period, self.period) < LEAP_SEMITONES);
        if let Some(least) = own.clone().map(|reading| reading.mismatch).reduce(f32::min) {
            self.mismatch = median(own.clone().map(|reading| reading.mismatch));
            self.period = median(
                own.filter(|reading| reading.mismatch <= least * 1.5 + AS_CLEAN)
                    .map(|reading| reading.period),
            );
        }
    }
}

fn semitones(period: f32, other: f32) -> f32 {
    12.0 * (period / other).log2().abs()
}

fn whole_ms(samples: f32) -> usize {
    (samples / SAMPLES_PER_MS as f32).ceil() as usize
}

fn shortest_ms(period: f32) -> usize {
    whole_ms(period * FEWEST_PERIODS).max(SHORTEST_NOTE_MS)
}

fn continues(period: Option<f32>, next: Option<f32>) -> bool {
    period
        .zip(next)
        .is_some_and(|(period, next)| semitones(period, next) < LEAP_SEMITONES)
}

/// The stretches over which the period holds or slides.
fn lines(periods: &[Option<f32>]) -> Vec<Range<usize>> {
    let mut start = 0;
    let runs = periods
        .chunk_by(|&period, &next| continues(period, next))
        .map(|run| {
            start += run.len();
            start - run.len()..start
        });
    runs.filter(|line| periods[line.start].is_some()).collect()
}

/// Joins lines of one pitch that a few stray readings broke apart.
fn join_broken(mut lines: Vec<Range<usize>>, periods: &[Option<f32>]) -> Vec<Range<usize>> {
    lines.dedup_by(|line, previous| {
        let period = periods[line.start];
        let longest_break = period.map_or(0, whole_ms).max(FEWEST_READINGS);
        let joins = continues(periods[previous.end - 1], period)
            && line.start - previous.end <= longest_break;
        if joins {
            previous.end = line.end;
        }
        joins
    });
    lines
}

/// Where two notes meet, a common multiple of their periods can repeat for a moment. Such a line
/// is told from a real low note by having no room for its periods between its neighbours.
fn drop_cramped(lines: Vec<Range<usize>>, periods: &[Option<f32>]) -> Vec<Range<usize>> {
    let fits = |&(index, line): &(usize, &Range<usize>)| {
        let period = median(periods[line.clone()].iter().flatten().copied());
        let room = room(&lines[..index], &lines[index + 1..], periods.len());
        has_room(line, period, room)
    };
    let lines = lines.iter().enumerate().filter(fits);
    lines.map(|(_, line)| line.clone()).collect()
}

/// A low note of two periods gives only a reading or two. Those count where they are clean, and
/// where no longer line wants the room.
fn add_two_period_notes(
    lines: Vec<Range<usize>>,
    brief: Vec<Range<usize>>,
    readings: &[Option<Reading>],
) -> Vec<Range<usize>> {
    let mut kept = Vec::new();
    let mut later = lines.as_slice();
    for line in brief {
        let earlier;
        (earlier, later) = later.split_at(later.partition_point(|next| next.start < line.start));
        kept.extend_from_slice(earlier);
        let room = room(&kept, later, readings.len());
        let is_a_note = |reading: &Reading| {
            whole_ms(reading.period) > FEWEST_READINGS
                && reading.mismatch < BEYOND_CHANCE
                && has_room(&line, reading.period, room.clone())
        };
        if room.contains(&line.start) && readings[line.clone()].iter().flatten().any(is_a_note) {
            kept.push(line);
        }
    }
    kept.extend_from_slice(later);
    kept
}

fn room(earlier: &[Range<usize>], later: &[Range<usize>], end: usize) -> Range<usize> {
    earlier.last().map_or(0, |line| line.end)..later.first().map_or(end, |line| line.start)
}

fn has_room(line: &Range<usize>, period: f32, room: Range<usize>) -> bool {
    let reach = whole_ms(period).max(2);
    room.end.min(line.end + reach) - room.start.max(line.start.saturating_sub(reach))
        >= shortest_ms(period)
}

fn hold_through_breaks(line: &mut [Option<f32>]) {
    for ms in 1..line.len() {
        if !continues(line[ms - 1], line[ms]) {
            line[ms] = line[ms - 1];
        }
    }
}

/// Cuts a line into steady notes.
fn split(line: Range<usize>, periods: &[Option<f32>], signal: &Signal) -> Vec<Note> {
    let period_over = |time: Range<usize>| median(periods[time].iter().flatten().copied());
    let mut notes = Vec::new();
    let mut start = line.start;
    while start < line.end {
        let first_period = period_over(start..start + 1);
        let shortest = shortest_ms(first_period);
        let level = |ms| signal.level(ms, whole_ms(first_period).max(3));
        let settled = line.end.min(start + shortest);
        let (period, first_level) = (
            period_over((start + settled) / 2..settled),
            level(settled - 1),
        );
        let is_steady = |ms: usize| {
            let fades =
                level(ms).max(first_level) > level(ms).min(first_level) * STEADY_LEVEL_RATIO;
            periods[ms].is_some_and(|now| semitones(now, period) < STEADY_SEMITONES)
                && !(fades && ms - start >= SHORTEST_FADE_STEP_MS)
        };
        let change = (settled..line.end).find(|&ms| !is_steady(ms));
        let end = change
            .filter(|change| line.end - change >= shortest / 2)
            .unwrap_or(line.end);
        notes.push(Note {
            time: start..end,
            period: period_over(start..end),
            level: median((start..end).map(level)),
            mismatch: 0.0,
        });
        start = end;
    }
    notes
}

/// A period is read at the centre of its window, so notes really start earlier and end later.
/// Each takes the sound next to it, and neighbours share what both would take.
fn reach_out(notes: &mut [Note], signal: &Signal) {
    for index in 0..=notes.len() {
        let (earlier, later) = notes.split_at_mut(index);
        let (before, after) = (earlier.last_mut(), later.first_mut());
        let gap_start = before.as_ref().map_or(0, |note| note.time.end);
        let gap = gap_start
            ..after
                .as_ref()
                .map_or(signal.duration_ms(), |note| note.time.start);
        let forward = before
            .as_ref()
            .map_or(0, |note| claim(note, gap.clone(), signal));
        let back = after
            .as_ref()
            .map_or(0, |note| claim(note, gap.clone().rev(), signal));
        let back = back * gap.len() / (forward + back).max(gap.len()).max(1);
        if let Some(note) = before {
            // A low note's last pulse is followed by the silent rest of its period.
            let silent = note.period as usize / SAMPLES_PER_MS;
            note.time.end += forward.max(silent).min(gap.len() - back);
        }
        if let Some(note) = after {
            note.time.start -= back;
        }
    }
}

/// How many of the milliseconds next to a note have its sound in them.
fn claim(note: &Note, gap: impl Iterator<Item = usize>, signal: &Signal) -> usize {
    let period_ms = whole_ms(note.period);
    let heard: Vec<bool> = gap
        .take(period_ms.max(LONGEST_BLUR_MS))
        .map(|ms| signal.is_audible(ms, 0))
        .collect();
    let unbroken = heard.iter().take_while(|&&heard| heard).count();
    let last_pulse = heard.iter().take(period_ms).rposition(|&heard| heard);
    unbroken.max(last_pulse.map_or(0, |index| index + 1))
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}
