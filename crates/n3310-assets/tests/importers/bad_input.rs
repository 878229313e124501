//! Wrong files, wrong options, and sizes past the limits.

use std::fs::File;

use n3310_assets::{Kind, Options};
use n3310_samples::font::bdf;
use n3310_samples::midi::{self, Track};
use n3310_samples::picture::{art, gif, png};
use n3310_samples::{aseprite, wav};

use crate::folder::file;
use crate::maps::{tmx, with_tiles};

#[test]
fn a_missing_empty_or_mistaken_file_is_named_with_its_remedy() {
    let hero = || file("art/hero.png", png(&art(&["#"])));
    hero().called("art/villain.png").is_refused(&[
        "art/villain.png",
        "check the path",
        "Cargo.toml",
    ]);
    hero()
        .called("art/Hero.PNG")
        .is_refused(&["did you mean hero.png?"]);
    hero().called("art").is_refused(&["art", "not a file"]);
    hero()
        .taken_for(Kind::Sound)
        .is_refused(&["art/hero.png", "not a sound", "include_sprite!"]);
    file("hero.png", "").is_refused(&["hero.png", "empty"]);
    file("hero.png", b"\xff\xd8\xff\xe0").is_refused(&["JPEG", "export it as PNG"]);
    file("hero.png", "version https://git-lfs.github.com").is_refused(&["git lfs pull"]);
    file("jump.wav", "<!DOCTYPE html>").is_refused(&["jump.wav", "WAV, MIDI or RTTTL"]);
    file("jump.wav", "OggS").is_refused(&["Ogg", "export it as WAV"]);
}

#[test]
fn an_option_that_is_wrong_or_would_do_nothing_is_refused() {
    let refusal = |settings: &[(&str, &str)]| {
        let mut options = Options::default();
        let outcome = settings
            .iter()
            .try_for_each(|(name, value)| options.set(name, Some(value)));
        outcome.unwrap_err().to_string()
    };
    assert!(refusal(&[("frames", "8x8")]).contains("the options are frame, "));
    assert!(refusal(&[("frame", "8x0")]).contains("such as \"8x8\""));
    assert!(refusal(&[("channel", "17")]).contains("from 1 to 16"));
    assert!(refusal(&[("size", "NaN")]).contains("from 3 to 96"));
    assert!(refusal(&[("track", "1"), ("track", "2")]).contains("twice"));
    assert!(refusal(&[("gray", "true"), ("threshold", "9")]).contains("remove one"));
    file("ring.rtttl", "::c")
        .with("track", "1")
        .is_refused(&["`track` does not apply"]);
}

#[test]
fn a_size_past_a_limit_is_refused_from_a_few_bytes_of_header() {
    let mut huge_gif = gif([(art(&["#"]), 100)]);
    huge_gif[6..10].fill(0xff);
    let frames = vec![(100, Vec::new()); 100];
    let long_song = Track::new("", 1).note(0, 100_000_000, 60, 99);
    let tall_glyph = bdf(8, &[('A', &["#"])]).replace("BBX 1 1", "BBX 1 9999");
    let layer =
        "<layer width='30000' height='30000'><data encoding='base64' compression='zlib'/></layer>";
    let samples = [
        (file("a.pbm", "P4 9000 9000 \0"), "pixels in all"),
        (file("a.gif", huge_gif), "pixels in all"),
        (
            file("a.ase", aseprite::file(1000, 1000, &frames)),
            "pixels in all",
        ),
        (
            file("a.mid", midi::file(1, &[long_song])),
            "seconds of music",
        ),
        (
            file("a.rtttl", format!(":b=1:{}", "1c,".repeat(400))),
            "seconds of music",
        ),
        (file("a.bdf", tall_glyph), "a glyph's size"),
        (with_tiles("a.tmx", tmx(layer)), "cells"),
    ];
    for (sample, unit) in samples {
        sample.is_refused(&["too large", unit, "limit is"]);
    }
}

#[test]
fn long_files_are_refused_before_they_are_worked_on() {
    let sparse = file("a.png", "");
    File::create(sparse.path("a.png"))
        .unwrap()
        .set_len(1 << 28)
        .unwrap();
    sparse.is_refused(&["too large", "bytes to read"]);

    let mut slow = wav::format(1, 1, 1);
    slow[4..8].copy_from_slice(&4000_u32.to_le_bytes());
    let long = wav::riff(&[(b"fmt ", &slow), (b"data", &vec![0; 4000 * 601])]);
    file("a.wav", long).is_refused(&["601 seconds of recording"]);

    file("a.txt", "#".repeat(40_000)).is_refused(&["on a side"]);
    file("a.txt", "#\n".repeat(40_000)).is_refused(&["on a side"]);
    file("a.csv", "8192").is_refused(&["limit of 8191 tiles"]);
    let dots = file("a.pbm", [&b"P4 256 256\n"[..], &[0; 8192]].concat());
    dots.with("frame", "1x1").is_refused(&["65536 frames"]);
}

#[test]
fn a_small_map_cannot_grow_without_bound() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let bomb = BASE64_STANDARD.encode(n3310_samples::zlib(&[0; 1 << 16]));
    let bomb = format!("<layer><data encoding='base64' compression='zlib'>{bomb}</data></layer>");
    with_tiles("a.tmx", tmx(&bomb)).is_refused(&["longer than its stated size"]);

    let nested = "<group>".repeat(50_000) + &"</group>".repeat(50_000);
    with_tiles("a.tmx", tmx(&nested)).is_refused(&["nested"]);
    file("a.tmj", "[".repeat(50_000)).is_refused(&["JSON"]);
    file("a.tmx", "<!DOCTYPE map [<!ENTITY a 'a'>]><map/>").is_refused(&["entities"]);

    let template = format!(
        "<template><object name='{}'/></template>",
        "a".repeat(100_000)
    );
    let stamps = format!(
        "<objectgroup>{}</objectgroup>",
        "<object template='a.tx'/>".repeat(200)
    );
    with_tiles("a.tmx", tmx(&stamps))
        .beside("a.tx", template)
        .is_refused(&["bytes of ROM"]);
}
