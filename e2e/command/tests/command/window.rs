//! A game that is being played in a window, on the display that `cargo xtask e2e` provides.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::Cursor;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use n3310::replay::Replay;
use n3310_capture::Image;
use xshell::{Cmd, cmd};

use crate::desk::{Desk, succeeds};

/// Long enough for a first build on a busy machine.
const PATIENCE: Duration = Duration::from_secs(600);

pub struct Window<'a> {
    desk: &'a Desk,
    command: RefCell<Child>,
    /// The process that owns the window, and the window's id.
    game: (String, String),
    captures: usize,
}

impl<'a> Window<'a> {
    pub fn open(desk: &'a Desk, command: Cmd<'_>) -> Self {
        let mut command = Command::from(command);
        command.env("XDG_DATA_HOME", desk.path("saves"));
        command.stderr(File::create(desk.path("log")).unwrap());
        let mut window = Self {
            desk,
            command: command.spawn().unwrap().into(),
            game: Default::default(),
            captures: 0,
        };
        window.await_next();
        window
    }

    /// Waits for the window of another process than the last, and gives it the keyboard.
    pub fn await_next(&mut self) {
        let shell = &self.desk.shell;
        self.game = self.eventually(|| {
            let search = cmd!(shell, "xdotool search --onlyvisible --name F1");
            let id = search.ignore_stderr().read().ok()?;
            let owner = cmd!(shell, "xdotool getwindowpid {id}");
            let process = owner.ignore_stderr().read().ok()?;
            (process != self.game.0).then_some((process, id))
        });
        self.xdotool("windowfocus --sync WINDOW");
    }

    pub fn xdotool(&self, words: &str) -> String {
        let words = words.replace("WINDOW", &self.game.1);
        succeeds(self.desk.shell.cmd("xdotool").args(words.split(' ')))
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.desk.path("log")).unwrap()
    }

    /// The rest of the log's first line that starts so.
    #[track_caller]
    pub fn await_line(&self, start: &str) -> String {
        self.eventually(|| {
            let log = self.log();
            let mut lines = log.split_inclusive('\n');
            let rest = lines.find_map(|line| line.strip_prefix(start)?.strip_suffix('\n'));
            rest.map(String::from)
        })
    }

    /// Presses a key that writes a file, and returns the file's bytes.
    pub fn capture(&mut self, key: &str) -> Vec<u8> {
        self.xdotool(&format!("key {key}"));
        let path = self.eventually(|| {
            let log = self.log();
            let lines = log.split_inclusive('\n');
            let mut written =
                lines.filter_map(|line| line.strip_prefix("wrote ")?.strip_suffix('\n'));
            written.nth(self.captures).map(String::from)
        });
        self.captures += 1;
        self.desk.shell.read_binary_file(path).unwrap()
    }

    pub fn screenshot(&mut self) -> Image {
        let png = self.capture("F12");
        Image::read_png(Cursor::new(png)).unwrap()
    }

    pub fn replay(&mut self) -> String {
        String::from_utf8(self.capture("shift+F5")).unwrap()
    }

    /// How many frames have been played.
    fn frames(&mut self) -> u32 {
        frames_in(&self.replay())
    }

    /// Waits for a step or a rewind, which takes effect in the next frame.
    #[track_caller]
    pub fn await_frames(&mut self, expected: u32) {
        let deadline = Instant::now() + PATIENCE / 15;
        while self.frames() != expected {
            assert!(
                Instant::now() < deadline,
                "at {}, not {expected}",
                self.frames()
            );
        }
    }

    #[track_caller]
    pub fn eventually<T>(&self, mut attempt: impl FnMut() -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(outcome) = attempt() {
                return outcome;
            }
            let has_ended = self.command.borrow_mut().try_wait().unwrap().is_some();
            assert!(
                !has_ended && Instant::now() < deadline,
                "gave up; the log:\n{}",
                self.log()
            );
            sleep(Duration::from_millis(200));
        }
    }

    /// Ends the game as closing its window would, and says whether the command then succeeded.
    pub fn close(&mut self) -> bool {
        let game = std::mem::take(&mut self.game.0);
        succeeds(cmd!(self.desk.shell, "kill {game}"));
        self.command.get_mut().wait().unwrap().success()
    }
}

pub fn frames_in(replay: &str) -> u32 {
    Replay::parse(replay).unwrap().frames()
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        // These fail for what has ended already.
        let command = self.command.get_mut();
        let _ = command.kill().and_then(|()| command.wait());
        if !self.game.0.is_empty() {
            let _ = Command::new("kill").args(["-9", &self.game.0]).output();
        }
    }
}
