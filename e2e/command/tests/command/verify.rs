use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::{env, path::PathBuf};

use crate::desk::{Desk, TWO_FACED, checkout, fails, succeeds};

#[test]
fn a_whole_game_of_snake_is_the_same_on_all_three_platforms_and_both_boards() {
    let (desk, snake) = (Desk::new(), checkout().join("games/snake"));
    for board in ["pico-v1", "pico"] {
        let replay = snake.join("replays/whole-game.replay");
        let report = succeeds(
            desk.n3310("verify")
                .arg(&snake)
                .arg("--replay")
                .arg(replay)
                .args(["--board", board]),
        );
        assert!(report.contains("agree on all 2125 frames"), "{report}");
    }
}

#[test]
fn floats_saves_the_battery_and_quitting_are_the_same_too() {
    let desk = Desk::new();
    let lines =
        "seed 18446744073709551615\nsave 1 09000000\n3 6\n4 battery 3700\n6 5\n80 7\nend 100";
    assert!(
        succeeds(desk.replaying("verify", TWO_FACED, lines)).contains("agree on all 81 frames")
    );
    assert!(
        succeeds(
            desk.replaying("profile", TWO_FACED, lines)
                .args(["--board", "pico-v1", "--json"])
        )
        .contains("cycles_worst")
    );
}

#[test]
fn one_altered_pixel_or_tone_fails_at_its_frame() {
    let desk = Desk::new();
    let verify = |key| desk.replaying("verify", TWO_FACED, &format!("17 {key}\n18 -\nend 30"));
    fails(
        verify(1),
        &["frame 17 differs between native and wasm", "....X\n"],
    );
    fails(
        verify(2),
        &["frame 17 differs between native and firmware", "....X\n"],
    );
    fails(
        verify(3),
        &[
            "frame 17 differs between native and firmware",
            "silence from 21000 µs",
        ],
    );
}

#[test]
fn a_panic_fails_with_its_message_and_frame() {
    fails(
        Desk::new().replaying("verify", TWO_FACED, "9 4\nend 30"),
        &["as asked", "frame 9"],
    );
}

#[test]
fn a_missing_node_is_named() {
    let desk = Desk::new();
    let programs = desk.shell.create_dir("programs").unwrap();
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
    for entry in folders
        .iter()
        .filter_map(|folder| fs::read_dir(folder).ok())
        .flatten()
    {
        let program = entry.unwrap().path();
        let link = programs.join(program.file_name().unwrap());
        if !program.ends_with("node") && !link.is_symlink() {
            symlink(program, link).unwrap();
        }
    }
    fails(
        desk.n3310("verify").arg(TWO_FACED).env("PATH", programs),
        &["Node.js"],
    );
}

#[test]
fn a_missing_target_is_named_with_the_command_that_installs_it() {
    let desk = Desk::new();
    let rustc = desk.path("rustc-without-targets");
    desk.shell
        .write_file(
            &rustc,
            "#!/bin/sh\nexec rustc --sysroot /nonexistent \"$@\"\n",
        )
        .unwrap();
    fs::set_permissions(&rustc, Permissions::from_mode(0o755)).unwrap();
    let build = |flags: &[&str]| {
        desk.n3310("build")
            .arg(TWO_FACED)
            .args(flags)
            .env("RUSTC", &rustc)
    };
    fails(
        build(&["--web"]),
        &["rustup target add wasm32-unknown-unknown"],
    );
    fails(
        build(&["--board", "pico"]),
        &["rustup target add thumbv6m-none-eabi"],
    );
}
