//! Where the game's log and the host's warnings go.

use std::cell::Cell;
use std::collections::VecDeque;
use std::fmt;
use std::io::{Write, stderr};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Older lines are dropped when this many are waiting.
const MOST_KEPT_LINES: usize = 1000;

struct Log {
    /// Whether stderr is out of use, because the game is drawn on it.
    held_back: bool,
    recent: VecDeque<String>,
}

static LOG: Mutex<Log> = Mutex::new(Log {
    held_back: false,
    recent: VecDeque::new(),
});

fn lock() -> MutexGuard<'static, Log> {
    LOG.lock().unwrap_or_else(PoisonError::into_inner)
}

thread_local! {
    static IS_MUFFLED: Cell<bool> = const { Cell::new(false) };
}

/// Drops the lines that this work writes.
pub(crate) fn muffled<T>(work: impl FnOnce() -> T) -> T {
    IS_MUFFLED.set(true);
    let outcome = work();
    IS_MUFFLED.set(false);
    outcome
}

pub(crate) fn write(line: fmt::Arguments<'_>) {
    if IS_MUFFLED.get() {
        return;
    }
    let line = line.to_string();
    let mut log = lock();
    if !log.held_back {
        // A closed stderr is no reason to stop a game.
        let _ = stderr().write_all(format!("{line}\n").as_bytes());
    }
    if log.recent.len() == MOST_KEPT_LINES {
        log.recent.pop_front();
    }
    log.recent.push_back(line);
}

/// The lines since the last call.
pub(crate) fn take_recent() -> VecDeque<String> {
    std::mem::take(&mut lock().recent)
}

/// Keeps lines off stderr until [`release`].
pub(crate) fn hold_back() {
    take_recent();
    lock().held_back = true;
}

/// Writes the lines that were held back.
pub(crate) fn release() {
    if std::mem::take(&mut lock().held_back) {
        for line in take_recent() {
            write(format_args!("{line}"));
        }
    }
}
