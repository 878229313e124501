use n3310_core::runtime::{GameId, MAX_RECORD_BYTES, RecordError, SaveData, Start};
use n3310_core::saved;

use crate::rig::Rig;

saved! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Pace { Slow, Fast }

    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Progress {
        best: u16,
        pace: Pace,
        times: [Option<i8>; 2],
        options: (bool, u8),
    }
}

const PROGRESS: Progress = Progress {
    best: 0x1234,
    pace: Pace::Fast,
    times: [None, Some(-1)],
    options: (true, 9),
};
const PROGRESS_BYTES: [u8; 9] = [0x34, 0x12, 1, 0, 0, 1, 0xFF, 1, 9];

/// The rig's own save version is 2.
fn rig_with_save(version: u16, bytes: &[u8]) -> Rig {
    Rig::starting(&Start {
        seed: 0,
        save: SaveData::new(version, bytes).unwrap(),
    })
}

#[test]
fn a_value_is_saved_as_its_fields_in_order_and_comes_back() {
    let mut rig = Rig::new();
    assert_eq!(rig.frame(|phone| phone.load::<Progress>()), None);
    rig.frame(|phone| phone.save(&PROGRESS));
    assert_eq!(rig.runner.save_data().bytes(), PROGRESS_BYTES);
    assert_eq!(
        rig_with_save(2, &PROGRESS_BYTES).frame(|phone| phone.load()),
        Some(PROGRESS)
    );
}

#[test]
fn only_a_change_asks_the_platform_to_store() {
    let mut rig = Rig::new();
    let revisions = [0, 0, 7, 7].map(|score: u32| {
        rig.frame(move |phone| phone.save(&score));
        rig.output().save_revision
    });
    assert_eq!(revisions, [1, 1, 2, 2]);
}

#[test]
fn fields_that_an_older_save_lacks_read_as_zero() {
    let loaded = rig_with_save(2, &[7, 0]).frame(|phone| phone.load());
    assert_eq!(
        loaded,
        Some(Progress {
            best: 7,
            pace: Pace::Slow,
            times: [None; 2],
            options: (false, 0)
        })
    );
}

#[test]
fn fields_that_a_later_build_added_are_kept() {
    let mut rig = rig_with_save(2, &[1, 2, 3]);
    rig.frame(|phone| phone.save(&9_u8));
    assert_eq!(rig.runner.save_data().bytes(), [9, 2, 3]);
}

#[test]
fn an_older_version_is_read_only_when_asked_for() {
    let mut rig = rig_with_save(1, &[5, 6, 7]);
    assert_eq!(
        rig.frame(|phone| (phone.load::<u8>(), phone.load_version::<u8>(1))),
        (None, Some(5))
    );
    rig.frame(|phone| phone.save(&5_u16));
    assert_eq!(*rig.runner.save_data(), SaveData::new(2, &[5, 0]).unwrap());
    assert_eq!(rig.output().save_revision, 1);
}

#[test]
fn a_save_that_this_build_cannot_read_is_kept_until_erased() {
    let (newer_version, unknown_pace) = (rig_with_save(3, &[0]), rig_with_save(2, &[2]));
    for mut rig in [newer_version, unknown_pace] {
        assert_eq!(rig.frame(|phone| phone.load::<Pace>()), None);
        rig.frame(|phone| phone.save(&Pace::Fast));
        assert_eq!(rig.frame(|phone| phone.load()), Some(Pace::Fast));
        assert_eq!(rig.output().save_revision, 0);

        rig.frame(|phone| phone.erase_save());
        assert!(rig.runner.save_data().is_empty());
        assert_eq!(rig.output().save_revision, 1);
    }
}

const GAME: GameId = GameId::new("Snake");
/// Format 1, with the checksum and the hash worked out apart from the engine.
const RECORD: [u8; 22] = *include_bytes!("../released/format-1.sav");

#[test]
fn a_format_1_record_is_written_and_read_byte_for_byte() {
    let data = SaveData::new(1, &[42, 0]).unwrap();
    assert_eq!(data.encode(GAME, &mut [0; MAX_RECORD_BYTES]), RECORD);
    assert_eq!(SaveData::decode(GAME, &RECORD), Ok(data));
}

#[test]
fn the_largest_save_fits_a_record() {
    let data = SaveData::new(1, &[0xA5; 1024]).unwrap();
    assert_eq!(
        SaveData::decode(GAME, data.encode(GAME, &mut [0; MAX_RECORD_BYTES])),
        Ok(data)
    );
    assert_eq!(SaveData::new(1, &[0; 1025]), None);
}

#[test]
fn every_cut_and_every_flipped_bit_is_noticed() {
    for length in 0..RECORD.len() {
        assert_eq!(
            SaveData::decode(GAME, &RECORD[..length]),
            Err(RecordError::Damaged)
        );
    }
    for bit in 0..RECORD.len() * 8 {
        let mut record = RECORD;
        record[bit / 8] ^= 1 << (bit % 8);
        assert!(SaveData::decode(GAME, &record).is_err(), "bit {bit}");
    }
}

#[test]
fn other_games_and_newer_formats_are_told_from_damage() {
    assert_eq!(
        SaveData::decode(GameId::new("Hop"), &RECORD),
        Err(RecordError::OtherGame)
    );
    assert_eq!(
        SaveData::decode(GAME, b"n3s\x02"),
        Err(RecordError::NewerFormat)
    );
}
