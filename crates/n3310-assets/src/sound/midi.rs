//! Standard MIDI files, read into notes with absolute times.
//!
//! The reader is ours because real files carry running status across meta and system-exclusive
//! events, where `midly` silently loses notes.

use std::collections::{BTreeMap, VecDeque};

use crate::error::Result;
use crate::limits;
use crate::reader::{Reader, riff_chunk};

const NOTE_OFF: u8 = 0x80;
const NOTE_ON: u8 = 0x90;
const PROGRAM_CHANGE: u8 = 0xc0;
const CHANNEL_PRESSURE: u8 = 0xd0;
const SYSTEM_EXCLUSIVE: u8 = 0xf0;
const TIME_CODE: u8 = 0xf1;
const SONG_POSITION: u8 = 0xf2;
const SONG_SELECT: u8 = 0xf3;
const ESCAPE: u8 = 0xf7;
const META: u8 = 0xff;

const META_TRACK_NAME: u8 = 0x03;
const META_END_OF_TRACK: u8 = 0x2f;
const META_TEMPO: u8 = 0x51;

const TRACKS_IN_SEQUENCE: u16 = 2;
const DEFAULT_MICROS_PER_BEAT: u64 = 500_000;

/// With times in microseconds.
pub(super) struct Song {
    pub notes: Vec<Note>,
    pub track_names: Vec<String>,
    pub end: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    pub start: u64,
    pub end: u64,
    pub key: u8,
    pub velocity: u8,
    pub part: Part,
}

/// A track and a channel, counted from 1 as sequencers show them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Part {
    pub track: u16,
    pub channel: u8,
}

pub(super) fn read(bytes: &[u8]) -> Result<Song> {
    let mut file = Reader::new(bytes);
    if bytes.starts_with(b"RIFF") {
        let (mut data, length) = riff_chunk(bytes, b"data")?;
        file = data.section(length)?;
    }
    file.bytes(4)?;
    let header_length = file.u32_be()?;
    let mut header = file.section(header_length as usize)?;
    let (layout, track_count, division) = (header.u16_be()?, header.u16_be()?, header.u16_be()?);
    let clock = Clock::new(division).ok_or_else(|| header.damaged("the time division is 0"))?;

    let mut tracks = Tracks::default();
    while tracks.names.len() < track_count.into() {
        let (name, length) = (file.array()?, file.u32_be()? as usize);
        if &name != b"MTrk" {
            file.bytes(length)?;
            continue;
        }
        let start = if layout == TRACKS_IN_SEQUENCE {
            tracks.end
        } else {
            0
        };
        // Some programs overstate the last track's length; its end marker shows that it is whole.
        let events = file.section(length.min(file.rest().len()))?;
        let overstated = events.rest().len() < length;
        if !tracks.read(events, start)? && overstated {
            return Err(file.damaged(format!("track {} ends too soon", tracks.names.len())));
        }
    }
    Ok(tracks.into_song(clock))
}

/// All tracks so far, with times in ticks.
#[derive(Default)]
struct Tracks {
    notes: Vec<Note>,
    names: Vec<String>,
    /// Microseconds a beat, by the tick at which they take effect.
    tempos: BTreeMap<u64, u64>,
    end: u64,
    /// For each channel and key, the notes that are held, oldest first.
    held: BTreeMap<(u8, u8), VecDeque<usize>>,
}

impl Tracks {
    /// Reads one track, and tells whether it had an end marker.
    fn read(&mut self, mut events: Reader<'_>, mut tick: u64) -> Result<bool> {
        self.names.push(String::new());
        self.held.clear();
        let mut running_status = None;
        let mut ended = false;
        while !ended && !events.rest().is_empty() {
            tick += variable_length(&mut events)?;
            let status = match events.rest().first() {
                Some(0..NOTE_OFF) => {
                    running_status.ok_or_else(|| events.damaged("an event has no status"))?
                }
                _ => events.u8()?,
            };
            match status {
                META => ended = self.read_meta(&mut events, tick)?,
                SYSTEM_EXCLUSIVE | ESCAPE => _ = sized_data(&mut events)?,
                SONG_POSITION => _ = events.bytes(2)?,
                TIME_CODE | SONG_SELECT => _ = events.bytes(1)?,
                _ if status > SYSTEM_EXCLUSIVE => {}
                _ => {
                    running_status = Some(status);
                    self.read_channel_event(&mut events, status, tick)?;
                }
            }
        }
        self.end = self.end.max(tick);
        Ok(ended)
    }

