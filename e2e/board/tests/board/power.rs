use n3310_core::graphics::{Text, fonts};
use n3310_core::input::Key;
use n3310_emulator::{Stop, Supply};

use crate::orders::Order;
use crate::rig::{BUZZER, GP16, MOTOR, ON_BATTERY, ON_USB, Rig, millis, picture, probe_screen};
use crate::saves::{saved_number, stage_save};

const KEY_HELD: Supply = Supply {
    power_key: true,
    ..ON_BATTERY
};

/// Switches on as a person would: with the power key, held for a while.
fn switched_on(held_millis: u64) -> Rig {
    let mut rig = Rig::unpowered_probe();
    rig.supply(KEY_HELD);
    rig.power_on().unwrap();
    rig.wait(held_millis);
    rig.supply(ON_BATTERY);
    rig.wait(500);
    rig
}

fn assert_off_with_save(rig: &mut Rig, number: u32) {
    assert!(!rig.lcd.is_on() && !rig.is_high(BUZZER) && !rig.is_high(MOTOR) && !rig.is_high(GP16));
    rig.supply(ON_USB);
    assert_eq!(saved_number(&rig.boot()), Some(number));
}

#[test]
fn the_latch_rises_at_once_and_holds_however_long_the_first_press_is() {
    for held_millis in [1, 4000] {
        let rig = switched_on(held_millis);
        assert!(rig.edges(GP16).len() == 1 && rig.lcd.picture() == probe_screen());
    }
}

#[test]
fn a_short_press_does_nothing_and_a_long_one_saves_and_switches_off() {
    let mut rig = switched_on(100);
    rig.supply(KEY_HELD);
    rig.wait(1000);
    rig.supply(ON_BATTERY);
    rig.wait(500);
    rig.order(Order::Vibrate, 60_000);
    stage_save(&mut rig, 5);
    rig.order(Order::Drone, 255);
    rig.supply(KEY_HELD);
    rig.wait(1700);
    rig.supply(ON_BATTERY);
    assert_eq!(rig.run_for(millis(1)), Stop::Off);
    assert_off_with_save(&mut rig, 5);
}

#[test]
fn a_flat_battery_says_so_saves_and_switches_off() {
    let mut rig = switched_on(100);
    rig.supply(Supply {
        battery_millivolts: 3150,
        ..ON_BATTERY
    });
    rig.wait(5000);
    stage_save(&mut rig, 6);
    rig.wait(3500);
    let notice =
        picture(|canvas| canvas.text(Text::new("Battery empty").font(&fonts::SMALL), (2, 2)));
    assert_eq!(rig.lcd.picture(), notice);
    assert_eq!(rig.run_for(millis(2000)), Stop::Off);
    assert_off_with_save(&mut rig, 6);
}

#[test]
fn quitting_saves_and_switches_off() {
    let mut rig = switched_on(100);
    stage_save(&mut rig, 7);
    rig.order(Order::Quit, 0);
    assert_eq!(rig.run_for(millis(100)), Stop::Off);
    assert_off_with_save(&mut rig, 7);
}

#[test]
fn off_but_on_usb_it_stays_dark_until_the_power_key_or_five() {
    let mut rig = Rig::probe_game();
    let wakes: [fn(&mut Rig); 2] = [
        |rig| {
            rig.supply(Supply {
                power_key: true,
                ..ON_USB
            })
        },
        |rig| rig.set_key(Key::Five, true),
    ];
    for wake in wakes {
        rig.order(Order::Quit, 0);
        rig.wait(5000);
        assert!(!rig.lcd.is_on() && rig.watchdog_resets.is_empty());
        wake(&mut rig);
        rig.await_game();
        assert_eq!(rig.lcd.picture(), probe_screen());
        rig.supply(ON_USB);
    }
}

#[test]
fn hash_held_at_power_on_enters_the_boot_loader() {
    let mut rig = Rig::unpowered_probe();
    rig.set_key(Key::Hash, true);
    rig.power_on().unwrap();
    assert_eq!(rig.run_for(millis(100)), Stop::BootLoader);
}
