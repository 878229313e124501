//! What happens when a game cannot go on.

use super::{
    cortex::n3310_crash,
    device::{Device, hush},
    hardware::Hardware,
    log, markers, screens,
};
use crate::Board;
use core::{
    arch::asm,
    fmt,
    panic::{PanicInfo, PanicMessage},
};
use n3310_core::{Error, runtime::GameId};

#[derive(Clone, Copy)]
pub enum Cause<'a> {
    Panic(&'a PanicMessage<'a>),
    HardFault { address: u32 },
    StackOverflow,
    Hang,
}

impl fmt::Display for Cause<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Panic(message) => message.fmt(formatter),
            Self::HardFault { address } => write!(formatter, "hard fault at {address:#x}"),
            Self::StackOverflow => formatter.write_str("stack overflow"),
            Self::Hang => formatter.write_str("the game hung: no frame for 2 s"),
        }
    }
}

/// Only the log is told where a panic happened. Without one, nothing reads the place, and the
/// compiler leaves every file name and line number out of flash. It sees that only if it inlines
/// the panic handler, which it does when the jump is in assembly rather than a call.
#[inline(always)]
#[allow(unsafe_code)]
pub fn on_panic(info: &PanicInfo<'_>) -> ! {
    extern "C" fn crash_with(message: &PanicMessage<'_>) -> ! {
        n3310_crash(Cause::Panic(message))
    }
    if let Some(place) = info.location().filter(|_| cfg!(feature = "usb-log")) {
        log(format_args!("panicked at {place}:"));
    }
    // SAFETY: it is an ordinary call of the function above, which never returns.
    unsafe { asm!("bl {}", sym crash_with, in("r0") &info.message(), options(noreturn)) }
}

/// Trusts nothing that the frame loop was holding, and so opens the drivers afresh.
pub fn report<B: Board>(mut hardware: Hardware<B>, game: GameId, cause: Cause<'_>) -> ! {
    hush(&mut hardware);
    hardware.board.feed_watchdog();
    let error = Error::from(cause);
    let message = error.message();
    log(format_args!("{message}"));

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
