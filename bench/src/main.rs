//! The image that is timed. Between runs, `cargo xtask bench` chooses a scene and reads its picture.
#![no_std]
#![no_main]

use bench_peer::Lcd;
use bench_scenes::{Scene, background, scenes};
use core::hint::black_box;
use core::sync::atomic::{AtomicU8, AtomicUsize, Ordering::Relaxed};
use n3310_core::{Picture, graphics::Canvas};

static SCENES: &[Scene<Canvas>] = scenes();
static SCENE: AtomicUsize = AtomicUsize::new(0);
static PICTURE: [AtomicU8; size_of::<Picture>()] = [const { AtomicU8::new(0) }; _];

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        ready();
        let scene = black_box(&SCENE).load(Relaxed);
        let (mut canvas, mut picture) = (background(), Picture::BLANK);
        time(|_| {}, &mut canvas);
        time(SCENES[scene].draw, &mut canvas);
        time(bench_peer::SCENES[scene].draw, &mut Lcd::default());
        canvas.pack(&mut picture);
        for (shared, &byte) in black_box(&PICTURE).iter().zip(picture.as_bytes()) {
            shared.store(byte, Relaxed);
        }
    }
}

#[inline(never)]
fn time<Target>(draw: fn(&mut Target), target: &mut Target) {
    let draw = black_box(draw);
    begin();
    draw(target);
    end();
}

// The emulator stops at these three. Their bodies differ so that they are not merged.

#[inline(never)]
fn ready() {
    black_box(1);
}

#[inline(never)]
fn begin() {
    black_box(2);
}

#[inline(never)]
fn end() {
    black_box(3);
}

#[panic_handler]
fn panicked(_: &core::panic::PanicInfo) -> ! {
    loop {
        black_box(4);
    }
}
