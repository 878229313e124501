use crate::orders::{Order, RHYTHM, SCALE_NOTE_MILLIS};
use crate::rig::{BUZZER, Rig};
use crate::scope::{cycles, largest, last_cycle};

#[test]
fn every_note_is_within_two_cents_at_half_duty_and_the_pin_then_rests_low() {
    let mut rig = Rig::probe_game();
    assert_eq!(rig.edges(BUZZER), []);
    rig.order(Order::Scale, 0);
    rig.wait(108 * u64::from(SCALE_NOTE_MILLIS) + 200);
    assert!(rig.has_rested(BUZZER, 180));

    let (all, length) = (
        cycles(rig.edges(BUZZER)),
        f64::from(SCALE_NOTE_MILLIS) / 1000.0,
    );
    let (mut worst_cents, mut worst_duty) = (0.0_f64, 0.0_f64);
    for index in 0..108 {
        let hz = 440.0 * 2_f64.powf(f64::from(index - 57) / 12.0);
        let start = all[0].start + f64::from(index) * length;
        let inside = || {
            all.iter()
                .filter(|cycle| cycle.start > start + 0.0005 && cycle.end < start + length - 0.0005)
        };
        worst_cents = worst_cents.max(largest(inside().map(|cycle| cycle.cents_from(hz))));
        worst_duty = worst_duty.max(largest(inside().map(|cycle| (cycle.duty - 0.5).abs())));
    }
    println!(
        "worst: {worst_cents:.2} cents, and {:.3}% from half duty",
        worst_duty * 100.0
    );
    assert!(worst_cents < 2.0 && worst_duty < 0.001);
}

#[test]
fn amplitude_sets_the_duty() {
    let mut rig = Rig::probe_game();
    for amplitude in [1, 64, 128, 255] {
        rig.order(Order::Drone, amplitude);
        rig.wait(50);
        let duty = last_cycle(rig.edges(BUZZER)).duty;
        assert!(
            (duty - f64::from(amplitude) / 510.0).abs() < 0.0001,
            "{amplitude}: {duty}"
        );
    }
}

/// The worst distance, in milliseconds, of a note's first or last edge from where it belongs.
fn worst_boundary_error(rig: &mut Rig, seconds: u32) -> f64 {
    rig.order(Order::Rhythm, 0);
    rig.wait(u64::from(seconds) * 1000 + 200);
    let all = cycles(rig.edges(BUZZER));
    let (mut start, mut errors) = (all[0].start, Vec::new());
    for &(hz, millis) in RHYTHM.iter().cycle() {
        let end = start + f64::from(millis) / 1000.0;
        if hz > 0 {
            let near = all.partition_point(|cycle| cycle.start < start - 0.003);
            let near = all[near..]
                .iter()
                .take_while(|cycle| cycle.end < end + 0.003);
            let note: Vec<_> = near
                .filter(|cycle| cycle.cents_from(hz.into()) < 2.0)
                .collect();
            errors.extend([note[0].start - start, note[note.len() - 1].end - end]);
        }
        start = end;
        if start > all[0].start + f64::from(seconds) {
            break;
        }
    }
    1000.0 * largest(errors.into_iter().map(f64::abs))
}

#[test]
fn note_boundaries_are_within_half_a_millisecond_at_15_and_60_fps() {
    for fps in [15, 60] {
        let mut rig = Rig::probe_game();
        rig.order(Order::Fps, fps);
        rig.order(Order::Animate, 0);
        let error = worst_boundary_error(&mut rig, 5);
        println!("{fps} fps: {error:.3} ms");
        assert!(error < 0.5);
    }
}

#[test]
fn notes_keep_their_time_during_a_long_update() {
    let mut rig = Rig::probe_game();
    rig.order(Order::Fps, 15);
    rig.order(Order::Dawdle, 6);
    assert!(worst_boundary_error(&mut rig, 1) < 0.5);
}

#[test]
fn a_slide_rises_with_no_broken_cycle() {
    let mut rig = Rig::probe_game();
    rig.order(Order::Slide, 0);
    rig.wait(600);
    let all = cycles(rig.edges(BUZZER));
    assert!(all[0].cents_from(200.0) < 30.0 && all[all.len() - 1].cents_from(400.0) < 30.0);
    assert!(
        largest(
            all.array_windows()
                .map(|[one, next]| next.cents_from(one.hz()))
        ) < 30.0
    );
}
