//! How soon and how steadily a live game is heard, on simulated clocks.

use n3310_buzzer::Synth;
use n3310_core::sound::{Note, Pitch};

const RATE: u32 = 16_000;
const FRAME_MILLIS: f64 = 1000.0 / 60.0;

/// A game at 60 frames a second and a sound device, each on its own clock.
struct Run {
    frames: u32,
    /// When the game hands over a frame, in the device's milliseconds.
    arrival: fn(f64) -> f64,
    sounds: fn(u32) -> bool,
    buffer_millis: u32,
}

impl Run {
    /// Whether each millisecond has sound in it, until a second after the last frame.
    fn listen(&self) -> Vec<bool> {
        let mut synth = Synth::new(RATE);
        let mut frames = (0..self.frames).peekable();
        let mut buffer = vec![0.0; (self.buffer_millis * RATE / 1000) as usize];
        let mut heard = Vec::new();
        while (heard.len() as f64) < self.arrival_of(self.frames) + 1000.0 {
            while let Some(frame) =
                frames.next_if(|&frame| self.arrival_of(frame) <= heard.len() as f64)
            {
                let pitch = if (self.sounds)(frame) {
                    Pitch::hz(3000)
                } else {
                    Pitch::REST
                };
                synth.queue(&Note::from_micros(pitch, 255, 16_667).into());
            }
            synth.render(&mut buffer);
            let millis = buffer.chunks(RATE as usize / 1000);
            heard.extend(millis.map(|samples| samples.iter().any(|sample| sample.abs() > 0.005)));
        }
        heard
    }

    fn arrival_of(&self, frame: u32) -> f64 {
        (self.arrival)(f64::from(frame) * FRAME_MILLIS)
    }

    /// The longest time from handing over the first frame of a beep to its first sample.
    fn worst_delay(&self) -> usize {
        let heard = self.listen();
        let onsets =
            (1..self.frames).filter(|&frame| (self.sounds)(frame) && !(self.sounds)(frame - 1));
        let delay = |frame| {
            heard[self.arrival_of(frame) as usize..]
                .iter()
                .position(|&sound| sound)
                .unwrap()
        };
        onsets.map(delay).max().unwrap()
    }
}

const BEEPING: Run = Run {
    frames: 600,
    arrival: |due| due,
    sounds: |frame| frame % 30 >= 25,
    buffer_millis: 4,
};

#[test]
fn a_beep_is_rendered_within_20_milliseconds() {
    assert!(BEEPING.worst_delay() <= 20);
}

#[test]
fn the_delay_does_not_grow_when_the_two_clocks_differ() {
    let arrivals: [fn(f64) -> f64; 2] = [|due| due * 0.995, |due| due * 1.005];
    for arrival in arrivals {
        assert!(
            Run {
                frames: 60 * 120,
                arrival,
                ..BEEPING
            }
            .worst_delay()
                <= 32
        );
    }
}

#[test]
fn the_burst_after_a_stall_adds_no_delay() {
    let arrival = |due: f64| {
        if (1100.0..1420.0).contains(&due) {
            1420.0
        } else {
            due
        }
    };
    assert!(Run { arrival, ..BEEPING }.worst_delay() <= 36);
}

#[test]
fn a_long_note_has_no_holes_however_unevenly_frames_and_buffers_come() {
    let arrivals: [fn(f64) -> f64; 3] = [
        |due| due + (due * 7919.0) % 14.0,
        |due| (due / 33.34).ceil() * 33.34,
        |due| due * 1.01,
    ];
    for (arrival, buffer_millis) in arrivals.into_iter().zip([4, 21, 43]) {
        let heard = Run {
            arrival,
            buffer_millis,
            sounds: |_| true,
            ..BEEPING
        }
        .listen();
        assert!(
            heard[100..9900].iter().all(|&sound| sound),
            "buffers of {buffer_millis} ms"
        );
    }
}

#[test]
fn a_game_that_stalls_in_mid_note_falls_silent() {
    let heard = Run {
        frames: 60,
        sounds: |_| true,
        ..BEEPING
    }
    .listen();
    let end = heard.iter().rposition(|&sound| sound).unwrap();
    assert!((1000..1080).contains(&end), "{end}");
}
