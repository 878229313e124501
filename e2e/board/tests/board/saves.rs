//! The sweeps over every possible cut, and the erase budget, are unit tests of `n3310-firmware`.

use n3310_core::runtime::Start;
use n3310_emulator::FlashWrite;

use crate::builds::{PROBE, PROBE_WITH_USB_LOG, SNAKE};
use crate::orders::Order;
use crate::rig::{BUZZER, Rig, millis};

const SAVE_AREA: u32 = 0x101e_0000;

/// The number that the probe's save is filled with.
pub fn saved_number(start: &Start) -> Option<u32> {
    let (numbers, _) = start.save.bytes().as_chunks();
    let first = numbers.first()?;
    assert_eq!(numbers, [*first; 256]);
    Some(u32::from_le_bytes(*first))
}

/// Saves just after another write, so that the number is only in RAM for the next five seconds.
pub fn stage_save(rig: &mut Rig, number: u32) {
    rig.order(Order::Save, !number);
    rig.frames(3);
    let writes = rig.flash_writes.len();
    rig.order(Order::Save, number);
    rig.frames(3);
    assert!(writes > 0 && rig.flash_writes.len() == writes);
}

/// Saves, and runs until the first write to flash has begun.
fn begin_save(rig: &mut Rig, number: u32) -> FlashWrite {
    let before = rig.flash_writes.len();
    rig.order(Order::Save, number);
    let deadline = rig.now() + millis(8000);
    while rig.flash_writes.len() == before {
        assert!(rig.now() < deadline, "the save was never written");
        rig.wait(2);
    }
    rig.flash_writes[before]
}

#[test]
fn a_new_build_keeps_the_save_and_another_game_never_reads_it() {
    let mut rig = Rig::unpowered_probe();
    assert_eq!(saved_number(&rig.boot()), None);
    rig.order(Order::Save, 42);
    rig.wait(100);
    rig.flash(&SNAKE.image).unwrap();
    assert!(rig.boot().save.is_empty());
    rig.flash(&PROBE_WITH_USB_LOG.image).unwrap();
    assert_eq!(saved_number(&rig.boot()), Some(42));
}

#[test]
fn a_cut_in_a_page_or_in_an_erase_leaves_the_old_value() {
    let mut rig = Rig::probe_game();
    rig.order(Order::Save, 1);
    rig.wait(100);
    rig.boot();
    assert!(!begin_save(&mut rig, 2).is_erase);
    rig.wait(5);
    rig.cut_power().unwrap();
    assert_eq!(saved_number(&rig.boot()), Some(1));

    // The torn entry spoils its sector, and junk in the next makes the next save erase first.
    rig.chip
        .write_memory(SAVE_AREA + 2 * 4096, &[0; 4096])
        .unwrap();
    let erase = begin_save(&mut rig, 3);
    assert!(erase.is_erase && erase.duration == millis(400));
    rig.wait(200);
    rig.cut_power().unwrap();
    assert_eq!(saved_number(&rig.boot()), Some(1));

    rig.order(Order::Save, 4);
    rig.wait(100);
    assert_eq!(saved_number(&rig.boot()), Some(4));
}

#[test]
fn erasing_is_done_at_boot_and_outlasts_no_watchdog() {
    let mut rig = Rig::unpowered_probe();
    rig.chip
        .write_memory(SAVE_AREA, &vec![0; 128 * 1024])
        .unwrap();
    rig.boot();
    assert!(rig.flash_writes.len() == 8 && rig.watchdog_resets.is_empty());
    assert!(!begin_save(&mut rig, 1).is_erase);
    assert!(
        rig.flash_writes
            .iter()
            .all(|write| 0x1000_0000 + write.offset >= SAVE_AREA)
    );
    assert!(PROBE.sizes.flash_limit <= SAVE_AREA - 0x1000_0000);
}

#[test]
fn a_save_waits_for_silence_and_else_makes_its_own() {
    let mut rig = Rig::probe_game();
    rig.order(Order::Slide, 0);
    let write = begin_save(&mut rig, 1);
    let edges = rig.edges(BUZZER);
    assert!(edges[0].time + millis(499) < write.time && !rig.is_high(BUZZER));

    rig.order(Order::Drone, 255);
    let write = begin_save(&mut rig, 2);
    rig.wait(100);
    let before_its_end = rig
        .edges(BUZZER)
        .iter()
        .rfind(|edge| edge.time < write.time + write.duration);
    assert!(before_its_end.is_some_and(|edge| !edge.high && edge.time <= write.time));
    assert!(!rig.has_rested(BUZZER, 5), "the note goes on afterwards");
}
