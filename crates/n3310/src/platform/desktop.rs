//! Starts a game on the desktop.

pub use n3310_desktop::{ExitCode, run};

#[doc(hidden)]
#[macro_export]
macro_rules! __desktop_main {
    ($game:ty, extensions = [$($extension:expr),*]) => {
        fn main() -> $crate::platform::desktop::ExitCode {
            $crate::platform::desktop::run::<$game>(&mut [$(&mut $extension),*])
        }
    };
}
