//! `n3310 run --watch`. The game's half of this is the handover in `n3310-desktop`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, ensure};
use n3310_build::{Platform, Project};

use super::sources::Sources;
use crate::output;

const POLL: Duration = Duration::from_millis(50);
/// A game that has not left by then is hung. The terminal front end gives up a little sooner.
const GRACE: Duration = Duration::from_secs(4);

/// Plays each new build, until the player closes one.
pub(super) fn watch(project: &Project, command: &dyn Fn(&Path) -> Command) -> Result<()> {
    let folder = project.output_folder()?.join(".watch").join(project.name());
    let _lock = claim(&folder, project.name())?;
    let mut watcher = Watcher {
        project,
        command,
        folder,
        program: None,
        built_at: None,
        game: None,
    };
    let mut built_from = Sources::find(project.folder(), None);
    watcher.rebuild()?;
    let mut last_seen = Sources::default();
    while !watcher.is_closed()? {
        sleep(POLL);
        let sources = Sources::find(project.folder(), watcher.program.as_deref());
        // An editor may take several steps to save, so two looks must agree.
        if sources != last_seen {
            last_seen = sources;
        } else if sources != built_from {
            built_from = sources;
            watcher.rebuild()?;
        }
    }
    Ok(())
}

/// Empties the folder, which is ours for as long as the result is kept.
fn claim(folder: &Path, name: &str) -> Result<File> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.with_added_extension("lock"))?;
    let is_free = lock.try_lock().is_ok();
    ensure!(
        is_free,
        "{name} is being watched already\nhelp: close its window first"
    );
    fs::remove_dir_all(folder).and_then(|()| fs::create_dir(folder))?;
    Ok(lock)
}

struct Watcher<'a> {
    project: &'a Project,
    command: &'a dyn Fn(&Path) -> Command,
    folder: PathBuf,
    program: Option<PathBuf>,
    /// When the program was written, unless a later build has failed.
    built_at: Option<SystemTime>,
    game: Option<Child>,
}

impl Watcher<'_> {
    fn rebuild(&mut self) -> Result<()> {
        let (build, mut messages) = (self.project.build(Platform::Debug), String::new());
        // A game that runs may own the terminal, so the messages then go through it.
        let outcome = match self.game {
            Some(_) => build.run_quietly(&mut messages),
            None => build.run(),
        };
        let program = match outcome {
            Ok(program) => program,
            Err(error) => {
                self.built_at = None;
                messages += &format!("{error:#}. Waiting for a change\n");
                return self.tell_game(&first_error(&messages), &messages);
            }
        };
        let built_at = Some(program.metadata()?.modified()?);
        if built_at != self.built_at && !self.is_closed()? {
            self.tell_game("", &messages)?;
            self.await_exit()?;
            self.start(&program)?;
        }
        (self.program, self.built_at) = (Some(program), built_at);
        Ok(())
    }

    fn tell_game(&self, error: &str, messages: &str) -> Result<()> {
        if self.game.is_none() {
            eprint!("{messages}");
            return Ok(());
        }
        output::write(&self.report(), format!("{error}\n{messages}").as_bytes())
    }

    fn report(&self) -> PathBuf {
        self.folder.join("build")
    }

    fn await_exit(&mut self) -> Result<()> {
        let Some(mut game) = self.game.take() else {
            return Ok(());
        };
        let deadline = Instant::now() + GRACE;
        while game.try_wait()?.is_none() {
            if Instant::now() > deadline {
                game.kill()?;
            }
            sleep(POLL / 10);
        }
        Ok(())
    }

    fn start(&mut self, program: &Path) -> Result<()> {
        // It is there only if the last game ended without reading it.
        let _ = fs::remove_file(self.report());
        // Windows does not let cargo replace a program that is running.
        let copy = self
            .folder
            .join("game")
            .with_extension(program.extension().unwrap_or_default());
        fs::copy(program, &copy)?;
        let game = (self.command)(&copy)
            .arg("--watched")
            .arg(&self.folder)
            .spawn();
        self.game = Some(game.with_context(|| format!("cannot run {}", copy.display()))?);
        Ok(())
    }

    /// Whether the player has ended the game. One that aborted comes back with the next build.
    fn is_closed(&mut self) -> Result<bool> {
        let Some(status) = self
            .game
            .as_mut()
            .map(Child::try_wait)
            .transpose()?
            .flatten()
        else {
            return Ok(false);
        };
        let name = self.project.name();
        if let Some(0 | 1) = status.code() {
            ensure!(status.success(), "{name} ended with the error above");
            return Ok(true);
        }
        eprintln!("{name} ended with {status}. Waiting for a change");
        self.game = None;
        Ok(false)
    }
}

/// The compiler's first error and its place, in one line.
fn first_error(messages: &str) -> String {
    let plain = anstream::adapter::strip_str(messages).to_string();
    let mut lines = plain.lines().skip_while(|line| !line.starts_with("error"));
    let error = lines.next().unwrap_or("the build failed");
    match lines
        .next()
        .and_then(|line| line.trim().strip_prefix("--> "))
    {
        Some(place) => format!("{place}: {error}"),
        None => error.to_owned(),
    }
}
