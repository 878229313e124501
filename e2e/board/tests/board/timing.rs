use std::time::Duration;

use crate::orders::Order;
use crate::rig::{Rig, millis};

/// The time from each of the next frames' starts to the one after.
fn intervals(rig: &mut Rig, count: usize) -> Vec<Duration> {
    let next_interval = |_| {
        let start = rig.now();
        rig.next_input();
        rig.now() - start
    };
    (0..count).map(next_interval).collect()
}

#[test]
fn sixty_fps_is_sixty_over_a_minute_in_which_the_timer_wraps() {
    let mut rig = Rig::unpowered_probe();
    rig.timer_start_micros = u32::MAX - 20_000_000;
    rig.boot();
    rig.order(Order::Save, 1);
    rig.order(Order::Drone, 255);
    let frames = intervals(&mut rig, 3600);
    let seconds = frames.iter().sum::<Duration>().as_secs_f64();
    println!("3,600 frames took {seconds:.6} s");
    assert!((seconds / 60.0 - 1.0).abs() < 0.001);
    assert!(
        frames
            .iter()
            .all(|frame| (millis(16)..millis(17)).contains(frame))
    );
}

#[test]
fn the_frame_rate_changes_from_the_next_frame() {
    let mut rig = Rig::probe_game();
    rig.order(Order::Fps, 10);
    let frames: Vec<u128> = intervals(&mut rig, 3)
        .iter()
        .map(|frame| (frame.as_micros() + 500) / 1000)
        .collect();
    assert_eq!(frames, [17, 100, 100]);
}

#[test]
fn a_slow_frame_does_not_make_later_ones_race() {
    let mut rig = Rig::probe_game();
    rig.order(Order::Dawdle, 70);
    let start = rig.now();
    rig.order(Order::Dawdle, 0);
    assert!(rig.now() - start > millis(50));
    let frames = intervals(&mut rig, 10);
    assert!(
        frames
            .iter()
            .all(|frame| (millis(16)..millis(17)).contains(frame)),
        "{frames:?}"
    );
}
