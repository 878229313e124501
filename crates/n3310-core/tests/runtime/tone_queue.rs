use n3310_core::runtime::{FrameTones, ToneQueue};
use n3310_core::sound::{Note, Pitch};

/// So that the clock wraps in the middle of each test.
const START: u32 = u32::MAX - 15_000;

fn at(millis: u32) -> u32 {
    START.wrapping_add(millis * 1000)
}

/// A queue of 10 ms frames, one for each pitch.
fn queue_of(pitches: impl IntoIterator<Item = Pitch>) -> ToneQueue {
    let mut queue = ToneQueue::new();
    for (index, pitch) in (0..).zip(pitches) {
        queue.push(at(index * 10), &Note::new(pitch, 10).into());
    }
    queue
}

#[test]
fn each_tone_waits_for_its_moment() {
    let mut queue = queue_of([Pitch::A4, Pitch::A4, Pitch::B4]);
    assert!(queue.tone_at(START - 1).is_silent());
    assert_eq!(queue.tone_at(at(0)).pitch(), Pitch::A4);
    assert_eq!(queue.next_change(), Some(at(20)));
    assert_eq!(queue.tone_at(at(20)).pitch(), Pitch::B4);
}

#[test]
fn when_frames_stop_it_falls_silent_and_needs_no_more_attention() {
    let mut queue = queue_of([Pitch::A4]);
    assert_eq!(queue.tone_at(at(59)).pitch(), Pitch::A4);
    assert!(queue.tone_at(at(60)).is_silent());
    assert_eq!(queue.next_change(), None);

    queue.push(at(100), &Note::new(Pitch::A4, 10).into());
    assert_eq!(queue.tone_at(at(100)).pitch(), Pitch::A4);
}

#[test]
fn of_overdue_changes_the_latest_counts_even_after_an_overflow() {
    let mut queue = queue_of((0..500).map(|index| Pitch::hz(100 + index)));
    assert_eq!(queue.tone_at(at(4995)).pitch(), Pitch::hz(599));
}

#[test]
fn a_frame_that_starts_earlier_replaces_what_it_overlaps() {
    let mut queue = queue_of([Pitch::A4, Pitch::B4, Pitch::C5]);
    queue.push(at(5), &FrameTones::from(Note::new(Pitch::G4, 40)));
    assert_eq!(
        [0, 5, 25].map(|millis| queue.tone_at(at(millis)).pitch()),
        [Pitch::A4, Pitch::G4, Pitch::G4]
    );
}
