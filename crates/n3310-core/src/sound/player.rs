use super::frame_tones::FrameTones;
use super::{Clip, Note, Pitch, Playable, Playback, Slide, Tone};

/// Stands for one playing of a sound. Keep it to ask [`Player::is_playing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u32);

#[derive(Clone, Copy)]
struct Track {
    playback: Playback,
    ticket: Ticket,
    looping: bool,
    paused: bool,
}

/// The buzzer's one voice, shared by music and effects. An effect holds the music up, and the
/// music goes on from the very microsecond at which it was stopped.
///
/// ```
/// # use n3310_core::{Phone, sound::{Pitch, Playable, Tune}, tune};
/// static THEME: Tune = tune!("c5:8 e g e");
/// static COIN: Tune = tune!("b5:60ms e6:180ms");
///
/// fn start(phone: &mut Phone) {
///     phone.sound().loop_music(&THEME);
///     phone.sound().play(COIN.transposed(2));
/// }
/// ```
pub struct Player {
    effect: Option<Track>,
    music: Option<Track>,
    last_ticket: Ticket,
    volume: u8,
    muted: bool,
}

impl Player {
    /// Plays an effect, in place of the current one unless that has a higher priority.
    pub fn play(&mut self, sound: impl Playable) -> Ticket {
        self.start_effect(sound.into())
    }

    /// Plays one note as an effect.
    pub fn beep(&mut self, pitch: Pitch, millis: u32) -> Ticket {
        self.play(Note::new(pitch, millis))
    }

    /// Plays a glide from one pitch to another as an effect.
    pub fn slide(&mut self, from: Pitch, to: Pitch, millis: u32) -> Ticket {
        self.play(Slide::new(from, to, millis))
    }

    /// Plays music once, in place of the current music.
    pub fn play_music(&mut self, sound: impl Playable) -> Ticket {
        self.music = self.new_track(sound.into(), false);
        self.last_ticket
    }

    /// Plays music over and over, in place of the current music.
    pub fn loop_music(&mut self, sound: impl Playable) -> Ticket {
        self.music = self.new_track(sound.into(), true);
        self.last_ticket
    }

    /// Ends the music and the effect.
    pub fn stop(&mut self) {
        self.stop_music();
        self.stop_effect();
    }

    /// Ends the music.
    pub fn stop_music(&mut self) {
        self.music = None;
    }

    /// Ends the effect, and so lets the music go on.
    pub fn stop_effect(&mut self) {
        self.effect = None;
    }

    /// Holds the music and the effect where they are. Sounds started after this do play, so a
    /// pause menu can beep.
    pub fn pause(&mut self) {
        self.set_paused(true);
    }

    /// Goes on after [`pause`](Self::pause).
    pub fn resume(&mut self) {
        self.set_paused(false);
    }

    /// Whether the music or the effect is paused.
    pub fn is_paused(&self) -> bool {
        self.tracks().any(|track| track.paused)
    }

    /// Scales every amplitude. It starts at 255, the loudest.
    pub fn set_volume(&mut self, volume: u8) {
        self.volume = volume;
    }

    /// The volume.
    pub fn volume(&self) -> u8 {
        self.volume
    }

    /// Silences the buzzer, or lets it sound again. Muted sounds keep their time.
    pub fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
    }

    /// Whether the game muted the buzzer. The player's own mute key does not show here.
    pub fn is_muted(&self) -> bool {
        self.muted
    }

    /// Whether a sound has yet to end. It may be paused, or waiting under an effect.
    pub fn is_playing(&self, ticket: Ticket) -> bool {
        self.tracks().any(|track| track.ticket == ticket)
    }

    /// The music, if it has yet to end.
    pub fn music(&self) -> Option<Ticket> {
        self.music.as_ref().map(|track| track.ticket)
    }

    /// The effect, if it has yet to end.
    pub fn effect(&self) -> Option<Ticket> {
        self.effect.as_ref().map(|track| track.ticket)
    }

    /// The tone with which this frame will start, before volume and mute.
    pub fn tone(&self) -> Tone {
        let heard = self.tracks().find(|track| !track.paused);
        heard
            .and_then(|track| track.playback.note())
            .map_or(Tone::SILENCE, Note::tone)
    }

    pub(crate) const fn new() -> Self {
        Self {
            effect: None,
            music: None,
            last_ticket: Ticket(0),
            volume: u8::MAX,
            muted: false,
        }
    }

    /// Plays through a frame that has just begun, and notes its tone changes.
    pub(crate) fn sequence(&mut self, frame: &mut FrameTones) {
        let gain = if self.muted {
            0
        } else {
            u32::from(self.volume)
        };
        let mut offset = 0;
        for slot in [&mut self.effect, &mut self.music] {
            while offset < frame.duration_micros()
                && let Some(track) = slot.as_mut().filter(|track| !track.paused)
                && let Some(note) = track.playback.note()
            {
                frame.set(offset, scaled(note.tone(), gain));
                let micros = note.micros().min(frame.duration_micros() - offset);
                offset += micros;
                if !track.step(micros) {
                    *slot = None;
                }
            }
        }
        if offset < frame.duration_micros() {
            frame.set(offset, Tone::SILENCE);
        }
    }

    fn start_effect(&mut self, clip: Clip) -> Ticket {
        let outranks =
            |track: &Track| !track.paused && track.playback.clip.priority > clip.priority;
        let track = self.new_track(clip, false);
        if !self.effect.as_ref().is_some_and(outranks) {
            self.effect = track;
        }
        self.last_ticket
    }

    /// A sound with no notes uses up a ticket, but gives no track.
    fn new_track(&mut self, clip: Clip, looping: bool) -> Option<Track> {
        self.last_ticket = Ticket(self.last_ticket.0.wrapping_add(1));
        let playback = Playback::new(clip);
        let track = Track {
            playback,
            ticket: self.last_ticket,
            looping,
            paused: false,
        };
        (!playback.is_done()).then_some(track)
    }

    fn tracks(&self) -> impl Iterator<Item = &Track> {
        self.effect.iter().chain(&self.music)
    }

    fn set_paused(&mut self, paused: bool) {
        for track in self.effect.iter_mut().chain(&mut self.music) {
            track.paused = paused;
        }
    }
}

impl Track {
    /// Returns whether there is more to play.
    fn step(&mut self, micros: u32) -> bool {
        self.playback.step(micros);
        if self.looping && self.playback.is_done() {
            self.playback.reset();
        }
        !self.playback.is_done()
    }
}

/// Rounds up, so that 255 changes nothing and only 0 silences a quiet note.
fn scaled(tone: Tone, gain: u32) -> Tone {
    Tone::new(
        tone.pitch(),
        (u32::from(tone.amplitude()) * gain).div_ceil(256) as u8,
    )
}
