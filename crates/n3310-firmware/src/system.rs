//! The running firmware. `main!` expands to [`entry_points!`](crate::entry_points), which is the
//! only caller of what is public here.

mod cortex;
mod crash;
mod device;
mod frames;
mod hardware;
mod markers;
mod saves;
mod screens;
mod ticker;
#[cfg(feature = "usb-log")]
pub mod usb_log;

use crate::{Board, Extension};
use core::mem::MaybeUninit;
use cortex::Shared;
pub use crash::{Cause, on_panic};
use device::Device;
use hardware::Hardware;
pub use n3310_core::runtime::Runner;
use n3310_core::{Game, runtime::GameId};
use ticker::Ticker;

/// Defines the program's entry point, its panic handler, and the functions through which
/// interrupt handlers that know no board's type reach it.
#[doc(hidden)]
#[macro_export]
macro_rules! entry_points {
    ($game:ty, $board:ty, [$($extension:expr),*]) => {
        const _: () = {
            static N3310: $crate::system::Firmware<$game, $board> = $crate::system::Firmware::new();

            #[unsafe(export_name = "main")]
            extern "C" fn n3310_main() -> ! {
                // SAFETY: the reset handler calls this once.
                unsafe { N3310.run(&mut [$(&mut $extension),*]) }
            }

            #[unsafe(no_mangle)]
            fn n3310_alarm() {
                N3310.on_alarm()
            }

            #[unsafe(no_mangle)]
            fn n3310_crash(cause: $crate::system::Cause<'_>) -> ! {
                N3310.crash(cause)
            }

            #[panic_handler]
            fn n3310_panic(info: &::core::panic::PanicInfo<'_>) -> ! {
                $crate::system::on_panic(info)
            }
        };
    };
}

/// Does whatever is due: call it from the handler of the interrupt that
/// [`Realtime::set_alarm`](crate::Realtime::set_alarm) raises.
#[allow(unsafe_code)]
pub fn on_alarm() {
    // SAFETY: `entry_points!` defines it with this signature.
    unsafe extern "Rust" {
        safe fn n3310_alarm();
    }
    n3310_alarm();
}

/// Everything that lives in static RAM. The game is here so that the linker can tell if it fits.
pub struct Firmware<G, B: Board> {
    runner: Shared<Runner<G>>,
    board: Shared<B>,
    ticker: Shared<Ticker<B::Realtime>>,
}

#[allow(unsafe_code)]
impl<G: Game, B: Board> Firmware<G, B> {
    const ID: GameId = GameId::new(G::CONFIG.id);

    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        Self {
            runner: Shared::new(),
            board: Shared::new(),
            ticker: Shared::new(),
        }
    }

    /// # Safety
    ///
    /// Call it once, from reset.
    pub unsafe fn run(&'static self, extensions: &mut [&mut dyn Extension]) -> ! {
        cortex::mask_interrupts();
        let (board, realtime) = B::start();
        // SAFETY: nothing else has run yet, and only a crash takes the board away again.
        let (board, runner): (_, &mut MaybeUninit<_>) = unsafe {
            self.ticker.take().write(Ticker::new(realtime));
            (self.board.take().write(board), self.runner.take())
        };
        // SAFETY: the ticker has just been written.
        let hardware = unsafe { Hardware::new(board, &self.ticker) };
        cortex::start_interrupts();
        let mut device = Device::open(hardware, Self::ID);
        screens::power_on(&mut device);
        frames::play(&mut device, runner, extensions)
    }

    #[inline]
    pub fn on_alarm(&'static self) {
        // SAFETY: interrupts start after the ticker is written, and `Hardware` masks them while it
        // holds the ticker.
        let ticker = unsafe { self.ticker.take().assume_init_mut() };
        ticker.serve();
        if ticker.game_is_hung() {
            self.crash(Cause::Hang);
        }
    }

    #[cold]
    #[inline(never)]
    pub fn crash(&'static self, cause: Cause<'_>) -> ! {
        cortex::mask_interrupts();
        // Before the board has started there is no screen to tell it on.
        while !cortex::have_interrupts_started() {}
        // SAFETY: both were written before interrupts started. Whoever held them never runs again.
        let hardware = unsafe { Hardware::new(self.board.take().assume_init_mut(), &self.ticker) };
        crash::report(hardware, Self::ID, cause)
    }
}

#[cfg(feature = "usb-log")]
use usb_log::log;

#[cfg(not(feature = "usb-log"))]
fn log(_: core::fmt::Arguments<'_>) {}
