//! Runs with no window, clock, sound or save.

use std::io::{BufRead, BufReader, BufWriter, Read, Write, stdin, stdout};

use n3310_core::replay::Replay;
use n3310_core::runtime::bytemuck::{self, Pod};
use n3310_core::runtime::{Input, Start};
use n3310_sim::host::Machine;

use crate::Result;
use crate::cartridge::{BoxedRunner, Cartridge};
use crate::options::Options;

const DEFAULT_FRAMES: u32 = 60;
const PIPE_BYTES: usize = 1 << 16;

pub(crate) fn print_last_frame(cartridge: Cartridge, options: &Options) -> Result {
    let replay = options.read_replay()?;
    let frames = options.frames.or(replay.as_ref().map(Replay::frames));
    let replay = replay.unwrap_or(Replay::EMPTY);
    let mut run = Run::new(cartridge, replay.start());
    for input in replay
        .inputs()
        .take(frames.unwrap_or(DEFAULT_FRAMES) as usize)
    {
        run.step(input);
        if run.has_failed() {
            break;
        }
    }
    run.machine.draw();
    stdout().write_all(run.machine.picture().to_string().as_bytes())?;
    run.outcome()
}

/// Answers a `Start` and `Input`s on stdin with `TraceFrame`s on stdout, up to a frame that fails.
pub(crate) fn trace(cartridge: Cartridge, every_frame: bool) -> Result {
    let mut source = BufReader::with_capacity(PIPE_BYTES, stdin().lock());
    let mut sink = BufWriter::with_capacity(PIPE_BYTES, stdout().lock());
    let start: Start = read(&mut source)?.ok_or("the trace is empty")?;
    let mut run = Run::new(cartridge, &start);
    while let Some(input) = read(&mut source)? {
        run.step(input);
        if every_frame {
            run.write_frame(&mut sink)?;
        }
        if run.has_failed() {
            break;
        }
        // The caller may want these frames before it sends more input.
        if source.buffer().len() < size_of::<Input>() {
            sink.flush()?;
        }
    }
    if !every_frame {
        run.write_frame(&mut sink)?;
    }
    sink.flush()?;
    run.outcome()
}

/// The next record, or `None` at the end.
fn read<T: Pod>(source: &mut BufReader<impl Read>) -> Result<Option<T>> {
    if source.fill_buf()?.is_empty() {
        return Ok(None);
    }
    let mut record = T::zeroed();
    source
        .read_exact(bytemuck::bytes_of_mut(&mut record))
        .map_err(|error| format!("the trace stops inside a record: {error}"))?;
    Ok(Some(record))
}

struct Run {
    machine: Machine<BoxedRunner>,
    frames: u64,
}

impl Run {
    fn new(cartridge: Cartridge, start: &Start) -> Self {
        let machine = cartridge.start(start);
        Self { machine, frames: 0 }
    }

    fn step(&mut self, input: Input) {
        self.machine.step(input);
        self.frames += 1;
    }

    fn write_frame(&mut self, sink: &mut impl Write) -> Result {
        self.machine.draw();
        Ok(sink.write_all(bytemuck::bytes_of(&self.machine.trace_frame()))?)
    }

    fn has_failed(&self) -> bool {
        self.machine.runner().error().is_some()
    }

    fn outcome(&self) -> Result {
        let Some(error) = self.machine.runner().error() else {
            return Ok(());
        };
        let frame = self.frames.saturating_sub(1);
        Err(format!("the game stopped in frame {frame}: {}", error.message()).into())
    }
}
