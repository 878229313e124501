//! MIDI and RTTTL.

use n3310_samples::midi::{self, Track};

use crate::folder::{Sample, file, other_encodings};

fn song(tracks: &[Track]) -> Sample {
    file("song.mid", midi::file(1, tracks))
}

fn ringtone(text: &str) -> Sample {
    file("ring.rtttl", text)
}

pub fn band() -> [Track; 4] {
    [
        Track::new("Bass", 1).line(0, 200, &[36, 43]),
        Track::new("Flute", 2).line(0, 100, &[72, 74, 76, 77]),
        Track::new("Bell", 3).line(100, 50, &[96]),
        Track::new("Drums", 10).line(0, 200, &[81, 83]),
    ]
}

#[test]
fn rests_and_leading_silence_are_kept() {
    let track = Track::new("", 1)
        .note(300, 400, 60, 127)
        .note(450, 700, 69, 127);
    assert_eq!(song(&[track]).score(), "-:300 C4:100 -:50 A4:250");
}

#[test]
fn velocity_gives_amplitude() {
    let track = Track::new("", 1)
        .note(0, 50, 60, 127)
        .note(50, 100, 62, 64)
        .note(100, 150, 64, 1);
    let amplitudes = song(&[track]).notes().iter().map(|note| note.amplitude());
    assert_eq!(Vec::from_iter(amplitudes), [255, 128, 2]);
}

#[test]
fn a_tempo_in_any_track_bends_them_all() {
    let tracks = [
        Track::new("", 1).line(0, 200, &[60, 62]),
        Track::new("", 1).tempo(100, 60),
    ];
    assert_eq!(song(&tracks).score(), "C4:300 D4:400");
}

#[test]
fn format_2_plays_its_tracks_in_turn() {
    let tracks = [60, 72].map(|key| Track::new("", 1).line(0, 100, &[key]));
    assert_eq!(
        file("song.mid", midi::file(2, &tracks)).score(),
        "C4:100 C5:100"
    );
}

#[test]
fn running_status_lasts_through_meta_and_exclusive_events() {
    let track = Track::new("", 1)
        .event(0, &[0x90, 60, 99])
        .tempo(50, 120)
        .event(100, &[60, 0]);
    let track = track
        .event(100, &[0xf0, 1, 0xf7])
        .event(100, &[62, 99])
        .event(200, &[62, 0]);
    assert_eq!(song(&[track]).score(), "C4:100 D4:100");
}

#[test]
fn a_repeated_note_is_struck_again() {
    assert_eq!(
        song(&[Track::new("", 1).line(0, 100, &[60, 60])]).score(),
        "C4:88 -:12 C4:100"
    );
}

#[test]
fn the_melody_is_the_highest_busy_part_and_that_is_said() {
    let song = song(&band());
    assert_eq!(song.score(), "C5:100 D5:100 E5:100 F5:100");
    assert!(
        song.remarks()
            .contains("top line of track 2 channel 2 \"Flute\"")
    );
    assert_eq!(song.with("quiet", "true").remarks(), "");
}

#[test]
fn a_track_named_as_the_melody_wins_over_a_higher_one() {
    let tracks = [("Strings", 84), ("Lead Vocal", 60)];
    let tracks = tracks.map(|(name, key)| Track::new(name, 1).line(0, 100, &[key]));
    assert_eq!(song(&tracks).score(), "C4:100");
}

#[test]
fn track_and_channel_override_the_choice() {
    assert_eq!(song(&band()).with("track", "1").score(), "C2:200 G2:200");
    assert_eq!(song(&band()).with("channel", "10").score(), "A5:200 B5:200");
    song(&band())
        .with("track", "9")
        .is_refused(&["no notes", "track 1 channel 1 \"Bass\""]);
}

#[test]
fn a_chord_gives_its_top_note_and_legato_loses_none() {
    let chord = Track::new("", 1)
        .note(0, 200, 60, 127)
        .note(0, 200, 67, 127);
    let legato = chord.note(180, 400, 64, 127).note(380, 500, 72, 127);
    assert_eq!(song(&[legato]).score(), "G4:200 E4:180 C5:120");
}

#[test]
fn other_parts_play_the_introduction() {
    let bass = Track::new("", 1).line(0, 1000, &[36, 38, 40, 41]);
    let tune = Track::new("", 2).line(2000, 1000, &[72, 74]);
    assert_eq!(
        song(&[bass, tune]).score(),
        "C2:1000 D2:1000 C5:1000 D5:1000"
    );
}

#[test]
fn a_song_of_drums_or_of_nothing_is_refused() {
    song(&band()[3..]).is_refused(&["song.mid", "drums"]);
    song(&[Track::new("", 1)]).is_refused(&["song.mid", "no notes"]);
    ringtone("Quiet:d=4:p,p").is_refused(&["no notes"]);
}

#[test]
fn ringtones_are_read_in_every_spelling() {
    let spellings = [
        "Tune:d=4,o=5,b=120:8c#6.,p,b",
        "Tune: Part 2:b=120, o=5, d=4, l=15: 8C#.6, P, H,\n",
        ":o=5,b=120:8.c_6,4p,\n4b5",
        "d=4,o=5,b=120:8#c6.,p,b",
        "const char *tune = \"Tune:d=4,o=5,b=120:8c#6.,p,b\";",
        "Tune:d=4,o=5,b=120:8c#6.,b=60,8p,8b\r\n\x1a\0",
    ];
    for text in spellings {
        assert_eq!(ringtone(text).score(), "C#6:375 -:500 B5:500", "{text}");
    }
    assert_eq!(ringtone("Defaults::a").score(), "A6:952");
}

#[test]
fn a_ringtone_may_be_any_text_file() {
    let latin_1 = b"Bourr\xe9e:d=4,o=5,b=120:c,d".to_vec();
    for bytes in other_encodings("Bourrée:d=4,o=5,b=120:\nc,d\n")
        .into_iter()
        .chain([latin_1])
    {
        assert_eq!(file("ring.TXT", bytes).score(), "C5:500 D5:500");
    }
}

#[test]
fn long_ringtones_do_not_drift() {
    let notes = ringtone(&format!("Triplets:d=12,o=5,b=140:{}", "c,e,g,".repeat(700))).notes();
    assert_eq!(
        notes.iter().map(|note| note.micros()).sum::<u32>(),
        300_000_000
    );
}

#[test]
fn a_bad_ringtone_is_refused_at_its_line_and_column() {
    ringtone("Tune:b=120:c,\n d,8x,e").is_refused(&["ring.rtttl, line 2, column 4", "\"8x\""]);
    ringtone("Tune:b=0:c").is_refused(&["line 1, column 6", "tempo"]);
    ringtone("One:b=90:c\nTwo:b=90:d").is_refused(&["line 2", "second ringtone"]);
}
