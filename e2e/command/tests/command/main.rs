//! The `n3310` command on whole games. `cargo xtask e2e command` runs these.

mod assets;
mod capture;
mod desk;
mod install;
mod run;
mod tutorial;
mod verify;
mod window;
