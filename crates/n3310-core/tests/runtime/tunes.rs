use std::panic::catch_unwind;

use n3310_core::sound::{Note, Pitch, Tune, notation};
use n3310_core::tune;

fn cents(pitch: Pitch, hz: f64) -> f64 {
    1200.0 * (f64::from(pitch.steps()) / 256.0 / hz).log2().abs()
}

fn equal_temperament(index: i32) -> f64 {
    440.0 * 2_f64.powf(f64::from(index - 57) / 12.0)
}

#[test]
fn every_named_note_and_every_transposition_between_them_is_within_half_a_cent() {
    assert_eq!(
        [Pitch::C0, Pitch::A4, Pitch::B8],
        [0, 57, 107].map(Pitch::from_index)
    );
    for from in 0..108 {
        for to in 0..108 {
            let pitch = Pitch::from_index(from as u32).transposed(to - from);
            assert!(cents(pitch, equal_temperament(to)) < 0.5, "{from} to {to}");
        }
    }
}

#[test]
fn pitches_out_of_range_stop_at_its_ends() {
    let (lowest, highest) = (Pitch::hz(10), Pitch::hz(20_000));
    assert_eq!([1, u32::MAX].map(Pitch::hz), [lowest, highest]);
    for pitch in [lowest, Pitch::A4, highest] {
        assert_eq!(
            [i32::MIN, i32::MAX].map(|semitones| pitch.transposed(semitones)),
            [lowest, highest]
        );
    }
    assert_eq!(Pitch::from_index(u32::MAX), Pitch::B8);
}

fn listed(tune: Tune) -> String {
    let show = |note: &Note| format!("{}:{}", note.pitch(), note.micros() / 1000);
    tune.notes().iter().map(show).collect::<Vec<_>>().join(" ")
}

#[test]
fn octaves_and_lengths_last_until_the_next() {
    assert_eq!(
        listed(tune!("c d4:8 e | r F#:4. bb3:30ms b")),
        "C5:500 D4:250 E4:250 -:250 F#4:750 A#3:30 B3:30"
    );
}

#[test]
fn tempo_amplitude_frequencies_and_ties_are_read() {
    const TUNE: Tune = tune!("bpm=60 amp=100 1000hz:4 ~:8");
    assert_eq!(
        TUNE.notes(),
        [Note::new(Pitch::hz(1000), 1500).with_amplitude(100)]
    );
}

#[test]
fn repeated_notes_are_parted_without_moving_the_beat() {
    assert_eq!(
        listed(tune!("c:100ms c r r d")),
        "C5:88 -:12 C5:100 -:100 -:100 D5:100"
    );
}

#[test]
fn a_mistake_quotes_its_word() {
    let mistakes = [
        ("c5 h5", "`h5` is not a note"),
        ("c9", "`c9` needs an octave"),
        ("cb0", "`cb0` is outside C0 to B8"),
        ("c5/8", "`c5/8` has something after it"),
        ("c5:0", "`c5:0` needs a length"),
        ("c5:3ms", "`c5:3ms` is shorter than the shortest note"),
        ("440", "`440` needs `hz`"),
        ("99999999999hz", "needs a frequency"),
        ("bpm=", "`bpm=` needs a tempo"),
        ("~", "`~` has no note before it"),
        ("c♯5", "`c♯5` has something after it"),
    ];
    for (text, message) in mistakes {
        let panic = catch_unwind(|| notation::count(text)).unwrap_err();
        let found = panic.downcast_ref::<String>().unwrap();
        assert!(found.contains(message), "{text:?} gave {found:?}");
    }
}
