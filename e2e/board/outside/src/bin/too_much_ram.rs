#![no_std]
#![no_main]
n3310::main!(outside::Dot<200_000>);
