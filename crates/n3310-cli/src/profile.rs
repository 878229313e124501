//! `n3310 profile`.

use std::fmt;

use anyhow::{Context, Result, ensure};
use n3310_core::runtime::Status;
use n3310_emulator::FunctionCycles;
use serde_json::{Value, json};

use crate::firmware::{Board, FrameCycles, Run, Share, Sizes};
use crate::game::GameArguments;
use crate::script::ScriptArguments;

const CYCLES_PER_MICROSECOND: u64 = 125;
const FUNCTIONS_SHOWN: usize = 12;

/// Count a game's cycles on an emulated Pico
///
/// Runs the shipped firmware image, and counts the cycles for which the processor is awake, with a
/// warm flash cache. The counts repeat exactly. Needs Node.js.
#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    /// The board to emulate: pico or pico-v1
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    board: Board,
    #[command(flatten)]
    script: ScriptArguments,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Runs the verb.
pub fn run(arguments: &Arguments) -> Result<()> {
    let script = arguments.script.script()?;
    let (firmware, run) = Run::compile(&arguments.game.project()?, arguments.board, &script)?;
    let profile = Profile::take(run, firmware.sizes)?;
    if arguments.json {
        println!("{:#}", profile.to_json());
    } else {
        print!("{profile}");
    }
    Ok(())
}

struct Profile {
    frames: Vec<FrameCycles>,
    /// The game time that they cover.
    micros: u64,
    functions: Vec<FunctionCycles>,
    sizes: Sizes,
    stack_bytes: u32,
}

type Part = (&'static str, fn(&FrameCycles) -> u64);

const PARTS: [Part; 4] = [
    ("update", |frame| frame.update),
    ("draw", |frame| frame.draw),
    ("drivers", |frame| frame.drivers),
    ("total", FrameCycles::total),
];

impl Profile {
    fn take(mut run: Run, sizes: Sizes) -> Result<Self> {
        run.chip().start_profile()?;
        let (mut frames, mut micros) = (Vec::new(), 0);
        for (number, result) in run.by_ref().enumerate() {
            let (frame, cycles) =
                result.with_context(|| format!("frame {number} did not finish"))?;
            ensure!(
                frame.output.status() != Status::Failed,
                "the game stops with an error in frame {number}\n{}",
                frame.picture
            );
            frames.push(cycles);
            micros += u64::from(frame.output.duration_micros());
        }
        let mut functions = run.chip().take_profile()?;
        functions.truncate(FUNCTIONS_SHOWN);
        Ok(Self {
            frames,
            micros,
            functions,
            sizes,
            stack_bytes: run.chip().deepest_stack()?,
        })
    }

    fn per_frame(&self, cycles: u64) -> u64 {
        cycles / self.frames.len() as u64
    }

    fn mean(&self, part: fn(&FrameCycles) -> u64) -> u64 {
        self.per_frame(self.frames.iter().map(part).sum())
    }

    /// The number and the cycles of the costliest frame.
    fn worst(&self) -> (usize, FrameCycles) {
        let frames = self.frames.iter().copied().enumerate();
        frames
            .rev()
            .max_by_key(|(_, frame)| frame.total())
            .unwrap_or_default()
    }

    /// The cycles in a frame.
    fn budget(&self) -> u64 {
        self.per_frame(self.micros * CYCLES_PER_MICROSECOND)
    }

    fn to_json(&self) -> Value {
        let (worst_number, worst) = self.worst();
        let part =
            |(_, part): Part| json!({ "mean": self.mean(part), "in_worst_frame": part(&worst) });
        let functions: Vec<Value> = (self.functions.iter())
            .map(|function| json!({ "name": function.name, "cycles_mean": self.per_frame(function.cycles) }))
            .collect();
        let [update, draw, drivers, _] = PARTS.map(part);
        json!({
            "frames": self.frames.len(),
            "flash_bytes": self.sizes.flash,
            "ram_bytes": self.sizes.ram,
            "stack_bytes": self.stack_bytes,
            "cycles_mean": self.mean(FrameCycles::total),
            "cycles_worst": worst.total(),
            "cycles_available": self.budget(),
            "worst_frame": worst_number,
            "update": update,
            "draw": draw,
            "drivers": drivers,
            "functions": functions,
        })
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (worst_number, worst) = self.worst();
        let load = |cycles: u64| format!("{:.2}%", 100.0 * cycles as f64 / self.budget() as f64);
        writeln!(
            formatter,
            "{} frames of {} cycles\n",
            self.frames.len(),
            self.budget()
        )?;
        writeln!(formatter, "{:>18}  worst (frame {worst_number})", "mean")?;
        for (name, part) in PARTS {
            writeln!(
                formatter,
                "{name:<8}{:>10}{:>10}",
                self.mean(part),
                part(&worst)
            )?;
        }
        let mean = self.mean(FrameCycles::total);
        writeln!(
            formatter,
            "{:<8}{:>10}{:>10}\n",
            "load",
            load(mean),
            load(worst.total())
        )?;
        writeln!(formatter, "{}", self.sizes)?;
        writeln!(
            formatter,
            "stack {}\n",
            Share(self.stack_bytes, self.sizes.stack_limit)
        )?;
        writeln!(
            formatter,
            "mean cycles by function, with what was inlined into each:"
        )?;
        self.functions.iter().try_for_each(|function| {
            writeln!(
                formatter,
                "{:>10}  {}",
                self.per_frame(function.cycles),
                function.name
            )
        })
    }
}
