//! Times what varies with the machine: a first build, reloads, replays, and each verb of the command.

pub mod cost;
mod reload;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use n3310_core::input::{Key, Keys};
use n3310_core::runtime::{Input, Start};
use n3310_core::{Random, replay};
use xshell::{Cmd, Shell, cmd};

use self::cost::Cost;
use crate::setup;

/// Time a new game's first build, reloads, replays, and the command on short and long runs
#[derive(clap::Args)]
pub struct Arguments {
    /// Leave out the first build, which takes minutes
    #[arg(long)]
    warm: bool,
}

const REPLAY_FRAMES: usize = 5_000_000;

/// Each verb with its arguments, and the frames of its usual run. It is timed at ten times that too.
const RUNS: [(&str, usize); 7] = [
    ("capture -o run.png", 36_000),
    ("capture -o run.png --lcd", 36_000),
    ("capture -o run.wav", 3_600),
    ("capture -o run.gif --scale 4", 600),
    ("capture -o run.gif --lcd", 120),
    ("verify", 600),
    ("profile --board pico-v1", 600),
];

pub fn run(shell: &Shell, arguments: &Arguments) -> Result<()> {
    setup::rust_targets(shell, &[setup::PICO_TARGET, setup::WEB_TARGET])?;
    setup::debian_packages(shell, &setup::VIRTUAL_DISPLAY)?;
    cmd!(shell, "cargo build --release --package n3310-cli").run()?;
    cmd!(shell, "cargo build --release --package snake").run()?;
    let checkout = shell.current_dir();
    let folder = shell.create_temp_dir()?;
    let _inside = shell.push_dir(folder.path());
    let bench = Bench {
        shell,
        programs: checkout.join("target/release"),
        snake: checkout.join("games/snake"),
    };

    println!("| What | Seconds | CPU seconds | Peak MB |\n|---|--:|--:|--:|");
    bench.replay_speed()?;
    bench.verbs()?;
    if !arguments.warm {
        bench.first_build()?;
    }
    Ok(())
}

struct Bench<'a> {
    shell: &'a Shell,
    programs: PathBuf,
    snake: PathBuf,
}

impl Bench<'_> {
    fn n3310(&self, words: &str) -> Cmd<'_> {
        self.shell
            .cmd(self.programs.join("n3310"))
            .args(words.split(' '))
    }

    fn replay_speed(&self) -> Result<()> {
        let replay = self.write_replay(REPLAY_FRAMES)?;
        let snake = self.shell.cmd(self.programs.join("snake"));
        let cost = Cost::of(snake.args(["--headless", "--replay"]).arg(replay))?;
        let rate = REPLAY_FRAMES as f64 / cost.cpu_seconds / 1e6;
        cost.print(&format!(
            "Headless replay of Snake, {REPLAY_FRAMES} frames ({rate:.1} million a CPU second)"
        ));
        Ok(())
    }

    fn verbs(&self) -> Result<()> {
        for words in ["build --web", "build --board pico-v1"] {
            Cost::of(self.n3310(words).arg(&self.snake))?;
            Cost::of(self.n3310(words).arg(&self.snake))?
                .print(&format!("`{words}`, nothing changed"));
        }
        for (words, usual) in RUNS {
            let run = |frames| {
                Cost::of(
                    self.n3310(words)
                        .arg(&self.snake)
                        .arg("--replay")
                        .arg(self.write_replay(frames)?),
                )
            };
            run(1)?;
            for frames in [usual, 10 * usual] {
                run(frames)?.print(&format!("`{words}`, {frames} frames"));
            }
        }
        Ok(())
    }

    fn first_build(&self) -> Result<()> {
        Cost::of(self.n3310("new first"))?;
        let _inside = self.shell.push_dir("first");
        Cost::of(cmd!(self.shell, "cargo fetch"))?;
        let run = || cmd!(self.shell, "cargo run -- --headless").env_remove("CARGO_INCREMENTAL");
        Cost::of(run())?.print("A new game's first `cargo run`");
        let mut source = self.shell.read_file("src/lib.rs")?;
        writeln!(source, "pub static EDITED: u8 = 1;")?;
        self.shell.write_file("src/lib.rs", source)?;
        Cost::of(run())?.print("Its next, after an edit");
        reload::time(self.shell, self.n3310("run --watch"))?;
        Cost::of(self.n3310("capture -o first.png"))?.print("Its first `capture`");
        Cost::of(self.n3310("build --web"))?.print("Its first `build --web`");
        Cost::of(self.n3310("build --board pico-v1"))?
            .print("Then its first `build --board pico-v1`");
        Ok(())
    }

    /// Random play, with a key every few frames. It starts again soon after each game over.
    fn write_replay(&self, frames: usize) -> Result<&'static Path> {
        let mut random = Random::new(1);
        let keys = [Key::Two, Key::Four, Key::Five, Key::Six, Key::Eight];
        let input = |frame: usize| {
            let key = random.pick(&keys).filter(|_| frame.is_multiple_of(12));
            Input::new(key.map_or(Keys::NONE, |&key| key.into()))
        };
        let mut text = String::new();
        replay::write_replay(&mut text, &Start::new(1), (0..frames).map(input))?;
        let path = Path::new("random.replay");
        self.shell.write_file(path, text)?;
        Ok(path)
    }
}
