//! The game that the hosts' tests play.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]
n3310::main!(e2e_hosts::Probe);
