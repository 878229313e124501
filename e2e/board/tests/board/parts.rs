//! What a game reaches through `Phone`, at the pins.

use n3310_core::input::Key;
use n3310_core::phone::Battery;
use n3310_emulator::{Supply, Wiring};

use crate::builds::PROBE_WITH_USB_LOG;
use crate::orders::Order;
use crate::rig::{BLUE, GP16, GREEN, MOTOR, ON_USB, RED, Rig, millis, probe_screen};
use crate::scope::last_cycle;

fn on_breadboard() -> Rig {
    let mut rig = Rig::new(&PROBE_WITH_USB_LOG.image, Wiring::PICO);
    rig.boot();
    rig
}

#[test]
fn a_coloured_backlight_is_dimmed_at_a_kilohertz() {
    let mut rig = Rig::probe_game();
    [RED, GREEN, BLUE]
        .into_iter()
        .for_each(|pin| rig.probe(pin).unwrap());
    rig.order(Order::Backlight, 0x33_cc_ff);
    rig.wait(20);
    let (red, green) = (last_cycle(rig.edges(RED)), last_cycle(rig.edges(GREEN)));
    assert!((red.duty - 0.2).abs() < 0.002 && (green.duty - 0.8).abs() < 0.002);
    assert!((red.hz() - 1000.0).abs() < 10.0);
    assert!(rig.edges(BLUE).len() == 1 && rig.is_high(BLUE));
    rig.order(Order::Backlight, 0);
    rig.wait(20);
    assert!(
        [RED, GREEN, BLUE]
            .iter()
            .all(|&pin| rig.has_rested(pin, 15))
    );
}

#[test]
fn a_plain_backlight_follows_the_game_and_times_out_until_the_next_key() {
    let mut rig = on_breadboard();
    for (backlight, lit) in [(1, true), (0, false), (0x00_00_20, true)] {
        rig.order(Order::Backlight, backlight);
        rig.frames(1);
        assert_eq!(rig.is_high(GP16), lit);
    }
    rig.wait(29_000);
    assert!(rig.is_high(GP16));
    rig.wait(1100);
    assert!(!rig.is_high(GP16));
    rig.tap(Key::One);
    assert!(rig.is_high(GP16));
}

#[test]
fn the_motor_runs_for_as_long_as_asked() {
    let mut rig = Rig::probe_game();
    rig.order(Order::Vibrate, 90);
    rig.wait(200);
    let [on, off] = rig.edges(MOTOR) else {
        panic!("{:?}", rig.edges(MOTOR))
    };
    assert!((millis(90)..millis(107)).contains(&(off.time - on.time)));
}

#[test]
fn the_display_goes_off_and_comes_back() {
    let mut rig = Rig::probe_game();
    rig.order(Order::Display, 0);
    rig.frames(1);
    assert!(!rig.lcd.is_on());
    rig.order(Order::Display, 1);
    rig.frames(1);
    assert_eq!(rig.lcd.picture(), probe_screen());
}

#[test]
fn the_game_sees_the_battery_but_not_the_power_key() {
    let mut rig = Rig::probe_game();
    rig.wait(3100);
    for power_key in [true, false] {
        rig.supply(Supply {
            power_key,
            ..ON_USB
        });
        for _ in 0..30 {
            let battery = rig.next_input().battery;
            assert!(battery.millivolts().abs_diff(3900) <= 3 && battery.percent() == 63);
        }
    }
}

#[test]
fn a_board_with_no_battery_reads_as_full() {
    let mut rig = on_breadboard();
    rig.wait(3100);
    assert_eq!(rig.next_input().battery, Battery::FULL);
}

#[test]
fn the_seed_comes_from_hardware_noise() {
    let mut rig = Rig::unpowered_probe();
    let first = rig.boot().seed;
    rig.noise = 1;
    assert_ne!(rig.boot().seed, first);
}

#[test]
fn the_usb_log_has_the_games_lines_its_load_and_its_crash() {
    let mut rig = on_breadboard();
    rig.order(Order::Log, 3310);
    rig.wait(1500);
    let deepest = rig.chip.deepest_stack().unwrap();
    rig.order(Order::Panic, 7);
    rig.wait(200);
    let log = String::from_utf8(rig.serial.clone()).unwrap();
    let [line, figures, place, cause] = log.lines().collect::<Vec<_>>()[..] else {
        panic!("{log}")
    };
    assert_eq!(line, "the number is 3310");
    let words: Vec<&str> = figures.split(' ').collect();
    let [
        "load",
        mean,
        "mean,",
        _,
        "worst;",
        "stack",
        stack,
        "of",
        "147456",
        "bytes",
    ] = words[..]
    else {
        panic!("{log}")
    };
    assert!(
        (0.1..2.0).contains(&mean.trim_end_matches('%').parse::<f64>().unwrap()),
        "{log}"
    );
    assert!((2000..=deepest).contains(&stack.parse().unwrap()), "{log}");
    assert!(
        place.contains("main.rs:") && cause.ends_with("the index is 7"),
        "{log}"
    );
}
