//! Every check that runs no test.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::setup::{self, PICO_TARGET, PICO2_TARGET, TEENSY_TARGET, WEB_TARGET};

/// Each target, with the features that choose a board for it, with the USB log and without.
const CROSS_BUILDS: [(&str, &str); 7] = [
    (WEB_TARGET, ""),
    (PICO_TARGET, "n3310/pico"),
    (PICO_TARGET, "n3310/pico-v1,n3310/usb-log"),
    (PICO2_TARGET, "n3310/pico2"),
    (PICO2_TARGET, "n3310/pico2-v1,n3310/usb-log"),
    (TEENSY_TARGET, "n3310/teensy40"),
    (TEENSY_TARGET, "n3310/teensy40,n3310/usb-log"),
];

/// The packages whose programs are games for every platform.
const GAMES: [&str; 6] = [
    "n3310",
    "snake",
    "outbox",
    "bank-shot",
    "e2e-command",
    "e2e-probe",
];

pub fn run(shell: &Shell) -> Result<()> {
    setup::rust_targets(shell, &CROSS_BUILDS.map(|(target, _)| target))?;
    setup::npm_packages(shell)?;
    rust(shell)?;
    javascript(shell)
}

fn rust(shell: &Shell) -> Result<()> {
    // A folder of its own lets this run beside the tests.
    let _folder = shell.push_env("CARGO_TARGET_DIR", "target/lint");
    // The importers take longer to optimise than to run here.
    let quick = "--config=profile.dev.package.n3310-assets.opt-level=0";
    cmd!(shell, "cargo fmt --all --check").run()?;
    let features = "n3310/embedded-graphics,e2e-board/e2e,e2e-command/e2e";
    cmd!(
        shell,
        "cargo clippy {quick} --workspace --all-targets --features {features} -- --deny warnings"
    )
    .run()?;
    let examples = shell.read_dir("crates/n3310/examples")?;
    let examples = examples
        .iter()
        .filter(|path| path.is_file())
        .filter_map(|path| path.file_stem());
    let examples: Vec<String> = examples
        .map(|name| format!("--example={}", name.display()))
        .collect();
    let examples = &examples;
    for (target, features) in CROSS_BUILDS {
        let games = GAMES.iter().flat_map(|name| ["--package", name]);
        let flags = [
            "--target",
            target,
            "--features",
            features,
            "--",
            "--deny",
            "warnings",
        ];
        cmd!(
            shell,
            "cargo clippy {quick} {games...} --bins {examples...} {flags...}"
        )
        .run()?;
    }
    let docs = cmd!(
        shell,
        "cargo doc {quick} --workspace --no-deps --features {features}"
    );
    Ok(docs.env("RUSTDOCFLAGS", "--deny warnings").run()?)
}

fn javascript(shell: &Shell) -> Result<()> {
    cmd!(shell, "npx prettier --check '**/*.{js,mjs,css,html}'").run()?;
    for config in cmd!(shell, "git ls-files '*tsconfig*.json'")
        .read()?
        .lines()
    {
        cmd!(shell, "npx tsc --project {config}").run()?;
    }
    Ok(())
}
