use n3310_core::input::Key;
use n3310_emulator::Wiring;

use crate::builds::PROBE;
use crate::orders::Order;
use crate::rig::{BUZZER, Rig, probe_screen};
use crate::scope::last_cycle;

#[test]
fn a_still_picture_sends_nothing_between_refreshes() {
    let mut rig = Rig::probe_game();
    assert_eq!(rig.lcd.picture(), probe_screen());
    let before = rig.lcd.bytes_received();
    rig.frames(100);
    assert_eq!(rig.lcd.bytes_received(), before);
}

#[test]
fn the_processor_sleeps_while_a_picture_goes_out() {
    let mut rig = Rig::probe_game();
    rig.order(Order::Animate, 0);
    rig.frames(2);
    rig.run_to("n3310_after_draw");
    let (start, cycles, bytes) = (rig.now(), rig.chip.cycles(), rig.lcd.bytes_received());
    rig.frames(1);
    assert!(rig.lcd.bytes_received() - bytes > 350);
    let awake = (rig.chip.cycles() - cycles) as f64 / 125e6;
    assert!(
        awake < 0.1 * (rig.now() - start).as_secs_f64(),
        "awake for {awake} s"
    );
}

#[test]
fn a_glitch_heals_within_two_seconds() {
    let mut rig = Rig::probe_game();
    rig.lcd.glitch();
    assert_ne!(rig.lcd.picture(), probe_screen());
    rig.frames(120);
    assert_eq!(rig.lcd.picture(), probe_screen());
}

fn enter_contrast_screen(rig: &mut Rig) {
    rig.set_key(Key::Star, true);
    rig.power_on().unwrap();
    rig.wait(300);
    rig.set_key(Key::Star, false);
    rig.wait(50);
}

fn keep_settings(rig: &mut Rig) {
    rig.set_key(Key::Five, true);
    rig.wait(50);
    rig.set_key(Key::Five, false);
    rig.await_game();
}

#[test]
fn contrast_is_set_by_ear_from_a_key_held_at_power_on_and_kept() {
    let mut rig = Rig::unpowered_probe();
    enter_contrast_screen(&mut rig);
    assert_eq!(rig.lcd.contrast(), 63);
    let mut pitches = Vec::new();
    for key in [Key::Two, Key::Two, Key::Two, Key::Eight] {
        rig.tap(key);
        pitches.push(last_cycle(rig.edges(BUZZER)).hz());
    }
    assert!(pitches[0] < pitches[1] && pitches[1] < pitches[2] && pitches[3] < pitches[2]);
    keep_settings(&mut rig);
    assert_eq!(
        (rig.lcd.contrast(), rig.lcd.picture()),
        (65, probe_screen())
    );
    rig.boot();
    assert_eq!(rig.lcd.contrast(), 65);
}

#[test]
fn a_held_key_takes_the_contrast_to_its_safe_limit_and_no_further() {
    let mut rig = Rig::unpowered_probe();
    enter_contrast_screen(&mut rig);
    rig.set_key(Key::Two, true);
    rig.wait(6000);
    assert_eq!(rig.lcd.contrast(), 88);
}

#[test]
fn a_clone_shows_the_picture_in_place_once_its_profile_is_chosen() {
    let mut rig = Rig::new(
        &PROBE.image,
        Wiring {
            lcd_is_clone: true,
            ..Wiring::PICO_V1
        },
    );
    rig.boot();
    assert_ne!(rig.lcd.picture(), probe_screen());
    enter_contrast_screen(&mut rig);
    rig.tap(Key::Hash);
    keep_settings(&mut rig);
    rig.boot();
    assert_eq!(rig.lcd.picture(), probe_screen());
}
