//! A game with its type erased and its panics caught, so that the host is compiled once.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Once;

use n3310_core::runtime::{Play, Runner, Start};
use n3310_core::{Config, Error, Game};
use n3310_sim::host::{Machine, Unstarted};

use crate::log;

pub(crate) type BoxedRunner = Box<Runner<dyn Play>>;

#[derive(Clone, Copy)]
pub(crate) struct Cartridge {
    pub config: &'static Config,
    set_up: fn(&Start) -> BoxedRunner,
}

impl Cartridge {
    pub fn of<G: Game>() -> Self {
        Self {
            config: &G::CONFIG,
            set_up: |start| match catch(|| Box::new(Runner::<G>::start(start, log::write))) {
                Ok(runner) => runner,
                Err(panic) => Box::new(Unstarted::<G>::runner(panic, log::write)),
            },
        }
    }

    pub fn start(self, start: &Start) -> Machine<BoxedRunner> {
        Machine::new((self.set_up)(start), |work| catch(work))
    }
}

thread_local! {
    /// `Some` while the game's code runs, and then filled by a panic.
    static PANIC_MESSAGE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Whether a panic on this thread would stop the game rather than the program.
pub(crate) fn is_catching() -> bool {
    PANIC_MESSAGE.with_borrow(Option::is_some)
}

fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Error> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            PANIC_MESSAGE.with_borrow_mut(|message| match message {
                Some(message) => *message = describe(info),
                None => usual_hook(info),
            });
        }));
    });
    PANIC_MESSAGE.set(Some(String::new()));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    let message = PANIC_MESSAGE.take();
    outcome.map_err(|_| message.unwrap_or_default().into())
}

fn describe(info: &PanicHookInfo) -> String {
    let backtrace = Backtrace::capture();
    if backtrace.status() == BacktraceStatus::Captured {
        log::write(format_args!("{backtrace}"));
    }
    let message = info.payload_as_str().unwrap_or("panic");
    match info.location() {
        Some(place) => format!("{message} at {}:{}", place.file(), place.line()),
        None => message.to_owned(),
    }
}
