//! The firmware that the tests share, each built once.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use n3310_build::{Program, Project};
use n3310_cli::firmware::{Board, Firmware, Options};

pub const PROBE_FOLDER: &str = "e2e/board/probe";
pub const SNAKE_FOLDER: &str = "games/snake";

pub static PROBE: LazyLock<Firmware> =
    LazyLock::new(|| compile(PROBE_FOLDER, Board::PicoV1, false));
pub static PROBE_WITH_USB_LOG: LazyLock<Firmware> =
    LazyLock::new(|| compile(PROBE_FOLDER, Board::Pico, true));
pub static SNAKE: LazyLock<Firmware> =
    LazyLock::new(|| compile(SNAKE_FOLDER, Board::PicoV1, false));

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap()
        .to_owned()
}

fn compile(folder: &str, board: Board, usb_log: bool) -> Firmware {
    let project = Project::open(&workspace().join(folder), &Program::Main).unwrap();
    Firmware::compile(&project, board, &Options { usb_log }).unwrap()
}

/// The `n3310` command with these words, to be run in the workspace.
pub fn n3310(words: &str) -> Command {
    let mut command = Command::new(env::var_os("N3310").expect("run `cargo xtask e2e board`"));
    command.current_dir(workspace()).args(words.split(' '));
    command
}

/// Runs a command that must succeed, and returns what it printed.
pub fn succeed(command: &mut Command) -> String {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// Runs a command that must fail with a message that has `cause` in it, and returns the message.
pub fn refuse(command: &mut Command, cause: &str) -> String {
    let Output { status, stderr, .. } = command.output().unwrap();
    let message = String::from_utf8(stderr).unwrap();
    assert!(!status.success() && message.contains(cause), "{message}");
    message
}
