//! The `n3310` command on whole games. `cargo xtask e2e command` runs these.

mod capture;
mod desk;
mod install;
mod tutorial;
mod verify;
