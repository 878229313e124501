use super::{
    model::{FlashModel, Tear},
    *,
};
use std::{vec, vec::Vec};

const GAME: u32 = 7;
const OTHER_GAME: u32 = 8;

fn write(flash: &mut FlashModel, key: u32, value: &[u8]) {
    Store::mount(flash).write(flash, key, value);
}

fn read(flash: &FlashModel, key: u32) -> Option<Vec<u8>> {
    Store::mount(flash).read(flash, key).map(<[u8]>::to_vec)
}

/// Cuts the power after each byte that `action` changes in turn, and hands over what is left.
fn cut_everywhere(
    flash: &FlashModel,
    action: impl Fn(&mut Store, &mut FlashModel),
    mut check: impl FnMut(FlashModel),
) {
    let index = Store::mount(flash);
    for tear in [Tear::Forwards, Tear::Backwards, Tear::Scattered] {
        for bytes in 0.. {
            let mut flash = flash.clone();
            flash.cut = Some((bytes, tear));
            action(&mut index.clone(), &mut flash);
            if !flash.has_lost_power() {
                break;
            }
            flash.cut = None;
            check(flash);
        }
    }
}

/// Sweeps one save, and returns how many cuts left the old value and how many the new.
fn sweep_save(flash: &FlashModel, new: &[u8]) -> [usize; 2] {
    let outcomes = [read(flash, GAME), Some(new.to_vec())];
    let mut counts = [0; 2];
    let save = |store: &mut Store, flash: &mut FlashModel| store.write(flash, GAME, new);
    cut_everywhere(flash, save, |mut flash| {
        let mut store = Store::mount(&flash);
        let value = store.read(&flash, GAME).map(<[u8]>::to_vec);
        let outcome = outcomes.iter().position(|allowed| *allowed == value);
        counts[outcome.expect("neither the old value nor the new")] += 1;
        assert_eq!(store.read(&flash, OTHER_GAME), Some(&b"other"[..]));
        store.write(&mut flash, GAME, b"next");
        assert_eq!(read(&flash, GAME).unwrap(), b"next");
    });
    counts
}

fn flash_with_another_game() -> FlashModel {
    let mut flash = FlashModel::new(3);
    write(&mut flash, OTHER_GAME, b"other");
    flash
}

#[test]
fn a_cut_during_the_first_save_or_an_append_leaves_the_old_value_or_the_new() {
    let mut flash = flash_with_another_game();
    for length in [4, 300, 0, MAX_RECORD_BYTES] {
        let value = vec![length as u8 ^ 0x3c; length];
        let [old, new] = sweep_save(&flash, &value);
        assert!(old > 0 && new > 0, "{old} old and {new} new");
        write(&mut flash, GAME, &value);
    }
}

#[test]
fn a_cut_during_a_save_that_must_erase_leaves_the_old_value_or_the_new() {
    let mut flash = flash_with_another_game();
    for fill in 0..6 {
        write(&mut flash, GAME, &[fill; MAX_RECORD_BYTES]);
    }
    let [old, new] = sweep_save(&flash, &[6; MAX_RECORD_BYTES]);
    assert!(old > 3 * SECTOR_BYTES && new > 0, "{old} old and {new} new");
}

#[test]
fn a_cut_while_erasing_in_advance_loses_nothing() {
    let mut flash = flash_with_another_game();
    for fill in 0..4 {
        write(&mut flash, GAME, &[fill; MAX_RECORD_BYTES]);
    }
    let mut cuts = 0;
    let prepare = |store: &mut Store, flash: &mut FlashModel| store.prepare(flash, GAME);
    cut_everywhere(&flash, prepare, |flash| {
        assert_eq!(read(&flash, GAME).unwrap(), [3; MAX_RECORD_BYTES]);
        cuts += 1;
    });
    assert!(cuts > 3 * SECTOR_BYTES);
}

#[test]
fn saves_after_preparing_erase_nothing() {
    let mut flash = FlashModel::new(32);
    flash.bytes.fill(0);
    Store::mount(&flash).prepare(&mut flash, GAME);
    let erases = flash.erases.clone();
    for fill in 0..24 {
        write(&mut flash, GAME, &[fill; MAX_RECORD_BYTES]);
    }
    assert_eq!(flash.erases, erases);
    assert_eq!(read(&flash, GAME).unwrap(), [23; MAX_RECORD_BYTES]);
}

#[test]
fn an_unchanged_value_is_not_written_again() {
    let mut flash = flash_with_another_game();
    let before = flash.bytes.clone();
    write(&mut flash, OTHER_GAME, b"other");
    assert_eq!(flash.bytes, before);
}

#[test]
fn a_worn_sector_is_passed_over() {
    let mut flash = FlashModel::new(4);
    flash.worn_sector = Some(1);
    write(&mut flash, GAME, b"kept");
    assert_eq!(read(&flash, GAME).unwrap(), b"kept");
}

#[test]
fn thirty_games_keep_their_saves_and_beyond_that_the_oldest_gives_way() {
    let mut flash = FlashModel::new(32);
    write(&mut flash, PANEL_KEY, b"panel");
    for game in 1..=30 {
        write(&mut flash, game, &[game as u8]);
    }
    for fill in 0..20 {
        write(&mut flash, 30, &[fill; MAX_RECORD_BYTES]);
    }
    assert!((1..30).all(|game| read(&flash, game) == Some(vec![game as u8])));

    write(&mut flash, 31, b"fits");
    write(&mut flash, 32, b"crowds");
    assert_eq!(read(&flash, 1), None);
    assert_eq!(read(&flash, 2).unwrap(), [2]);
    assert_eq!(read(&flash, 32).unwrap(), b"crowds");
    assert_eq!(read(&flash, PANEL_KEY).unwrap(), b"panel");
}

#[test]
fn a_board_without_flash_keeps_nothing() {
    struct NoFlash;
    impl Flash for NoFlash {}
    let mut store = Store::mount(&NoFlash);
    store.prepare(&mut NoFlash, GAME);
    store.write(&mut NoFlash, GAME, b"lost");
    assert_eq!(store.read(&NoFlash, GAME), None);
}

#[test]
fn the_layout_in_flash_stays_as_released() {
    let mut flash = FlashModel::new(3);
    write(&mut flash, GAME, b"hi");
    let after_checksum = [7, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, b'h', b'i'];
    let entry = &flash.bytes[SECTOR_BYTES..];
    assert_eq!(entry[..4], checksum(&after_checksum).to_le_bytes());
    assert_eq!(entry[4..18], after_checksum);
}
