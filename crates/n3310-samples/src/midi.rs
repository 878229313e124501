//! Standard MIDI files in which, at the default tempo, a tick is a millisecond.

const TICKS_PER_BEAT: u16 = 500;

/// A file whose tracks play together (format 1) or in turn (format 2).
pub fn file(format: u16, tracks: &[Track]) -> Vec<u8> {
    let fields = [format, tracks.len() as u16, TICKS_PER_BEAT].map(u16::to_be_bytes);
    let mut bytes = chunk(b"MThd", &fields.concat());
    for track in tracks {
        bytes.extend(chunk(b"MTrk", &track.bytes()));
    }
    bytes
}

/// Events, by tick.
#[derive(Clone)]
pub struct Track {
    channel: u8,
    events: Vec<(u32, Vec<u8>)>,
}

impl Track {
    /// An empty track on a channel from 1 to 16.
    pub fn new(name: &str, channel: u8) -> Self {
        let name = [&[0xff, 0x03, name.len() as u8], name.as_bytes()].concat();
        Self {
            channel: channel - 1,
            events: vec![(0, name)],
        }
    }

    /// With any bytes as an event.
    #[must_use]
    pub fn event(mut self, tick: u32, bytes: &[u8]) -> Self {
        self.events.push((tick, bytes.to_vec()));
        self
    }

    /// With a change of tempo.
    #[must_use]
    pub fn tempo(self, tick: u32, beats_per_minute: u32) -> Self {
        let [_, high, middle, low] = (60_000_000 / beats_per_minute).to_be_bytes();
        self.event(tick, &[0xff, 0x51, 3, high, middle, low])
    }

    /// With a note.
    #[must_use]
    pub fn note(self, start: u32, end: u32, key: u8, velocity: u8) -> Self {
        let channel = self.channel;
        self.event(start, &[0x90 | channel, key, velocity])
            .event(end, &[0x80 | channel, key, 0])
    }

    /// With notes at full velocity, one after another.
    #[must_use]
    pub fn line(self, start: u32, ticks_each: u32, keys: &[u8]) -> Self {
        let starts = (start..).step_by(ticks_each as usize);
        let add = |track: Self, (&key, start)| track.note(start, start + ticks_each, key, 127);
        keys.iter().zip(starts).fold(self, add)
    }

    fn bytes(&self) -> Vec<u8> {
        let mut events = self.events.clone();
        events.sort_by_key(|&(tick, _)| tick);
        let (mut bytes, mut now) = (Vec::new(), 0);
        for (tick, event) in events {
            let wait = tick - now;
            let leading = [21, 14, 7].into_iter().filter(|shift| wait >> shift > 0);
            bytes.extend(leading.map(|shift| (wait >> shift) as u8 | 0x80));
            bytes.push(wait as u8 & 0x7f);
            bytes.extend(event);
            now = tick;
        }
        bytes.extend([0, 0xff, 0x2f, 0]);
        bytes
    }
}

fn chunk(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_be_bytes(), body].concat()
}
