//! What a platform reports of each frame of a script.

use std::io::{BufReader, ErrorKind, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{iter, thread};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use n3310_build::{Platform, Project};
use n3310_core::runtime::bytemuck::{self, Zeroable};
use n3310_core::runtime::{Status, TraceFrame};

use crate::script::Script;

/// A run that is over sooner than this shows no progress bar.
const SHORT_RUN: Duration = Duration::from_millis(500);

/// The frames of a run, as they come. It ends with the script, after the frame in which the game
/// quits, or with an error if the game or its platform fails.
pub type Trace = Box<dyn Iterator<Item = Result<TraceFrame>>>;

/// Builds the game for this machine and runs a script on it, with no window.
pub fn native(project: &Project, script: &Script) -> Result<Trace> {
    let mut command = Command::new(project.build(Platform::Native).run()?);
    command.arg("--trace");
    from_process(command, script)
}

/// Runs a program that takes a script on its standard input and writes its trace, as
/// [`TraceFrame`] describes. The program's own messages go to our standard error.
pub fn from_process(command: Command, script: &Script) -> Result<Trace> {
    let mut process = Process::start(command, script)?;
    Ok(Box::new(iter::from_fn(move || {
        process.read_frame().transpose()
    })))
}

/// Shows a bar on a terminal while a long run goes on.
pub(crate) fn with_progress<T>(
    run: impl Iterator<Item = T>,
    length: usize,
) -> impl Iterator<Item = T> {
    let style = ProgressStyle::with_template("{wide_bar} frame {pos} of {len}, {eta} left");
    let bar = ProgressBar::with_draw_target(Some(length as u64), ProgressDrawTarget::hidden())
        .with_style(style.expect("the template is well formed"))
        .with_finish(ProgressFinish::AndClear);
    let mut show_at = Some(Instant::now() + SHORT_RUN);
    run.inspect(move |_| {
        if show_at.take_if(|moment| *moment < Instant::now()).is_some() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(1);
    })
}

/// A program that is running a script. Dropping it ends the program.
pub(crate) struct Process {
    child: Child,
    stdout: BufReader<ChildStdout>,
    has_quit: bool,
}

impl Process {
    pub fn start(mut command: Command, script: &Script) -> Result<Self> {
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child =
            spawned.with_context(|| format!("cannot run {}", command.get_program().display()))?;
        let (mut stdin, stdout) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .context("no pipes")?;
        let bytes = [
            bytemuck::bytes_of(&script.start),
            bytemuck::cast_slice(&script.inputs),
        ]
        .concat();
        // A game that stops early closes the pipe, and its exit status tells why.
        thread::spawn(move || stdin.write_all(&bytes));
        Ok(Self {
            child,
            stdout: BufReader::with_capacity(1 << 16, stdout),
            has_quit: false,
        })
    }

    pub fn read_frame(&mut self) -> Result<Option<TraceFrame>> {
        let mut frame = TraceFrame::zeroed();
        if self.has_quit || !self.read(bytemuck::bytes_of_mut(&mut frame))? {
            return Ok(None);
        }
        self.has_quit = frame.output.status() == Status::Quit;
        Ok(Some(frame))
    }

    /// Fills `bytes`, or returns false if the program has ended well.
    pub fn read(&mut self, bytes: &mut [u8]) -> Result<bool> {
        match self.stdout.read_exact(bytes) {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                ensure!(
                    self.child.wait()?.success(),
                    "the game stopped with the error above"
                );
                Ok(false)
            }
            Err(error) => Err(error.into()),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if the process has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
