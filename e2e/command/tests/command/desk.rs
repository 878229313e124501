//! An empty folder outside the checkout, to run commands in as a user would.

use std::env;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use xshell::{Cmd, Shell};

pub const TWO_FACED: &str = env!("CARGO_MANIFEST_DIR");

pub fn checkout() -> &'static Path {
    Path::new(TWO_FACED).ancestors().nth(2).unwrap()
}

pub struct Desk {
    pub shell: Shell,
    pub command: PathBuf,
    folder: TempDir,
}

impl Desk {
    pub fn new() -> Self {
        let folder = tempfile::Builder::new()
            .prefix("n3310 desk é ")
            .tempdir()
            .unwrap();
        let shell = Shell::new().unwrap();
        shell.change_dir(folder.path());
        let command = PathBuf::from(env::var_os("N3310").expect("run `cargo xtask e2e command`"));
        // New games then reuse the dependencies that the checkout has compiled.
        shell.set_var("CARGO_TARGET_DIR", command.ancestors().nth(2).unwrap());
        Self {
            shell,
            command,
            folder,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn n3310(&self, verb: &str) -> Cmd<'_> {
        self.shell.cmd(&self.command).arg(verb)
    }

    /// A verb on a game and a replay with these lines after its header.
    pub fn replaying(&self, verb: &str, game: impl AsRef<Path>, lines: &str) -> Cmd<'_> {
        self.shell
            .write_file("run.replay", format!("n3310-replay 1\n{lines}\n"))
            .unwrap();
        self.n3310(verb)
            .arg(game.as_ref())
            .args(["--replay", "run.replay"])
    }

    /// Makes a game and goes into its folder. It gets the checkout's versions of dependencies, so
    /// that a new release of one cannot change a test's outcome.
    pub fn new_game(&self, name: &str) {
        succeeds(self.n3310("new").arg(name));
        self.shell.change_dir(name);
        self.shell
            .copy_file(checkout().join("Cargo.lock"), ".")
            .unwrap();
    }
}

/// The output of a command that must succeed.
#[track_caller]
pub fn succeeds(command: Cmd<'_>) -> String {
    let output = command.ignore_status().output().unwrap();
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{stdout}{stderr}");
    stdout.into_owned()
}

/// Asserts that a command fails with all of these in its message.
#[track_caller]
pub fn fails(command: Cmd<'_>, expected: &[&str]) {
    let output = command.ignore_status().output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success(), "it succeeded");
    for part in expected {
        assert!(message.contains(part), "no {part:?} in:\n{message}");
    }
}
