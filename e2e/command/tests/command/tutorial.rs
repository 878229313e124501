//! Follows docs/tutorial.md.

use xshell::cmd;

use crate::desk::{Desk, checkout, succeeds};

/// Each code block's language and text.
fn code_blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .map(|block| block.split_once('\n').unwrap())
}

#[test]
fn every_listing_compiles_and_every_command_that_needs_no_person_runs() {
    let desk = Desk::new();
    let page = desk
        .shell
        .read_file(checkout().join("docs/tutorial.md"))
        .unwrap();
    desk.new_game("flap");
    let mut commands_run = 0;
    for (language, text) in code_blocks(&page) {
        if let Some(path) = text.lines().find_map(|line| line.strip_prefix("// File: ")) {
            desk.shell.write_file(path, text).unwrap();
            succeeds(cmd!(desk.shell, "cargo build"));
            continue;
        }
        assert_eq!(language, "sh", "this block would go unchecked:\n{text}");
        for line in text.lines() {
            let words: Vec<&str> = line
                .split(" #")
                .next()
                .unwrap()
                .split_whitespace()
                .collect();
            match words[..] {
                ["cargo", "install", ..] | ["n3310", "new", "flap"] | ["cd", "flap"] => continue,
                ["rustup", "target", ..] | ["cargo" | "n3310", "run", ..] => continue,
                ["n3310", "flash", ref flags @ ..] => {
                    desk.shell
                        .write_file("drive/INFO_UF2.TXT", "Board-ID: RPI-RP2\n")
                        .unwrap();
                    succeeds(desk.n3310("flash").args(flags).args(["--drive", "drive"]))
                }
                ["n3310", verb, ref flags @ ..] => succeeds(desk.n3310(verb).args(flags)),
                ["cargo", "test"] => succeeds(cmd!(desk.shell, "cargo test")),
                _ => panic!("this command would go unchecked: {line}"),
            };
            commands_run += 1;
        }
    }
    assert!(commands_run >= 6);
}

#[test]
fn the_readmes_game_compiles() {
    let desk = Desk::new();
    let page = desk.shell.read_file(checkout().join("README.md")).unwrap();
    let (_, listing) = code_blocks(&page)
        .find(|(language, _)| *language == "rust")
        .unwrap();
    desk.new_game("readme");
    desk.shell.write_file("src/lib.rs", listing).unwrap();
    succeeds(cmd!(desk.shell, "cargo build --lib"));
}
