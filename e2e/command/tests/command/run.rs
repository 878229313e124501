//! `n3310 run`, its `--watch`, and the debug keys.

use std::fs::File;
use std::path::Path;

use n3310_capture::Image;
use xshell::cmd;

use crate::desk::{Desk, TWO_FACED, fails, succeeds};
use crate::window::{Window, frames_in};

#[test]
fn an_edited_sprite_shows_at_the_same_moment_in_the_same_window() {
    let desk = Desk::new();
    desk.new_game("watched");
    let mut window = Window::open(&desk, desk.n3310("run").arg("--watch"));
    fails(desk.n3310("run").arg("--watch"), &["watched already"]);

    // The hero walks through the coin, and so the game saves.
    window.xdotool("windowmove --sync WINDOW 37 51 windowsize --sync WINDOW 300 240 keydown Right");
    window.eventually(|| desk.shell.read_dir(desk.path("saves/n3310")).ok());
    window.xdotool("keyup Right key F6");
    let place = |window: &Window| {
        let geometry = window.xdotool("getwindowgeometry WINDOW");
        geometry.split_once('\n').unwrap().1.to_owned()
    };
    let (replay, picture, old_place) = (window.replay(), window.screenshot(), place(&window));

    let source = desk.shell.read_file("src/lib.rs").unwrap();
    let broken = source.replace("self.score += 1", "self.scroe += 1");
    desk.shell.write_file("src/lib.rs", broken).unwrap();
    assert!(window.await_line("error[E0609]").contains("scroe"));
    assert_eq!(window.screenshot(), picture, "the old game should go on");

    desk.shell.write_file("src/lib.rs", source).unwrap();
    window.await_next();
    let solid = File::create(desk.path("solid.png")).unwrap();
    Image::from_fn(16, 8, |_, _| [0; 3])
        .write_png(solid)
        .unwrap();
    desk.shell
        .copy_file(desk.path("solid.png"), "assets/hero.png")
        .unwrap();
    window.await_next();

    window.await_frames(frames_in(&replay));
    assert_eq!((window.replay(), place(&window)), (replay, old_place));
    let edited = window.screenshot();
    let pixels = (0..48).flat_map(|y| (0..84).map(move |x| (x, y)));
    let changed: Vec<(u16, u16)> = pixels
        .filter(|&(x, y)| edited.pixel(4 * x, 4 * y) != picture.pixel(4 * x, 4 * y))
        .collect();
    let is_on_the_hero = |&(x, y): &(u16, u16)| x > 50 && (24..32).contains(&y);
    assert!(
        changed.len() > 8 && changed.iter().all(is_on_the_hero),
        "{changed:?}"
    );
    assert!(window.close(), "{}", window.log());
}

#[test]
fn the_debug_keys_move_through_time_and_a_crash_can_be_seen_again() {
    let desk = Desk::new();
    let run = desk.replaying("run", TWO_FACED, "seed 3\n20 4\nend 21");
    let mut window = Window::open(&desk, run.args(["--record", "kept.replay"]));

    let again = window.await_line("help: to see it again: ");
    let again = format!("{again} --headless");
    fails(cmd!(desk.shell, "sh -c {again}"), &["frame 20", "as asked"]);

    // The game runs 15 frames a second, and draws something else in each.
    window.xdotool("key F6 F9");
    window.await_frames(6);
    let sixth = window.screenshot();
    window.xdotool("key shift+F12 F7");
    window.await_frames(7);
    assert_ne!(window.screenshot(), sixth);
    window.xdotool("key shift+F7");
    window.await_frames(6);
    assert_eq!(window.screenshot(), sixth);

    let gif = window.capture("shift+F12");
    let gif = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
    let delays: Vec<u16> = gif.into_iter().map(|frame| frame.unwrap().delay).collect();
    assert_eq!(delays, [7, 6]);

    window.xdotool("key F5");
    window.await_frames(1);
    assert!(window.close(), "{}", window.log());
    let kept = desk.shell.read_file("kept.replay").unwrap();
    assert_eq!(kept, "n3310-replay 1\nseed 3\nend 1\n");
}

#[test]
fn the_stand_alone_program_plays_and_holds_no_debugger_and_no_private_paths() {
    let desk = Desk::new();
    succeeds(
        desk.n3310("build")
            .args([TWO_FACED, "--desktop", "-o", "game"]),
    );
    let (shipped, debug) = (
        desk.path("game"),
        desk.command.with_file_name("e2e-command"),
    );
    succeeds(cmd!(
        desk.shell,
        "cargo build --manifest-path {TWO_FACED}/Cargo.toml"
    ));
    let frame = |program: &Path| succeeds(cmd!(desk.shell, "{program} --headless"));
    assert_eq!(frame(&shipped), frame(&debug));

    let holds = |program: &Path| {
        let bytes = desk.shell.read_binary_file(program).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let words = [
            "rewind a second",
            "to see it again",
            "reloaded at",
            env!("CARGO_HOME"),
        ];
        words.map(|words| text.contains(words))
    };
    assert_eq!((holds(&shipped), holds(&debug)), ([false; 4], [true; 4]));
}
