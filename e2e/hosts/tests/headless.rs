//! A game's command line, where it needs no display.

use std::io::{Read, Write};
use std::process::{Command, Output, Stdio};

use n3310::input::{Key, Keys};
use n3310::runtime::bytemuck::{bytes_of, pod_read_unaligned};
use n3310::runtime::{Input, Start, Status, TraceFrame};

fn probe() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_probe"));
    for name in [
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "WAYLAND_SOCKET",
        "RUST_BACKTRACE",
    ] {
        command.env_remove(name);
    }
    command
}

fn stderr(output: &Output) -> &str {
    str::from_utf8(&output.stderr).unwrap()
}

fn replay(lines: &str) -> Output {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    write!(file, "n3310-replay 1\n{lines}").unwrap();
    probe()
        .args(["--headless", "--replay"])
        .arg(file.path())
        .output()
        .unwrap()
}

#[test]
fn a_replay_runs_to_its_end_and_prints_the_last_frame() {
    let output = replay("3 4\n4 1\nend 5\n");
    assert!(output.status.success());
    assert_eq!(
        stderr(&output),
        "loaded 0\nframe 3 keys 4\nframe 4 keys 1\n"
    );
    assert_eq!(output.stdout.len(), 85 * 48);
}

#[test]
fn errors_and_panics_are_named_and_fail_the_run() {
    for (lines, message) in [
        ("3 8\nend 9\n", "in frame 3: eight was pressed"),
        ("4 7\nend 9\n", "in frame 4: seven was pressed at "),
        ("save 1 0d000000\nend 9\n", "in frame 0: unlucky save at "),
        ("3 x\nend 9\n", "line 2: `x` is not a key"),
    ] {
        let output = replay(lines);
        assert!(!output.status.success());
        assert!(stderr(&output).contains(message), "{}", stderr(&output));
    }
}

#[test]
fn a_trace_answers_each_input_before_the_next_is_sent() {
    let mut command = probe();
    command
        .arg("--trace")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut game = command.spawn().unwrap();
    let (mut inputs, mut frames) = (game.stdin.take().unwrap(), game.stdout.take().unwrap());
    inputs.write_all(bytes_of(&Start::new(1))).unwrap();
    let statuses = [Keys::NONE, Key::Eight.into()].map(|keys| {
        let mut frame = [0; size_of::<TraceFrame>()];
        inputs.write_all(bytes_of(&Input::new(keys))).unwrap();
        frames.read_exact(&mut frame).unwrap();
        pod_read_unaligned::<TraceFrame>(&frame).output.status()
    });
    assert_eq!(statuses, [Status::Running, Status::Failed]);
    assert!(!game.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_headless_command_is_named() {
    let output = probe().output().unwrap();
    assert!(!output.status.success());
    assert!(stderr(&output).contains("there is no display"));
    assert!(stderr(&output).contains("probe --headless"));
}
