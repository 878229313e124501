//! Outbox as a program, for every platform.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]
n3310::main!(outbox::Outbox);
