//! Choosing one voice from a song with several.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use n3310_core::sound::Tone;

use super::midi::{Note, Part, Song};
use super::timeline::{Timeline, midi_pitch};
use crate::error::{Error, Result, quoted};
use crate::limits;
use crate::options::Options;
use crate::source::Context;

const DRUM_CHANNEL: u8 = 10;
/// Notes that start this close together are one chord, as a hand plays it.
const CHORD_MICROS: u64 = 30_000;
/// The other parts are heard where the melody rests for this long, as in an introduction.
const LONG_REST_MICROS: u64 = 2_000_000;
const MELODY_NAMES: [&str; 3] = ["melody", "lead", "vocal"];

pub(super) fn choose(song: Song, options: &Options, context: &mut Context) -> Result<Timeline> {
    limits::TUNE_SECONDS.check((song.end / 1_000_000) as usize)?;
    let mut notes: Vec<Note> = song
        .notes
        .iter()
        .copied()
        .filter(|note| is_wanted(note, options))
        .collect();
    if notes.is_empty() {
        return Err(nothing_to_play(&song));
    }
    notes.sort_by_key(|note| (note.start, Reverse(note.key)));
    if notes.windows(2).any(|pair| pair[0].end > pair[1].start) {
        let lead = lead_part(&notes, &song);
        let (melody, others): (Vec<Note>, Vec<Note>) =
            notes.into_iter().partition(|note| note.part == lead);
        context.remark(remark(&song, lead, &others));
        notes = fill_long_rests(top_line(melody), top_line(others), song.end);
    }
    let mut timeline = Timeline::default();
    for note in notes {
        let amplitude = (u16::from(note.velocity) * 255 / 127) as u8;
        timeline.play_until(Tone::SILENCE, note.start)?;
        timeline.play_until(Tone::new(midi_pitch(note.key), amplitude), note.end)?;
    }
    timeline.play_until(Tone::SILENCE, song.end)?;
    Ok(timeline)
}

fn is_wanted(note: &Note, options: &Options) -> bool {
    let Part { track, channel } = note.part;
    note.end > note.start
        && options.track.is_none_or(|wanted| wanted == track)
        && options
            .channel
            .map_or(channel != DRUM_CHANNEL, |wanted| wanted == channel)
}

/// Among the parts that sound for at least a third as long as the busiest: the one whose track
/// is named like a melody, or else the highest on average.
fn lead_part(notes: &[Note], song: &Song) -> Part {
    let mut parts: BTreeMap<Part, Vec<Note>> = BTreeMap::new();
    for note in notes {
        parts.entry(note.part).or_default().push(*note);
    }
    let measure = |(part, notes)| {
        let line = top_line(notes);
        let sum = |weight: fn(&Note) -> u64| {
            line.iter()
                .map(|note| (note.end - note.start) * weight(note))
                .sum::<u64>()
        };
        let time = sum(|_| 1);
        (part, time, sum(|note| note.key.into()) * 100 / time)
    };
    let parts: Vec<(Part, u64, u64)> = parts.into_iter().map(measure).collect();
    let busiest = parts.iter().map(|&(_, time, _)| time).max().unwrap_or(0);
    let rank = |&(part, time, mean_key): &(Part, u64, u64)| {
        let name = song.track_names[usize::from(part.track) - 1].to_lowercase();
        let named = MELODY_NAMES.iter().any(|word| name.contains(word)) && !name.contains("bass");
        (time * 3 >= busiest, named, mean_key, Reverse(part))
    };
    parts
        .into_iter()
        .max_by_key(rank)
        .map_or(notes[0].part, |(part, ..)| part)
}

/// The highest of notes that are in order of starting. A lower note that starts under the end of a
/// higher one, as in legato playing, follows it.
fn top_line(notes: Vec<Note>) -> Vec<Note> {
    let mut line: Vec<Note> = Vec::new();
    for mut note in notes {
        // A note that is still waiting for its turn gives way to a higher one.
        while line
            .pop_if(|last| last.start >= note.start && last.key <= note.key)
            .is_some()
        {}
        match line.last_mut() {
            Some(last) if last.end > note.start && last.key <= note.key => last.end = note.start,
            Some(last) if last.end > note.start => {
                let mostly_after = note.end.saturating_sub(last.end) * 2 > note.end - note.start;
                if !mostly_after || note.start < last.start + CHORD_MICROS {
                    continue;
                }
                note.start = last.end;
            }
            _ => {}
        }
        line.push(note);
    }
    line
}

fn fill_long_rests(melody: Vec<Note>, others: Vec<Note>, song_end: u64) -> Vec<Note> {
    let mut line = Vec::new();
    let mut rest_start = 0;
    for note in melody.into_iter().map(Some).chain([None]) {
        let rest_end = note.map_or(song_end, |note| note.start);
        if rest_end - rest_start >= LONG_REST_MICROS {
            let first = others.partition_point(|other| other.start < rest_start);
            let within = others[first..]
                .iter()
                .take_while(|other| other.start < rest_end);
            line.extend(within.map(|&other| Note {
                end: other.end.min(rest_end),
                ..other
            }));
        }
        line.extend(note);
        rest_start = note.map_or(song_end, |note| note.end);
    }
    line
}

fn remark(song: &Song, lead: Part, others: &[Note]) -> String {
    let mut remark = format!(
        "notes overlap, so the melody is the top line of {}",
        describe(song, lead)
    );
    if !others.is_empty() {
        remark += &format!(
            "; `track` or `channel` picks another of: {}",
            list_parts(song, others)
        );
    }
    remark
}

fn nothing_to_play(song: &Song) -> Error {
    if song.notes.is_empty() {
        return super::no_notes();
    }
    Error::new(
        format!(
            "there are no notes to play (drums, on channel {DRUM_CHANNEL}, are left out unless asked for)"
        ),
        format!(
            "set `track` or `channel` to one of: {}",
            list_parts(song, &song.notes)
        ),
    )
}

fn list_parts(song: &Song, notes: &[Note]) -> String {
    const MOST: usize = 24;
    let mut parts: Vec<Part> = notes.iter().map(|note| note.part).collect();
    parts.sort_unstable();
    parts.dedup();
    parts
        .into_iter()
        .take(MOST)
        .map(|part| describe(song, part))
        .collect::<Vec<_>>()
        .join(", ")
}

fn describe(song: &Song, Part { track, channel }: Part) -> String {
    match song.track_names[usize::from(track) - 1].as_str() {
        "" => format!("track {track} channel {channel}"),
        name => format!("track {track} channel {channel} {}", quoted(name)),
    }
}
