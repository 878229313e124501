use n3310_core::input::Key;
use n3310_emulator::{Stop, Supply};

use crate::builds::PROBE;
use crate::orders::Order;
use crate::rig::{BUZZER, MOTOR, ON_BATTERY, ON_USB, Rig, crash_screen, millis, probe_screen};
use crate::saves::{saved_number, stage_save};

const UNMAPPED: u32 = 0x3000_0000;

/// Provokes a fault with the buzzer and the motor running, and a save that is only in RAM.
fn provoke(fault: Order, number: u32) -> Rig {
    let mut rig = Rig::probe_game();
    stage_save(&mut rig, 9);
    rig.order(Order::Drone, 255);
    rig.order(Order::Vibrate, 60_000);
    rig.wait(50);
    assert!(rig.is_high(MOTOR) && !rig.has_rested(BUZZER, 5));
    rig.order(fault, number);
    rig
}

/// The phone is silent and still, keeps showing the cause, sleeps, and can be switched off.
fn assert_stopped(mut rig: Rig, cause: &str) {
    rig.wait(100);
    assert!(rig.has_rested(BUZZER, 95) && rig.has_rested(MOTOR, 95));
    assert_eq!(rig.lcd.picture(), crash_screen(cause));
    let cycles = rig.chip.cycles();
    rig.wait(5000);
    assert!(rig.chip.cycles() - cycles < 5 * 125_000_000 / 50);
    assert_eq!(rig.lcd.picture(), crash_screen(cause));
    assert!(rig.watchdog_resets.is_empty());

    rig.supply(Supply {
        power_key: true,
        ..ON_BATTERY
    });
    rig.wait(1700);
    rig.supply(ON_BATTERY);
    assert_eq!(rig.run_for(millis(1)), Stop::Off);
    rig.supply(ON_USB);
    assert_eq!(saved_number(&rig.boot()), Some(9));
}

#[test]
fn a_panic_shows_its_message() {
    assert_stopped(
        provoke(Order::Panic, 7),
        "index out of bounds: the len is 3 but the index is 7",
    );
}

#[test]
fn a_games_error_shows_its_message() {
    assert_stopped(provoke(Order::Error, 0), "no such level");
}

#[test]
fn a_hard_fault_shows_where_it_happened() {
    let mut rig = provoke(Order::HardFault, UNMAPPED);
    rig.run_to("n3310_firmware::system::cortex::report_fault");
    let [address, _] = rig.chip.arguments();
    let instruction = rig.chip.read_memory(address, 2).unwrap();
    assert!(
        PROBE.image.function_at(address).is_some() && instruction[1] >> 3 == 0b01100,
        "not a store"
    );
    assert_stopped(rig, &format!("hard fault at {address:#x}"));
}

#[test]
fn a_stack_overflow_says_so() {
    assert_stopped(provoke(Order::StackOverflow, u32::MAX), "stack overflow");
}

fn assert_watchdog_restarts(rig: &mut Rig) {
    rig.wait(4200);
    assert_eq!(rig.watchdog_resets.len(), 1);
    assert!(!rig.is_high(BUZZER) && !rig.is_high(MOTOR));
    assert_eq!(
        rig.lcd.picture(),
        crash_screen("the game hung: reset by the watchdog. Press a key")
    );
    rig.tap(Key::One);
    assert_eq!(rig.lcd.picture(), probe_screen());
}

#[test]
fn a_hung_game_falls_silent_says_so_keeps_its_save_and_trips_the_watchdog() {
    let mut rig = provoke(Order::Hang, 0);
    rig.wait(2100);
    assert!(rig.has_rested(BUZZER, 2000) && rig.has_rested(MOTOR, 50));
    assert_eq!(
        rig.lcd.picture(),
        crash_screen("the game hung: no frame for 2 s")
    );
    assert_watchdog_restarts(&mut rig);
    assert_eq!(saved_number(&rig.boot()), Some(9));
}

#[test]
fn a_game_that_hangs_with_interrupts_off_trips_the_watchdog_too() {
    assert_watchdog_restarts(&mut provoke(Order::HangWithInterruptsOff, 0));
}

#[test]
fn on_battery_the_watchdog_switches_the_phone_off() {
    let mut rig = provoke(Order::Hang, 0);
    rig.supply(ON_BATTERY);
    assert_eq!(rig.run_for(millis(7000)), Stop::Off);
}
