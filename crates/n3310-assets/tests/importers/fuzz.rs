//! Seeded damage to a good file of each format. `N3310_FUZZ_ROUNDS` sets how much.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use n3310_samples::aseprite::{self, Layer};
use n3310_samples::font::{self, Brick};
use n3310_samples::midi::{self, Track};
use n3310_samples::picture::{art, bmp, gif, png};
use n3310_samples::wav;

use crate::folder::{Sample, file};
use crate::fonts::GLYPHS;
use crate::maps::{THINGS_AS_JSON, THINGS_AS_XML, tmx, with_tiles};
use crate::scores::band;

const AWKWARD_TEXT: [&str; 10] = [
    "0",
    "-1",
    "65536",
    "4294967295",
    "-2147483648",
    "1e99",
    "NaN",
    "\n",
    "é",
    "\"",
];

fn seeds() -> impl Iterator<Item = Rng> {
    let rounds = std::env::var("N3310_FUZZ_ROUNDS").map_or(300, |text| text.parse().unwrap());
    (0..rounds).map(Rng::with_seed)
}

fn damage(bytes: &mut Vec<u8>, random: &mut Rng) {
    let start = random.usize(..bytes.len());
    let end = bytes.len().min(start + random.usize(1..9));
    match random.u8(..6) {
        0 => bytes[start] = random.u8(..),
        1 => bytes[start] ^= 1 << random.u8(..8),
        2 => bytes[start..end].fill(random.choice([0, 0x7f, 0x80, 0xff]).unwrap()),
        3 => _ = bytes.drain(start + 1..end),
        4 => _ = bytes.splice(start..start, bytes[start..end].to_vec()),
        _ => {
            // In text, a number is replaced, so that the syntax around it still holds.
            let digits = bytes[start..].iter().position(u8::is_ascii_digit);
            let at = start + digits.unwrap_or(0);
            bytes.splice(at..=at, random.choice(AWKWARD_TEXT).unwrap().bytes());
        }
    }
}

/// Damages one of a sample's files. Every outcome must be an asset, or an error with a file and a remedy.
fn never_panics(sample: &Sample, name: &str) {
    sample.import();
    let good = fs::read(sample.path(name)).unwrap();
    for (seed, mut random) in seeds().enumerate() {
        let mut bytes = good.clone();
        (0..random.u8(1..4)).for_each(|_| damage(&mut bytes, &mut random));
        fs::write(sample.path(name), bytes).unwrap();
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            sample.try_import().map(|import| import.leak())
        }));
        match outcome {
            Ok(Ok(_)) => {}
            Ok(Err(error)) => assert!(error.to_string().contains(": "), "seed {seed}: {error}"),
            Err(_) => panic!("{name} panics with seed {seed}"),
        }
    }
    fs::write(sample.path(name), good).unwrap();
}

/// As [`never_panics`]; and cut off anywhere but in its last `slack` bytes, the file is refused.
fn is_sturdy(sample: &Sample, name: &str, slack: usize) {
    never_panics(sample, name);
    let good = fs::read(sample.path(name)).unwrap();
    for length in (0..good.len() - slack).step_by(good.len().div_ceil(400)) {
        fs::write(sample.path(name), &good[..length]).unwrap();
        assert!(
            sample.try_import().is_err(),
            "{name} passes at {length} of {} bytes",
            good.len()
        );
        sample.is_refused(&[name]);
    }
}

#[test]
fn raster_images() {
    let image = art(&["#. +", "+ .#"]);
    // What follows a PNG's or a GIF's last pixel is only an end marker.
    is_sturdy(&file("a.png", png(&image)), "a.png", 12);
    is_sturdy(&file("a.bmp", bmp(&image)), "a.bmp", 0);
    is_sturdy(
        &file("a.gif", gif([(image.clone(), 50), (image, 50)])),
        "a.gif",
        1,
    );
    is_sturdy(&file("a.pgm", b"P5 2 2 255\n\0\x40\x80\xff"), "a.pgm", 0);
}

#[test]
fn aseprite() {
    let first = vec![
        aseprite::tileset(&art(&["  ", "  ", ".#", ".."])),
        Layer {
            kind: 1,
            ..Layer::PLAIN
        }
        .chunk(),
        Layer {
            kind: 2,
            depth: 1,
            ..Layer::PLAIN
        }
        .chunk(),
        Layer {
            blend_mode: 12,
            opacity: 200,
            ..Layer::PLAIN
        }
        .chunk(),
        aseprite::tag("run", 0, 1, 2),
        aseprite::tile_cel(1, &[1, 1 | 1 << 29]),
        aseprite::cel(2, (1, 0), 0, &art(&["m+", "#."])),
    ];
    let frames = [(40, first), (40, vec![aseprite::linked_cel(2, 0)])];
    is_sturdy(&file("a.ase", aseprite::file(4, 2, &frames)), "a.ase", 0);
}

