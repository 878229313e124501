//! The inside of the `n3310` command, one module a verb. It is a library only so that the
//! project's end-to-end tests can reach it, and it changes without notice.

pub mod build;
pub mod capture;
pub mod convert;
mod desktop;
pub mod firmware;
pub mod flash;
pub mod game;
pub mod inspect;
pub mod new;
mod output;
pub mod profile;
pub mod run;
pub mod script;
pub mod trace;
pub mod verify;
mod wav;
pub mod web;
