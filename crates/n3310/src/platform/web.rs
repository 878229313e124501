//! Starts a game on the web.

pub use n3310_web::{Launch, keep, launch};

#[doc(hidden)]
#[macro_export]
macro_rules! __web_main {
    ($game:ty, extensions = [$($extension:expr),*]) => {
        #[allow(unsafe_code)]
        #[unsafe(export_name = "launch")]
        extern "C" fn __n3310_launch(how: $crate::platform::web::Launch, argument: u32) {
            use $crate::platform::web::{keep, launch};
            launch::<$game>(how, argument, || keep([$(keep($extension) as &mut dyn $crate::extension::Extension),*]));
        }
    };
}
