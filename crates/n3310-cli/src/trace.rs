//! What a platform reports of each frame of a script.

use std::io::{BufReader, ErrorKind, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;

use anyhow::{Context, Result, ensure};
use n3310_build::{Platform, Project};
use n3310_core::runtime::TraceFrame;
use n3310_core::runtime::bytemuck::{self, Zeroable};

use crate::script::Script;

/// The frames of a run, as they come. It ends with the script, after the frame in which the game
/// quits, or with an error if the game or its platform fails.
pub type Trace = Box<dyn Iterator<Item = Result<TraceFrame>>>;

/// Which frames of a native run to draw and report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frames {
    /// Every one.
    All,
    /// Only the last, which is much quicker.
    Last,
}

/// Builds the game for this machine and runs a script on it, with no window.
pub fn native(project: &Project, script: &Script, frames: Frames) -> Result<Trace> {
    let mut command = Command::new(project.build(Platform::Native).run()?);
    command.arg(if frames == Frames::All {
        "--trace"
    } else {
        "--trace-last"
    });
    from_process(command, script)
}

/// Runs a program that takes a script on its standard input and writes its trace, as
/// [`TraceFrame`] describes. The program's own messages go to our standard error.
pub fn from_process(mut command: Command, script: &Script) -> Result<Trace> {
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
    Ok(Box::new(Process {
        child,
        stdout: BufReader::with_capacity(1 << 16, stdout),
    }))
}

struct Process {
    child: Child,
    stdout: BufReader<ChildStdout>,
}

impl Process {
    fn read_frame(&mut self) -> Result<Option<TraceFrame>> {
        let mut frame = TraceFrame::zeroed();
        match self.stdout.read_exact(bytemuck::bytes_of_mut(&mut frame)) {
            Ok(()) => Ok(Some(frame)),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                ensure!(
                    self.child.wait()?.success(),
                    "the game stopped with the error above"
                );
                Ok(None)
            }
            Err(error) => Err(error.into()),
        }
    }
}

impl Iterator for Process {
    type Item = Result<TraceFrame>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_frame().transpose()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if the process has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
