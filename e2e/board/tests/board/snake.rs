//! Snake, played on the matrix.

use n3310_core::input::Key;
use n3310_emulator::Wiring;

use crate::builds::{SNAKE, SNAKE_FOLDER, n3310, succeed};
use crate::rig::{BUZZER, Rig};
use crate::scope::cycles;

/// The row in which the snake starts, and its first apple lies.
const FIRST_ROW: i32 = 4;

fn start_round() -> Rig {
    let mut rig = Rig::new(&SNAKE.image, Wiring::PICO_V1);
    rig.boot();
    rig.tap(Key::Five);
    rig
}

/// The rows of the field that have something in them.
fn occupied_rows(rig: &Rig) -> Vec<i32> {
    let picture = rig.lcd.picture();
    (0..9)
        .filter(|row| (0..20).any(|column| picture.is_ink(3 + 4 * column, 11 + 4 * row)))
        .collect()
}

#[test]
fn five_starts_it_with_a_c6_and_two_turns_it_upwards() {
    let mut rig = start_round();
    assert!(cycles(rig.edges(BUZZER))[0].cents_from(1046.50) < 2.0);
    rig.wait(1000);
    assert_eq!(occupied_rows(&rig), [FIRST_ROW]);
    rig.tap(Key::Two);
    rig.wait(350);
    assert_eq!(occupied_rows(&rig), [1, 2, 3, FIRST_ROW]);
}

#[test]
fn the_best_score_outlasts_a_power_cut() {
    let mut rig = start_round();
    rig.wait(2600);
    rig.cut_power().unwrap();
    assert_eq!(rig.boot().save.bytes(), 5_u32.to_le_bytes());
}

#[test]
fn a_whole_game_meets_its_flash_ram_and_cycle_targets() {
    let replay = format!("{SNAKE_FOLDER}/replays/whole-game.replay");
    let report = succeed(&mut n3310(&format!(
        "profile {SNAKE_FOLDER} --board pico-v1 --replay {replay} --json"
    )));
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    let figure = |path: &str| {
        report
            .pointer(path)
            .and_then(serde_json::Value::as_u64)
            .unwrap()
    };
    for (path, target) in [
        ("/flash_bytes", 24 * 1024),
        ("/ram_bytes", 4 * 1024),
        ("/cycles_mean", 20_000),
    ] {
        // The slack is for other versions of the compiler.
        assert!(figure(path) <= target + target / 20, "{path}: {report:#}");
    }

    let parts =
        |column| ["update", "draw", "drivers"].map(|part| figure(&format!("/{part}/{column}")));
    assert!(parts("mean").iter().all(|&cycles| cycles > 0) && figure("/stack_bytes") > 0);
    assert_eq!(
        parts("in_worst_frame").iter().sum::<u64>(),
        figure("/cycles_worst")
    );
    assert!(
        figure("/cycles_worst") > figure("/cycles_mean")
            && figure("/worst_frame") < figure("/frames")
    );
}
