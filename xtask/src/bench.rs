//! Times the drawing scenes on an emulated Cortex-M0+.

mod measure;
mod table;

use anyhow::{Result, bail, ensure};
use n3310_bench::{SCENES, Scene};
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
    /// Fail if a scene is over its target, or its figure in docs/speed.md, by more than 5%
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
    let fault = |&(Scene { name, target, .. }, Cycles { engine, .. }): &(&Scene, Cycles)| {
        let Some(recorded) = table::recorded(page, name) else {
            return Some(format!("{PAGE} has no figure for `{name}`"));
        };
        let limit = recorded.min(target.unwrap_or(u64::MAX));
        (engine * 100 > limit * (100 + SLACK_PERCENT))
            .then(|| format!("`{name}` takes {engine} cycles, where it should take {limit}"))
    };
    results.iter().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults_at(recorded: u64, engine: u64) -> usize {
        let scene = SCENES
            .iter()
            .find(|scene| scene.target == Some(2_000))
            .unwrap();
        let results = |engine| {
            [(
                scene,
                Cycles {
                    engine,
                    peer: 9_999,
                },
            )]
        };
        faults(&results(engine), &table::format(&results(recorded))).len()
    }

    #[test]
    fn a_scene_may_be_five_percent_over_its_figure_and_its_target() {
        assert_eq!([faults_at(1_000, 1_050), faults_at(1_000, 1_051)], [0, 1]);
        assert_eq!([faults_at(3_000, 2_100), faults_at(3_000, 2_101)], [0, 1]);
    }

    #[test]
    fn a_scene_without_a_figure_fails_the_check() {
        assert_eq!(
            faults(&[(&SCENES[0], Cycles { engine: 1, peer: 1 })], "").len(),
            1
        );
    }
}
