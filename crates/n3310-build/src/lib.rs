//! Drives cargo to compile an n3310 game for each platform, so that a game's own manifest needs no
//! targets, profiles or linker arguments.

mod build;
mod platform;
mod private_paths;
mod project;
mod toolchain;

pub use build::Build;
pub use platform::Platform;
pub use project::{Program, Project};
pub use toolchain::{cargo, is_target_installed, require_target};
