//! Times the asset macros as a game's debug build runs them.

use std::path::Path;

use anyhow::Result;
use n3310_samples::aseprite::{self, Layer};
use n3310_samples::font::{self, Brick};
use n3310_samples::midi::{self, Track};
use n3310_samples::{picture, wav};
use xshell::{Shell, cmd};

use crate::timings::cost::Cost;

/// Time the asset macros in a debug build, on usual files and on ones ten times larger
#[derive(clap::Args)]
pub struct Arguments {
    /// Also time the importers' first build, which takes minutes
    #[arg(long)]
    cold: bool,
}

const RUNS: usize = 3;

struct Case {
    /// The usual file.
    what: &'static str,
    kind: &'static str,
    /// The macro's arguments after the file.
    options: &'static str,
    file: &'static str,
    /// Makes the file so many times larger.
    make: fn(u32) -> Vec<u8>,
}

#[rustfmt::skip]
const CASES: [Case; 13] = [
    Case { what: "PNG, 256x256 in 16x16 frames", kind: "Sprite", options: r#"frame = "16x16""#, file: "a.png", make: sheet },
    Case { what: "The same with `gray`", kind: "Sprite", options: r#"frame = "16x16", gray"#, file: "a.png", make: sheet },
    Case { what: "GIF, 30 frames of 84x48", kind: "Sprite", options: "", file: "a.gif", make: gif },
    Case { what: "Aseprite, 30 frames of 84x48 in 3 layers", kind: "Sprite", options: "", file: "a.ase", make: layered },
    Case { what: "Pixel TTF, 200 characters", kind: "Font", options: "", file: "a.ttf", make: |scale| font::ttf(8.0, Brick::Square, &glyphs(scale)) },
    Case { what: "Outline TTF, 200 characters", kind: "Font", options: "size = 12", file: "a.ttf", make: |scale| font::ttf(8.0, Brick::Round, &glyphs(scale)) },
    Case { what: "BDF, 200 characters", kind: "Font", options: "", file: "a.bdf", make: |scale| font::bdf(8, &glyphs(scale)).into() },
    Case { what: "WAV, 1 s from 260 to 2,100 Hz", kind: "Tune", options: "", file: "a.wav", make: |scale| recording(scale, 60) },
    Case { what: "WAV, 1 s from 41 to 330 Hz", kind: "Tune", options: "", file: "a.wav", make: |scale| recording(scale, 28) },
    Case { what: "MIDI, 4 parts of 500 notes", kind: "Tune", options: "", file: "a.mid", make: song },
    Case { what: "RTTTL, 100 notes", kind: "Tune", options: "", file: "a.rtttl", make: ringtone },
    Case { what: "Tiled, 3 layers of 100x50 and 50 objects", kind: "Map", options: "", file: "a.tmx", make: level },
    Case { what: "Text grid, 100x50", kind: "Map", options: r##"legend = "#""##, file: "a.txt", make: grid },
];

pub fn run(shell: &Shell, arguments: &Arguments) -> Result<()> {
    cmd!(shell, "cargo build --package n3310").run()?;
    let built = shell.current_dir().join("target/debug");
    let folder = shell.create_temp_dir()?;
    time_cases(folder.path(), &built)?;
    if arguments.cold {
        let _target = shell.push_env("CARGO_TARGET_DIR", folder.path().join("target"));
        let _as_a_dependency = shell.push_env("CARGO_INCREMENTAL", "0");
        let cost = Cost::of(cmd!(shell, "cargo build --package n3310-macros"))?;
        println!(
            "\nFirst build of the macros: {:.0} CPU seconds",
            cost.cpu_seconds
        );
    }
    Ok(())
}

fn time_cases(folder: &Path, built: &Path) -> Result<()> {
    let shell = &Shell::new()?;
    shell.change_dir(folder);
    shell.write_file("tiles.png", sheet(1))?;
    let without_assets = compile(shell, built, "")?;
    println!("| Usual file | CPU seconds | Ten times larger |\n|---|--:|--:|");
    for Case {
        what,
        kind,
        options,
        file,
        make,
    } in CASES
    {
        let name = kind.to_lowercase().replace("tune", "sound");
        let source = format!("pub static ASSET: {kind} = include_{name}!({file:?}, {options});");
        let time = |scale| -> Result<f64> {
            shell.write_file(file, make(scale))?;
            Ok(compile(shell, built, &source)? - without_assets)
        };
        println!("| {what} | {:.2} | {:.2} |", time(1)?, time(10)?);
    }
    Ok(())
}

/// The least CPU time in which `rustc` builds a crate of these items.
fn compile(shell: &Shell, built: &Path, items: &str) -> Result<f64> {
    shell.write_file("game.rs", format!("pub use n3310::prelude::*; {items}"))?;
    let time = |least: f64, _| {
        let rustc = cmd!(
            shell,
            "rustc game.rs --edition 2024 --crate-type lib -C debuginfo=line-tables-only
                --extern n3310={built}/libn3310.rlib -L dependency={built}/deps"
        );
        Ok(least.min(Cost::of(rustc.env("CARGO_MANIFEST_DIR", "."))?.cpu_seconds))
    };
    (0..RUNS).try_fold(f64::MAX, time)
}

/// Blocks of ink, paper, grey and nothing, which `seed` shuffles.
fn pattern(seed: u32) -> impl Fn(u32, u32) -> picture::Colour {
    move |x, y| {
        picture::colour(['#', '.', '+', ' ', '#'][((x / 2 * 7) ^ (y / 2 + seed)) as usize % 5])
    }
}

fn sheet(scale: u32) -> Vec<u8> {
    picture::png(&picture::from_fn(256, 256 * scale, pattern(0)))
}

fn gif(scale: u32) -> Vec<u8> {
    picture::gif((0..30 * scale).map(|frame| (picture::from_fn(84, 48, pattern(frame)), 100)))
}

fn layered(scale: u32) -> Vec<u8> {
    let frame = |frame: u32| {
        let layers = (0..3).filter(|_| frame == 0).map(|_| Layer::PLAIN.chunk());
        let image = |layer| picture::from_fn(84, 48, pattern(frame + u32::from(layer)));
        let cels = (0..3).map(|layer| aseprite::cel(layer, (0, 0), 0, &image(layer)));
        (100, layers.chain(cels).collect())
    };
    aseprite::file(84, 48, &Vec::from_iter((0..30 * scale).map(frame)))
}

/// A font without ASCII is imported whole.
fn glyphs(scale: u32) -> Vec<font::Glyph<'static>> {
    const ROWS: &[&str] = &[
        ".###.", "#...#", "#...#", "#####", "#...#", "#...#", "#...#",
    ];
    let characters = ('Ā'..).take(200 * scale as usize);
    characters.map(|character| (character, ROWS)).collect()
}

/// Leaps about over three octaves.
fn keys(count: u32, lowest: u8) -> Vec<u8> {
    (0..count)
        .map(|index| lowest + (index * 17 % 37) as u8)
        .collect()
}

fn recording(scale: u32, lowest: u8) -> Vec<u8> {
    let voice = wav::steps(wav::PULSE, 100, &keys(10 * scale, lowest));
    wav::file(&wav::high_pass(&voice, 1000.0))
}

fn song(scale: u32) -> Vec<u8> {
    let part = |channel| Track::new("", channel).line(0, 150, &keys(500 * scale, 20 * channel));
    midi::file(1, &[1, 2, 3, 4].map(part))
}

fn ringtone(scale: u32) -> Vec<u8> {
    format!(
        "Tune:d=8,o=5,b=140:{}",
        "c,e,4g.,16c#6,".repeat(25 * scale as usize)
    )
    .into()
}

fn level(scale: u32) -> Vec<u8> {
    let rows = 50 * scale;
    let cells = Vec::from_iter((0..100 * rows).map(|cell| (cell % 200).to_string())).join(",");
    let layers = format!("<layer><data encoding='csv'>{cells}</data></layer>").repeat(3);
    let objects = String::from_iter((0..rows).map(|id| {
        format!(
            "<object id='{id}' type='gem' x='8' y='{id}'>
                <properties><property name='points' type='int' value='{id}'/></properties>
            </object>"
        )
    }));
    let map = format!(
        "<map width='100' height='{rows}' tilewidth='16' tileheight='16'>
            <tileset><image source='tiles.png'/></tileset>
            {layers}<objectgroup>{objects}</objectgroup>
        </map>"
    );
    map.into()
}

fn grid(scale: u32) -> Vec<u8> {
    format!("{}@\n", "#..".repeat(33))
        .repeat(50 * scale as usize)
        .into()
}