    /// Tells whether the event ends the track.
    fn read_meta(&mut self, events: &mut Reader<'_>, tick: u64) -> Result<bool> {
        let kind = events.u8()?;
        if kind == META_END_OF_TRACK {
            return Ok(true);
        }
        match (kind, sized_data(events)?, self.names.last_mut()) {
            (META_TEMPO, &[high, middle, low, ..], _) => {
                self.tempos
                    .insert(tick, u32::from_be_bytes([0, high, middle, low]).into());
                limits::NOTES.check(self.tempos.len())?;
            }
            (META_TRACK_NAME, text, Some(name)) if name.is_empty() => {
                *name = String::from_utf8_lossy(text).trim().to_owned()
            }
            _ => {}
        }
        Ok(false)
    }

    fn read_channel_event(&mut self, events: &mut Reader<'_>, status: u8, tick: u64) -> Result<()> {
        let (kind, channel) = (status & 0xf0, (status & 0x0f) + 1);
        if matches!(kind, PROGRAM_CHANGE | CHANNEL_PRESSURE) {
            return events.u8().map(drop);
        }
        let [key, velocity] = events.array()?.map(|byte: u8| byte.min(127));
        if kind == NOTE_ON && velocity > 0 {
            self.held
                .entry((channel, key))
                .or_default()
                .push_back(self.notes.len());
            let part = Part {
                track: self.names.len() as u16,
                channel,
            };
            self.notes.push(Note {
                start: tick,
                end: u64::MAX,
                key,
                velocity,
                part,
            });
        } else if matches!(kind, NOTE_ON | NOTE_OFF)
            && let Some(oldest) = self
                .held
                .get_mut(&(channel, key))
                .and_then(VecDeque::pop_front)
        {
            self.notes[oldest].end = tick;
        }
        limits::NOTES.check(self.notes.len())
    }

    fn into_song(mut self, mut clock: Clock) -> Song {
        for (tick, micros_per_beat) in self.tempos {
            clock.change_tempo(tick, micros_per_beat);
        }
        for note in &mut self.notes {
            note.start = clock.micros(note.start);
            note.end = clock.micros(note.end.min(self.end));
        }
        Song {
            notes: self.notes,
            track_names: self.names,
            end: clock.micros(self.end),
        }
    }
}

fn variable_length(events: &mut Reader<'_>) -> Result<u64> {
    let mut number = 0;
    for _ in 0..4 {
        let byte = events.u8()?;
        number = number << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Ok(number);
        }
    }
    Err(events.damaged("a number runs past four bytes"))
}

fn sized_data<'a>(events: &mut Reader<'a>) -> Result<&'a [u8]> {
    let length = variable_length(events)?;
    events.bytes(length as usize)
}

/// The tempo map, in whole numbers so that long songs do not drift. Its unit is a beat, or a
/// second of time code.
struct Clock {
    ticks_per_unit: u64,
    follows_tempo: bool,
    stretches: Vec<Stretch>,
}

#[derive(Clone, Copy)]
struct Stretch {
    tick: u64,
    /// The time at `tick`, in microseconds times `ticks_per_unit`.
    scaled_time: u128,
    micros_per_unit: u64,
}

impl Clock {
    fn new(division: u16) -> Option<Self> {
        let [frames, ticks_per_frame] = division.to_be_bytes();
        let follows_tempo = frames < 0x80;
        let (ticks_per_unit, micros_per_unit) = match frames.wrapping_neg() {
            _ if follows_tempo => (division.into(), DEFAULT_MICROS_PER_BEAT),
            // Drop-frame time code, at 29.97 frames a second.
            29 => (30 * u64::from(ticks_per_frame), 1_001_000),
            frames => (u64::from(frames) * u64::from(ticks_per_frame), 1_000_000),
        };
        let stretches = vec![Stretch {
            tick: 0,
            scaled_time: 0,
            micros_per_unit,
        }];
        (ticks_per_unit > 0).then_some(Self {
            ticks_per_unit,
            follows_tempo,
            stretches,
        })
    }

    /// Changes must come in order of time.
    fn change_tempo(&mut self, tick: u64, micros_per_unit: u64) {
        if self.follows_tempo {
            self.stretches.push(Stretch {
                tick,
                scaled_time: self.scaled_time(tick),
                micros_per_unit,
            });
        }
    }

    fn scaled_time(&self, tick: u64) -> u128 {
        let begun = self.stretches.partition_point(|next| next.tick <= tick);
        let stretch = self.stretches[begun - 1];
        stretch.scaled_time + u128::from(tick - stretch.tick) * u128::from(stretch.micros_per_unit)
    }

    fn micros(&self, tick: u64) -> u64 {
        u64::try_from(self.scaled_time(tick) / u128::from(self.ticks_per_unit)).unwrap_or(u64::MAX)
    }
}
