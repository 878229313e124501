//! What happens when a game cannot go on.

use super::{
    device::{Device, hush},
    hardware::Hardware,
    log, markers, screens,
};
use crate::Board;
use core::{fmt, panic::PanicInfo};
use n3310_core::{Error, runtime::GameId};

#[derive(Clone, Copy)]
pub enum Cause<'a> {
    Panic(&'a PanicInfo<'a>),
    HardFault { address: u32 },
    StackOverflow,
    Hang,
}

impl fmt::Display for Cause<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Panic(info) => write!(formatter, "{}", info.message()),
            Self::HardFault { address } => write!(formatter, "hard fault at {address:#x}"),
            Self::StackOverflow => formatter.write_str("stack overflow"),
            Self::Hang => formatter.write_str("the game hung: no frame for 2 s"),
        }
    }
}

/// Trusts nothing that the frame loop was holding, and so opens the drivers afresh.
pub fn report<B: Board>(mut hardware: Hardware<B>, game: GameId, cause: Cause<'_>) -> ! {
    hush(&mut hardware);
    hardware.board.feed_watchdog();
    let error = Error::from(cause);
    let message = error.message();
    match cause {
        Cause::Panic(info) => log(format_args!("{info}")),
        _ => log(format_args!("{message}")),
    }

    let mut device = Device::open(hardware, game);
    let picture = screens::crash_picture(message);
    device.show(Some(&picture));
    markers::n3310_after_crash(message.as_ptr(), message.len());
    device.saves.flush(&mut device.hardware);
    // A hang may be the hardware's doing, which a reset can cure.
    device.feeds_watchdog = !matches!(cause, Cause::Hang);
    loop {
        screens::hold(&mut device, &picture);
    }
}
