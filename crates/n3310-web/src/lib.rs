//! Runs an n3310 game in a browser.
//!
//! On wasm this is the module's side of the page, which `n3310::main!` links in. Elsewhere it is
//! the page's own text, for `n3310 build --web` to put a module into.
#![cfg_attr(target_family = "wasm", no_std)]

#[cfg(target_family = "wasm")]
mod module;
#[cfg(not(target_family = "wasm"))]
mod page;

#[cfg(target_family = "wasm")]
pub use module::{Launch, keep, launch};
#[cfg(not(target_family = "wasm"))]
pub use page::{Payload, TRACE_SCRIPT, contents, page};
