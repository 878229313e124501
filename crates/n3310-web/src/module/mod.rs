//! The module's side of the page. `types.d.ts` lists the same calls for JavaScript.
#![allow(unsafe_code, reason = "the page is a foreign interface")]

mod browser;
mod buzzer;
mod live;
mod memory;
mod trace;

use core::fmt::{self, Display};
use core::panic::PanicInfo;

use n3310_core::Game;
use n3310_core::runtime::{GameId, Play, Runner, Start};
use n3310_sim::extension::Extension;
use n3310_sim::host::{Machine, Saves, Session, Simulator, Unstarted};

use self::browser::{Browser, LocalStorage};
pub use self::memory::keep;

type KeptRunner = &'static mut Runner<dyn Play>;

/// What an instance of the module is for, and so what the number that comes with it means.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum Launch {
    /// To be played. The number is the seed.
    Play = 0,
    /// To show why another instance stopped. The number is the length of the message in the inbox.
    ShowCrash = 1,
    /// To be traced, from the `Start` in the inbox.
    Trace = 2,
}

/// Sets the game up.
pub fn launch<G: Game>(
    how: Launch,
    number: u32,
    extensions: impl FnOnce() -> &'static mut [&'static mut dyn Extension],
) {
    let config = &G::CONFIG;
    let (mut saves, mut start) = (Saves::none(), Start::new(number.into()));
    match how {
        Launch::Play => {
            let game = const { GameId::new(G::CONFIG.id) };
            (saves, start.save) = Saves::open(LocalStorage(config.id), game, browser::log);
        }
        Launch::ShowCrash => {}
        Launch::Trace => start = memory::inbox_record(),
    }
    let runner: KeptRunner = match how {
        Launch::ShowCrash => {
            let message = memory::inbox_text(number as usize);
            keep(Unstarted::<G>::runner(
                verbatim(message).into(),
                browser::log,
            ))
        }
        _ => keep(Runner::<G>::start(&start, browser::log)),
    };
    // A panic cannot be caught in here: it ends in a trap, which the page catches.
    let machine = Machine::new(runner, |work| {
        work();
        Ok(())
    });
    if let Launch::Trace = how {
        return trace::MACHINE.set(machine);
    }
    Browser::describe(config);
    let session = Session::new(machine, saves);
    live::SIMULATOR.set(Simulator::new(config, session, extensions()));
}

/// Text that formats without the code for padding, which every page would otherwise carry.
fn verbatim(text: &str) -> impl Display {
    fmt::from_fn(move |formatter| formatter.write_str(text))
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    browser::write(format_args!("{}", info.message()));
    if let Some(place) = info.location() {
        browser::write(format_args!(
            " at {}:{}",
            verbatim(place.file()),
            place.line()
        ));
    }
    core::arch::wasm32::unreachable()
}
