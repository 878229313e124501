//! Times the drawing scenes on an emulated Cortex-M0+.

mod measure;
mod table;

use anyhow::{Result, bail, ensure};
use bench_scenes::{SCENES, Scene};
use serde_json::{Map, json};
use xshell::Shell;

use measure::{Bench, Cycles};

const PAGE: &str = "docs/speed.md";

/// How far over its figure a scene may go, for the sake of other compiler versions.
const SLACK_PERCENT: u64 = 5;

/// Count the cycles of the drawing scenes, beside embedded-graphics
#[derive(clap::Args)]
pub struct Arguments {
    /// The scenes to run [default: all]
    scenes: Vec<String>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Fail if a scene is more than 5% over its figure in docs/speed.md
    #[arg(long)]
    check: bool,
    /// Put the results in docs/speed.md
    #[arg(long, conflicts_with_all = ["scenes", "check"])]
    write: bool,
    /// List the functions that each scene spends its cycles in
    #[arg(long)]
    profile: bool,
}

pub fn run(shell: &Shell, arguments: &Arguments) -> Result<()> {
    let chosen = choose(&arguments.scenes)?;
    let mut bench = Bench::start(shell)?;
    let mut results = Vec::new();
    for index in chosen {
        let (cycles, profile) = bench.measure(index)?;
        if arguments.profile {
            eprintln!("{}", SCENES[index].name);
            profile
                .iter()
                .for_each(|line| eprintln!("{:>9}  {}", line.cycles, line.name));
        }
        results.push((&SCENES[index], cycles));
    }
    let table = table::format(&results);
    println!(
        "{}",
        if arguments.json {
            to_json(&results)
        } else {
            table.clone()
        }
    );
    if arguments.write {
        shell.write_file(PAGE, table::replace(&shell.read_file(PAGE)?, &table)?)?;
    }
    if arguments.check {
        let faults = faults(&results, &shell.read_file(PAGE)?);
        ensure!(
            faults.is_empty(),
            "{}\nhelp: `cargo xtask bench --profile SCENE` shows where the cycles go, and `--write` \
             records a figure that is meant",
            faults.join("\n")
        );
    }
    Ok(())
}

fn choose(names: &[String]) -> Result<Vec<usize>> {
    if names.is_empty() {
        return Ok((0..SCENES.len()).collect());
    }
    let find = |name: &String| match SCENES.iter().position(|scene| scene.name == name) {
        Some(index) => Ok(index),
        None => bail!("there is no scene `{name}`\nhelp: {PAGE} lists them"),
    };
    names.iter().map(find).collect()
}

fn to_json(results: &[(&Scene, Cycles)]) -> String {
    let entry = |(scene, cycles): &(&Scene, Cycles)| {
        (
            scene.name.to_owned(),
            json!({ "cycles": cycles.engine, "embedded_graphics": cycles.peer }),
        )
    };
    json!({ "scenes": results.iter().map(entry).collect::<Map<_, _>>() }).to_string()
}

fn faults(results: &[(&Scene, Cycles)], page: &str) -> Vec<String> {
    let fault = |&(Scene { name, .. }, Cycles { engine, .. }): &(&Scene, Cycles)| {
        let Some(recorded) = table::recorded(page, name) else {
            return Some(format!("{PAGE} has no figure for `{name}`"));
        };
        (engine * 100 > recorded * (100 + SLACK_PERCENT))
            .then(|| format!("`{name}` takes {engine} cycles, where it should take {recorded}"))
    };
    results.iter().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults_at(recorded: u64, engine: u64) -> usize {
        let results = |engine| [(&SCENES[0], Cycles { engine, peer: 9 })];
        faults(&results(engine), &table::format(&results(recorded))).len()
    }

    #[test]
    fn a_scene_may_be_five_percent_over_its_figure() {
        assert_eq!([faults_at(1_000, 1_050), faults_at(1_000, 1_051)], [0, 1]);
    }

    #[test]
    fn a_scene_without_a_figure_fails_the_check() {
        assert_eq!(
            faults(&[(&SCENES[0], Cycles { engine: 1, peer: 1 })], "").len(),
            1
        );
    }
}
