use n3310_core::runtime::FrameTones;
use n3310_core::sound::{Note, Pitch, Playable, Playback, Player, Slide, Sound, Tone, Tune};
use n3310_core::tune;

use crate::rig::Rig;

static MUSIC: Tune = tune!("c5:250ms e5 g5");
static BLIP: Tune = tune!("a6:30ms");

/// Alternates two pitches for ever, in notes as many microseconds long as its parameter.
struct Trill;

impl Sound for Trill {
    fn note(&self, index: u32, micros: u32) -> Option<Note> {
        Some(Note::from_micros(
            [Pitch::A4, Pitch::B4][index as usize % 2],
            255,
            micros,
        ))
    }
}

/// Every change of tone in a run, with its time in microseconds.
struct Tape {
    rig: Rig,
    now: u64,
    changes: Vec<(u64, Tone)>,
}

impl Tape {
    fn at_fps(fps: u32) -> Self {
        Self {
            rig: Rig::at_fps(fps),
            now: 0,
            changes: Vec::new(),
        }
    }

    fn frame<T: 'static>(&mut self, update: impl FnOnce(&mut Player) -> T + 'static) -> T {
        let answer = self.rig.frame(|phone| update(phone.sound()));
        let tones = self.rig.output().tones;
        for change in tones.changes() {
            if self.changes.last().map_or(Tone::SILENCE, |&(_, tone)| tone) != change.tone {
                self.changes
                    .push((self.now + u64::from(change.offset_micros), change.tone));
            }
        }
        self.now += u64::from(tones.duration_micros());
        answer
    }

    /// Runs on to a time, and lists the notes so far as `name@milliseconds`.
    fn until(&mut self, millis: u64) -> String {
        while self.now < millis * 1000 {
            self.frame(|_| ());
        }
        let show =
            |(micros, tone): &(u64, Tone)| format!("{}@{}", tone.pitch(), *micros as f64 / 1000.0);
        self.changes.iter().map(show).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn ten_millisecond_notes_are_the_same_at_every_frame_rate() {
    static QUICK: Tune = tune!("c5:10ms d e f g a b c6");
    for fps in [5, 15, 47, 60, 120] {
        let mut tape = Tape::at_fps(fps);
        tape.frame(|player| player.play(&QUICK));
        assert_eq!(
            tape.until(500),
            "C5@0 D5@10 E5@20 F5@30 G5@40 A5@50 B5@60 C6@70 -@80"
        );
    }
}

#[test]
fn three_minutes_of_looped_triplets_drift_by_under_a_millisecond() {
    static BAR: Tune = tune!("bpm=133 c5:12 e g c e g c e g c e g");
    for fps in [15, 60] {
        let mut tape = Tape::at_fps(fps);
        tape.frame(|player| player.loop_music(&BAR));
        tape.until(180_000);
        assert!(tape.changes.len() > 1190);
        for (index, &(micros, _)) in tape.changes.iter().enumerate() {
            let exact = index as f64 * 60e6 / 133.0 / 3.0;
            assert!(
                (micros as f64 - exact).abs() < 100.0,
                "note {index} at {micros}"
            );
        }
    }
}

#[test]
fn music_resumes_mid_note_after_an_effect() {
    let mut tape = Tape::at_fps(10);
    tape.frame(|player| player.play_music(&MUSIC));
    tape.frame(|player| player.play(&BLIP));
    assert_eq!(tape.until(1000), "C5@0 A6@100 C5@130 E5@280 G5@530 -@780");
}

#[test]
fn an_effect_gives_way_only_to_one_of_the_same_priority_or_higher() {
    let mut tape = Tape::at_fps(10);
    tape.frame(|player| player.play(Note::new(Pitch::C4, 900).priority(1)));
    let refused = tape.frame(|player| player.beep(Pitch::D4, 900));
    assert!(!tape.frame(move |player| player.is_playing(refused)));
    tape.frame(|player| player.play(Note::new(Pitch::E4, 50).priority(1)));
    tape.frame(|player| player.beep(Pitch::F4, 50));
    assert_eq!(tape.until(1000), "C4@0 E4@300 -@350 F4@400 -@450");
}

#[test]
fn a_pause_holds_the_music_and_lets_a_menu_beep() {
    let mut tape = Tape::at_fps(10);
    tape.frame(|player| player.play_music(&MUSIC));
    tape.frame(Player::pause);
    tape.frame(|player| player.play(&BLIP));
    assert!(tape.frame(|player| player.is_paused()));
    tape.frame(Player::resume);
    tape.until(600);
    tape.frame(Player::stop);
    assert_eq!(
        tape.until(2000),
        "C5@0 -@100 A6@200 -@230 C5@400 E5@550 -@600"
    );
}

#[test]
fn muted_music_keeps_its_time_and_volume_scales_it() {
    let mut tape = Tape::at_fps(10);
    tape.frame(|player| player.play_music(&MUSIC));
    tape.frame(|player| player.set_muted(true));
    tape.until(300);
    tape.frame(|player| {
        player.set_muted(false);
        player.set_volume(128);
    });
    assert_eq!(tape.until(1000), "C5@0 -@100 E5@300 G5@500 -@750");
    assert_eq!(
        [0, 2].map(|index| tape.changes[index].1.amplitude()),
        [255, 128]
    );
}

#[test]
fn a_game_can_ask_what_is_playing() {
    let mut tape = Tape::at_fps(10);
    let (music, effect) =
        tape.frame(|player| (player.play_music(&MUSIC), player.beep(Pitch::A4, 200)));
    let ask = |player: &mut Player| (player.effect(), player.music(), player.tone().pitch());
    assert_eq!(tape.frame(ask), (Some(effect), Some(music), Pitch::A4));
    assert_eq!(tape.frame(ask), (None, Some(music), Pitch::C5));
    tape.until(1000);
    assert_eq!(tape.frame(ask), (None, None, Pitch::REST));
}

#[test]
fn zero_length_notes_last_the_shortest_time_and_empty_loops_end() {
    static EMPTY: Tune = Tune::new(&[]);
    let mut tape = Tape::at_fps(100);
    tape.frame(|player| player.loop_music(Trill.parameter(0)));
    tape.frame(|player| player.loop_music(&EMPTY));
    assert_eq!(tape.until(100), "A4@0 B4@4 A4@8 -@10");
}

#[test]
fn the_fullest_possible_frame_fits() {
    let mut tape = Tape::at_fps(5);
    // After its first note, this is 1 µs from a change at the start of each frame.
    struct Offset;
    impl Sound for Offset {
        fn note(&self, index: u32, _: u32) -> Option<Note> {
            Trill.note(index, if index == 0 { 4001 } else { 4000 })
        }
    }
    tape.frame(|player| player.play_music(&Offset));
    tape.frame(|player| player.play(Note::from_micros(Pitch::C7, 255, 200_001)));
    tape.frame(|_| ());
    assert_eq!(
        tape.rig.output().tones.changes().len(),
        FrameTones::CAPACITY
    );
}

#[test]
fn transposing_moves_notes_and_leaves_rests() {
    static PHRASE: Tune = tune!("c5:100ms r g5");
    let mut tape = Tape::at_fps(10);
    tape.frame(|player| player.play(PHRASE.transposed(-12).transposed(2)));
    assert_eq!(tape.until(500), "D4@0 -@100 A4@200 -@300");
}

#[test]
fn a_slide_hits_both_ends_keeps_its_length_and_spends_as_long_on_each_octave() {
    let mut playback = Playback::new(Slide::new(Pitch::A3, Pitch::A7, 403).fade(255, 5));
    let notes: Vec<Note> =
        std::iter::from_fn(|| playback.note().inspect(|note| playback.step(note.micros())))
            .collect();
    assert_eq!(notes[0].tone(), Tone::new(Pitch::A3, 255));
    assert_eq!(notes[99].tone(), Tone::new(Pitch::A7, 5));
    assert_eq!(notes.iter().map(|note| note.micros()).sum::<u32>(), 403_000);
    assert!(notes.is_sorted_by_key(|note| note.pitch()));
    assert_eq!(notes[50].pitch().to_string(), "A5");
}

#[test]
fn a_playback_can_be_stepped_and_reset() {
    let mut playback = Playback::new(&MUSIC);
    playback.step(600_000);
    assert_eq!(
        (playback.index(), playback.note()),
        (2, Some(Note::new(Pitch::G5, 150)))
    );
    playback.step(150_000);
    assert!(playback.is_done());
    playback.reset();
    assert_eq!(playback.note(), Some(Note::new(Pitch::C5, 250)));
}
