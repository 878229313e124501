//! Boards, and what it takes to add one. This module exists only when building firmware.

pub use n3310_firmware::*;
#[cfg(any(
    feature = "pico",
    feature = "pico-v1",
    feature = "pico2",
    feature = "pico2-v1"
))]
pub use n3310_pico as pico;
#[cfg(feature = "teensy40")]
pub use n3310_teensy as teensy;

/// The board that `--board` named.
#[cfg(any(feature = "pico", feature = "pico2"))]
pub type ChosenBoard = pico::Pico<pico::Breadboard>;
/// The board that `--board` named.
#[cfg(any(feature = "pico-v1", feature = "pico2-v1"))]
pub type ChosenBoard = pico::Pico<pico::PcbV1>;
/// The board that `--board` named.
#[cfg(feature = "teensy40")]
pub type ChosenBoard = teensy::Teensy40;

#[doc(hidden)]
#[macro_export]
macro_rules! __firmware_main {
    ($game:ty, board = [$board:ty], extensions = $extensions:tt) => {
        $crate::firmware::entry_points!($game, $board, $extensions);
    };
    ($game:ty, board = [], extensions = $extensions:tt) => {
        // If this is not found, no board was named: build with `n3310 build --board NAME`.
        $crate::firmware::entry_points!($game, $crate::firmware::ChosenBoard, $extensions);
    };
}
