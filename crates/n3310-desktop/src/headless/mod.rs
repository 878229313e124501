//! Runs with no window, clock, sound or save.

mod offscreen;

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write, stdin, stdout};

use n3310_core::Config;
use n3310_core::config::Palette;
use n3310_core::replay::Replay;
use n3310_core::runtime::bytemuck::{self, Pod};
use n3310_core::runtime::{Input, Start, Status};
use n3310_sim::host::{Camera, Machine};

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
        if run.has_stopped() {
            break;
        }
    }
    run.machine.draw();
    stdout().write_all(run.machine.picture().to_string().as_bytes())?;
    run.outcome()
}

/// Says how the game likes to be shown, for tools.
pub(crate) fn print_about(config: &Config) {
    let Palette { paper, ink } = config.palette;
    println!(
        "portrait={}\npaper={paper:06x}\nink={ink:06x}",
        config.portrait
    );
}

/// Answers a `Start` and `Input`s on stdin with `TraceFrame`s on stdout, up to a frame that stops
/// the game. With `--lcd`, each is followed by its rendering as RGBA, top row first.
pub(crate) fn trace(cartridge: Cartridge, options: &Options) -> Result {
    let from = options.from.unwrap_or(0);
    let Some(size) = options.lcd else {
        return write_trace(cartridge, from, &mut |_, _| Ok(()));
    };
    offscreen::with_gpu(&mut |gpu| {
        gpu.draw_offscreen(size);
        let mut camera = Camera::new(cartridge.config, size, gpu);
        write_trace(cartridge, from, &mut |machine, sink| {
            camera.draw(machine.lcd(), machine.output(), gpu);
            let pixels = gpu.read_pixels(size);
            let mut rows = pixels.rchunks(4 * size[0] as usize);
            rows.try_for_each(|row| sink.write_all(row))
        })
    })
}

type AfterFrame<'a> = dyn FnMut(&Machine<BoxedRunner>, &mut dyn Write) -> io::Result<()> + 'a;

fn write_trace(cartridge: Cartridge, from: u32, after_frame: &mut AfterFrame) -> Result {
    let mut source = BufReader::with_capacity(PIPE_BYTES, stdin().lock());
    let mut sink = BufWriter::with_capacity(PIPE_BYTES, stdout().lock());
    let start: Start = read(&mut source)?.ok_or("the trace is empty")?;
    let mut run = Run::new(cartridge, &start);
    while let Some(input) = read(&mut source)? {
        run.step(input);
        if run.frames > from.into() || run.has_stopped() {
            run.machine.draw();
            sink.write_all(bytemuck::bytes_of(&run.machine.trace_frame()))?;
            after_frame(&run.machine, &mut sink)?;
        }
        if run.has_stopped() {
            break;
        }
        // The caller may want these frames before it sends more input.
        if source.buffer().len() < size_of::<Input>() {
            sink.flush()?;
        }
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

    fn has_stopped(&self) -> bool {
        self.machine.output().status() != Status::Running
    }

    fn outcome(&self) -> Result {
        let Some(error) = self.machine.runner().error() else {
            return Ok(());
        };
        let frame = self.frames.saturating_sub(1);
        Err(format!("the game stopped in frame {frame}: {}", error.message()).into())
    }
}
