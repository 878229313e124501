//! From saving a file under `n3310 run --watch` to the new build's first frame in its window.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell};

const EDITS: usize = 5;
const UPDATE: &str = "let keypad = phone.keypad();";

/// Times edits of the new game in the current folder.
pub fn time(shell: &Shell, watch: Cmd<'_>) -> Result<()> {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-noreset"])
        .stderr(Stdio::null());
    let mut xvfb = Ended(xvfb.stdout(Stdio::piped()).spawn()?);
    let display = BufReader::new(xvfb.0.stdout.take().context("no pipe")?)
        .lines()
        .next();
    let display = format!(":{}", display.context("Xvfb did not start")??);

    // A replayed frame logs nothing, so the first such line is from the frame that is shown.
    let source = shell.read_file("src/lib.rs")?;
    let edit = |number: usize| {
        let log = format!("{UPDATE} phone.log(format_args!(\"edit {number}\"));");
        shell.write_file("src/lib.rs", source.replace(UPDATE, &log))
    };
    edit(0)?;
    let watch = watch
        .env("DISPLAY", display)
        .env_remove("CARGO_INCREMENTAL");
    let mut watch = Ended(Command::from(watch).stderr(Stdio::piped()).spawn()?);
    let mut lines = BufReader::new(watch.0.stderr.take().context("no pipe")?).lines();
    let mut await_edit = |number: usize| {
        let line = lines.find(|line| {
            line.as_ref()
                .is_ok_and(|line| *line == format!("edit {number}"))
        });
        line.map(drop).context("the game ended")
    };
    await_edit(0)?;
    let mut seconds = Vec::new();
    for number in 1..=EDITS {
        sleep(Duration::from_secs(2));
        let saved = Instant::now();
        edit(number)?;
        await_edit(number)?;
        seconds.push(saved.elapsed().as_secs_f64());
    }
    seconds.sort_by(f64::total_cmp);
    let median = seconds[EDITS / 2];
    println!(
        "| From saving a file to its picture under `run --watch`, median of {EDITS} | {median:.2} | | |"
    );
    Ok(shell.write_file("src/lib.rs", source)?)
}

/// A process that ends with us. The game goes when its display does.
struct Ended(Child);

impl Drop for Ended {
    fn drop(&mut self) {
        // These fail only if it has gone already.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
