//! `n3310 verify`.

mod difference;

use anyhow::{Context, Result, bail};
use n3310_core::runtime::{Status, TraceFrame};
use serde_json::json;

use crate::firmware::{Board, Run};
use crate::game::GameArguments;
use crate::script::ScriptArguments;
use crate::{trace, web};

/// Check that the desktop, the web page and the firmware agree on every frame
///
/// Runs the native program, the page's wasm, and the shipped firmware image on an emulated Pico,
/// and compares pictures, tones, the backlight, the motor and saving. Needs Node.js.
#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    #[command(flatten)]
    script: ScriptArguments,
    /// The board to emulate: pico or pico-v1
    #[arg(
        long,
        value_name = "NAME",
        default_value = "pico-v1",
        hide_possible_values = true
    )]
    board: Board,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Runs the verb.
pub fn run(arguments: &Arguments) -> Result<()> {
    let script = arguments.script.script()?;
    let project = arguments.game.project()?;
    // These two need more than Rust, so they go first and say so before a long build.
    let (_, firmware) = Run::compile(&project, arguments.board, &script)?;
    let mut wasm = web::trace(&project, &script)?;
    let native = trace::native(&project, &script)?;
    let native = trace::with_progress(native, script.inputs.len());

    let (mut worst_frame, mut cycles_worst) = (0, 0);
    let mut firmware = firmware.enumerate().map(|(number, result)| {
        let (frame, cycles) = result?;
        if cycles.total() > cycles_worst {
            (worst_frame, cycles_worst) = (number, cycles.total());
        }
        Ok(frame)
    });
    let frames = compare(
        native,
        [("wasm", &mut wasm), ("firmware", &mut firmware)],
        script.inputs.len(),
    )?;
    if arguments.json {
        let report =
            json!({ "frames": frames, "cycles_worst": cycles_worst, "worst_frame": worst_frame });
        println!("{report:#}");
    } else {
        println!("native, wasm and firmware agree on all {frames} frames");
        println!("the firmware's worst, frame {worst_frame}, takes {cycles_worst} cycles");
    }
    Ok(())
}

/// Returns the number of frames, which is less than `frames` if the game quit.
fn compare(
    mut native: impl Iterator<Item = Result<TraceFrame>>,
    mut others: [(&str, &mut dyn Iterator<Item = Result<TraceFrame>>); 2],
    frames: usize,
) -> Result<usize> {
    for number in 0..frames {
        let expected = next_frame("native", &mut native, number)?;
        for (platform, trace) in &mut others {
            let found = next_frame(platform, trace, number)?;
            if found != expected {
                let details = difference::describe(&expected, platform, &found);
                bail!("frame {number} differs between native and {platform}\n{details}");
            }
        }
        match expected.output.status() {
            Status::Running => {}
            Status::Quit => return Ok(number + 1),
            Status::Failed => bail!(
                "the game stops with an error in frame {number}\n{}",
                expected.picture
            ),
        }
    }
    Ok(frames)
}

fn next_frame(
    platform: &str,
    trace: &mut impl Iterator<Item = Result<TraceFrame>>,
    number: usize,
) -> Result<TraceFrame> {
    let frame = trace.next().context("it ended early").flatten();
    frame.with_context(|| format!("the {platform} run gave no frame {number}"))
}
