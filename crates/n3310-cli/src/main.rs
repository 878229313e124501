//! The `n3310` command.

use std::process::ExitCode;

use clap::Parser;
use n3310_cli::{build, capture, convert, flash, inspect, new, profile, run, verify};

/// Makes, plays, ships and checks games for the Nokia 3310.
#[derive(Parser)]
#[command(name = "n3310", version)]
enum Verb {
    New(new::Arguments),
    Run(run::Arguments),
    Build(build::Arguments),
    Flash(flash::Arguments),
    Capture(capture::Arguments),
    Verify(verify::Arguments),
    Profile(profile::Arguments),
    Convert(convert::Arguments),
    Inspect(inspect::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Verb::parse() {
        Verb::New(arguments) => new::run(&arguments),
        Verb::Run(arguments) => run::run(&arguments),
        Verb::Build(arguments) => build::run(&arguments),
        Verb::Flash(arguments) => flash::run(&arguments),
        Verb::Capture(arguments) => capture::run(&arguments),
        Verb::Verify(arguments) => verify::run(&arguments),
        Verb::Profile(arguments) => profile::run(&arguments),
        Verb::Convert(arguments) => convert::run(&arguments),
        Verb::Inspect(arguments) => inspect::run(&arguments),
    };
    if let Err(error) = outcome {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