#[test]
fn fonts() {
    is_sturdy(
        &file("a.bdf", font::bdf(8, &GLYPHS)),
        "a.bdf",
        "\nENDFONT\n".len(),
    );
    is_sturdy(
        &file("a.ttf", font::ttf(8.0, Brick::Square, &GLYPHS)),
        "a.ttf",
        0,
    );
    let round = file("b.ttf", font::ttf(8.0, Brick::Round, &GLYPHS));
    never_panics(&round.with("size", "11"), "b.ttf");
}

#[test]
fn image_fonts() {
    for mut random in seeds() {
        let (width, height) = (random.usize(1..9), random.usize(1..5));
        let mut row = || {
            String::from_iter((0..width).filter_map(|_| random.choice(*b"mmm#. ").map(char::from)))
        };
        let rows = Vec::from_iter((0..height).map(|_| row()));
        let image = png(&art(&Vec::from_iter(rows.iter().map(String::as_str))));
        let mut font = file("a.png", image).with("chars", "A");
        if random.bool() {
            font = font.with("cell", &format!("{}x{height}", random.u8(1..4)));
        }
        match font.try_import() {
            Ok(_) => assert!(
                font.font()
                    .glyphs()
                    .iter()
                    .any(|glyph| glyph.character() == 'A')
            ),
            Err(_) => font.is_refused(&["a.png"]),
        }
    }
}

#[test]
fn sounds() {
    let mut tracks = band().to_vec();
    tracks.push(Track::new("", 1).tempo(150, 90));
    // The last byte is the length of the end marker, which some programs leave out.
    is_sturdy(&file("a.mid", midi::file(1, &tracks)), "a.mid", 1);
    never_panics(
        &file("a.rtttl", "Tune:d=4,o=5,b=120:8c#6.,p,16h,2g7"),
        "a.rtttl",
    );
    let blip = wav::steps(wav::PULSE, 10, &[96]);
    is_sturdy(&file("a.wav", wav::file(&blip)), "a.wav", 0);
}

#[test]
fn maps() {
    let level = with_tiles("a.tmx", tmx(THINGS_AS_XML));
    never_panics(&level, "sets/tiles.tsx");
    is_sturdy(&level, "a.tmx", 1);
    is_sturdy(&with_tiles("a.tmj", THINGS_AS_JSON), "a.tmj", 0);
    never_panics(&file("a.csv", "1,0,2\n3,4,0\n"), "a.csv");
    never_panics(&file("a.txt", "#.@o\n####\n").with("legend", "#o"), "a.txt");
}

#[test]
fn any_song_lasts_as_long_as_its_file_and_plays_only_its_notes() {
    for mut random in seeds() {
        let mut tracks = [1, 2, 3].map(|channel| Track::new("", channel));
        let mut written = Vec::new();
        for key in 60..60 + random.u8(1..20) {
            let start = random.u32(..60) * 100;
            let (end, track) = (
                start + random.u32(1..9) * 100,
                &mut tracks[random.usize(..3)],
            );
            *track = track.clone().note(start, end, key, 100);
            written.push((start..end, key));
        }
        let mut now = 0;
        for note in file("a.mid", midi::file(1, &tracks)).notes() {
            let key = (69.0 + 12.0 * (note.pitch().to_hz() / 440.0).log2()).round() as u8;
            let is_written = written
                .iter()
                .any(|(time, written)| *written == key && time.contains(&now));
            assert!(
                is_written || note.tone().is_silent(),
                "key {key} at {now} of {written:?}"
            );
            now += note.micros() / 1000;
        }
        assert_eq!(Some(now), written.iter().map(|(time, _)| time.end).max());
    }
}

#[test]
fn any_recording_lasts_as_long_as_its_file() {
    for mut random in seeds().step_by(5) {
        let keys =
            Vec::from_iter((0..random.u8(1..6)).map(|_| random.u8(..128).saturating_sub(15)));
        let samples = wav::steps(wav::PULSE, random.u32(1..40), &keys);
        let blip = file("a.wav", wav::file(&samples));
        if blip.try_import().is_err() {
            blip.is_refused(&["a.wav"]);
            continue;
        }
        let micros: u32 = blip.notes().iter().map(|note| note.micros()).sum();
        assert_eq!(
            u64::from(micros),
            samples.len() as u64 * 1_000_000 / u64::from(wav::RATE)
        );
    }
}
