//! `n3310 inspect` and `n3310 convert`.

use std::fs;
use std::process::{Command, Output};

use n3310_samples::picture::{art, png};
use serde_json::{Value, json};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    /// With a sprite of two frames, a ringtone, a font and a map.
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("art/Héro.PNG", png(&art(&["#. +", " #.."])));
        folder.write("art/ring.rtttl", "Ring:d=4,o=4,b=120:a,p,a5");
        folder.write(
            "art/tiny.bdf",
            n3310_samples::font::bdf(5, &[('L', &["#.", "##"])]),
        );
        folder.write("level.csv", "1,0\n0,2");
        folder
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn run(&self, words: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_n3310"));
        command
            .args(words.split(' '))
            .current_dir(&self.0)
            .output()
            .unwrap()
    }

    #[track_caller]
    fn succeeds(&self, words: &str) -> String {
        let output = self.run(words);
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn fails(&self, words: &str, expected: &str) {
        let output = self.run(words);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && message.contains(expected),
            "{message}"
        );
    }

    #[track_caller]
    fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.succeeds(&format!("inspect --json {words}"))).unwrap()
    }
}

#[test]
fn inspect_shows_a_picture_and_its_cost() {
    let preview = Folder::new().succeeds("inspect art/Héro.PNG --frame 2x2");
    let expected = "art/Héro.PNG: sprite, 2x2, 2 frames, monochrome with a mask\n\
                    #.  .\n # ..\n\n2 frames of 100 ms\nROM: 12 bytes\n";
    assert_eq!(preview, expected);
}

#[test]
fn inspect_gives_each_kind_as_json() {
    let folder = Folder::new();
    let frame = &folder.json("art/Héro.PNG --gray")["frames"][0];
    assert_eq!(
        frame["shades"],
        json!([[64, 0, null, 32], [null, 64, 0, 0]])
    );
    let note = &folder.json("art/ring.rtttl")["notes"][0];
    assert_eq!(note, &json!({"hz": 440.0, "ms": 500.0, "amplitude": 255}));
    let glyph = &folder.json("art/tiny.bdf")["glyphs"]["L"];
    assert_eq!(
        glyph,
        &json!({"advance": 3, "left": 0, "top": 2, "rows": ["#.", "##"]})
    );
    assert_eq!(
        folder.json("level.csv")["layers"][0]["tiles"],
        json!([[1, 0], [0, 2]])
    );
}

#[test]
fn an_image_becomes_a_pbm_and_its_mask() {
    let folder = Folder::new();
    folder.succeeds("convert art -o out --to pbm");
    assert_eq!(folder.read("out/Héro.pbm"), b"P4\n4 2\n\x80\x40");
    assert_eq!(folder.read("out/Héro_mask.pbm"), b"P4\n4 2\n\xd0\x70");
}

#[test]
fn a_pgm_reads_back_as_its_image_did() {
    let folder = Folder::new();
    folder.succeeds("convert art/Héro.PNG -o hero.pgm");
    assert_eq!(
        folder.json("hero.pgm --gray"),
        folder.json("art/Héro.PNG --gray")
    );
}

#[test]
fn an_old_mask_does_not_outlive_its_image() {
    let folder = Folder::new();
    folder.succeeds("convert art/Héro.PNG -o hero.pbm");
    folder.write("art/Héro.PNG", png(&art(&["#."])));
    folder.succeeds("convert art/Héro.PNG -o hero.pbm");
    assert_eq!(folder.json("hero.pbm")["frames"][0]["rows"], json!(["#."]));
}

#[test]
fn a_sounds_preview_is_heard_as_the_same_notes() {
    let folder = Folder::new();
    folder.succeeds("convert art/ring.rtttl -o ring.wav");
    let heard = folder.json("ring.wav");
    let notes = heard["notes"].as_array().unwrap().iter();
    let held = notes.filter(|note| note["ms"].as_f64() > Some(400.0));
    let pitches = held.map(|note| note["hz"].as_f64().unwrap().round());
    assert_eq!(Vec::from_iter(pitches), [440.0, 0.0, 880.0]);
}

#[test]
fn file_names_become_distinct_identifiers_and_never_code() {
    let folder = Folder::new();
    folder.write("art/1; panic!().rtttl", "::c");
    folder.write("art/ring.pbm", "P1 1 1 1");
    folder.succeeds("convert art -o assets.rs");
    let source = String::from_utf8(folder.read("assets.rs")).unwrap();
    let statics = source
        .lines()
        .filter_map(|line| line.strip_prefix("pub static ")?.split(':').next());
    assert_eq!(
        Vec::from_iter(statics),
        ["ASSET_1_PANIC", "HERO", "RING", "RING_RTTTL", "TINY"]
    );
    assert!(
        source
            .lines()
            .all(|line| line.starts_with("///") || !line.contains("panic!"))
    );
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = Folder::new();
    folder.write("dot.pbm", "P1 1 1 1");
    folder.write("dot_mask.pbm", "P1 1 1 0");
    for output in [
        "dot.pbm",
        ".",
        "art/../dot.pbm",
        "new/../dot.pbm",
        "dot_mask.pbm",
        "dot.pgm",
    ] {
        folder.fails(&format!("convert dot.pbm -o {output}"), "is an input");
    }
    assert_eq!(folder.read("dot.pbm"), b"P1 1 1 1");
    assert_eq!(folder.read("dot_mask.pbm"), b"P1 1 1 0");
}

#[test]
fn a_batch_that_fails_writes_nothing() {
    let folder = Folder::new();
    folder.write("out/Héro.pbm", "earlier");
    folder.write("art/z.png", "not a picture");
    folder.fails("convert art -o out", "z.png");
    folder.write("art/z.png", png(&art(&["#"])));
    folder.write("art/z.pbm", "P1 1 1 1");
    folder.fails("convert art -o out", "would both be written");
    assert_eq!(folder.read("out/Héro.pbm"), b"earlier");
}

#[test]
fn an_output_that_cannot_hold_the_input_is_refused() {
    let folder = Folder::new();
    folder.fails(
        "convert art/ring.rtttl -o ring.pbm",
        "a sound cannot be written as .pbm",
    );
    folder.fails(
        "convert art/Héro.PNG -o hero.jpg",
        ".jpg files cannot be written",
    );
    folder.fails("convert art/Héro.PNG -o hero.pbm --gray", "no greys");
}
