//! The asset macros inside a game's build.

use xshell::cmd;

use crate::desk::{Desk, fails, succeeds};

const MAP: &str = "<map width='1' height='1' tilewidth='2' tileheight='1'>
    <tileset source='tiles.tsx'/><layer><data encoding='csv'>1</data></layer><imagelayer/>
</map>";

/// Prints the first row of a map from the macro, and of the same map from `convert`.
const PROGRAM: &str = r#"use n3310::prelude::*;
static INCLUDED: Map = include_map!("art/level.tmx");
include!("../converted.rs");
fn main() {
    for map in [&INCLUDED, &LEVEL] {
        let mut canvas = Canvas::new();
        canvas.map(map, (0, 0));
        (0..2).for_each(|x| print!("{}", if canvas.is_ink((x, 0)) { '#' } else { '.' }));
        print!("|");
    }
}"#;

#[test]
fn a_build_follows_every_file_and_points_at_a_bad_one() {
    let desk = Desk::new();
    desk.new_game("asset-edits");
    let shell = &desk.shell;
    let write = |name: &str, text: &str| shell.write_file(name, text).unwrap();
    let run = || cmd!(shell, "cargo run --quiet");
    write("src/main.rs", PROGRAM);
    write("art/level.tmx", MAP);
    write(
        "art/tiles.tsx",
        "<tileset><image source='tiles.pbm'/></tileset>",
    );
    write("art/tiles.pbm", "P1 2 1 1 0");
    write("art/other.pbm", "P1 2 1 1 1");
    succeeds(desk.n3310("convert").args(["art", "-o", "converted.rs"]));
    let notes = run().read_stderr().unwrap();
    assert!(
        notes.contains("note: art/level.tmx: image layers"),
        "{notes}"
    );
    assert_eq!(succeeds(run()), "#.|#.|");

    write("art/tiles.pbm", "P1 2 1 0 1");
    assert_eq!(succeeds(run()), ".#|#.|");
    write(
        "art/tiles.tsx",
        "<tileset><image source='other.pbm'/></tileset>",
    );
    assert_eq!(succeeds(run()), "##|#.|");

    write("art/other.pbm", "P1 2 1 1");
    fails(
        run(),
        &["error: art/other.pbm", "help: ", "src/main.rs:2:37"],
    );
}
