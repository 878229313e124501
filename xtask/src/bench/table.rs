//! The table of results, which docs/speed.md holds and the check reads back.

use anyhow::{Context, Result};
use bench_scenes::Scene;

use super::measure::Cycles;

const HEADER: &str = "| Scene ";
const CYCLES_COLUMN: usize = 3;

/// A Markdown table, padded so that it also reads in a terminal.
pub fn format(results: &[(&Scene, Cycles)]) -> String {
    let row = |[name, what, cycles, target, peer, lead]: [&str; 6]| {
        format!("| {name:18} | {what:38} | {cycles:>7} | {target:>6} | {peer:>17} | {lead:>6} |")
    };
    let mut lines = vec![
        row([
            "Scene",
            "What",
            "n3310",
            "Target",
            "embedded-graphics",
            "Lead",
        ]),
        row(["---", "---", "--:", "--:", "--:", "--:"]),
    ];
    lines.extend(results.iter().map(|(scene, cycles)| {
        row([
            &format!("`{}`", scene.name),
            scene.description,
            &grouped(cycles.engine),
            &scene.target.map(grouped).unwrap_or_default(),
            &grouped(cycles.peer),
            &format!("{:.1}x", cycles.peer as f64 / cycles.engine as f64),
        ])
    }));
    lines.join("\n")
}

fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// The cycles that a page gives for a scene.
pub fn recorded(page: &str, scene: &str) -> Option<u64> {
    let row = page
        .lines()
        .find(|line| line.starts_with(&format!("| `{scene}` ")))?;
    row.split('|')
        .nth(CYCLES_COLUMN)?
        .trim()
        .replace(',', "")
        .parse()
        .ok()
}

/// The page, with `table` in place of its old one.
pub fn replace(page: &str, table: &str) -> Result<String> {
    let (before, rest) = page
        .split_once(HEADER)
        .context("the page has no table of scenes")?;
    let after = rest.split_once("\n\n").map_or("", |(_, after)| after);
    Ok(format!("{before}{table}\n\n{after}"))
}
