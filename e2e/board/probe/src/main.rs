//! One game for all the board tests, so that they share one build. A test writes an [`Order`] into
//! its RAM.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]
#![allow(unsafe_code)]

#[expect(dead_code, reason = "the tests make the orders")]
mod orders;
mod workout;

use core::hint::black_box;
use n3310::prelude::*;
use orders::{Order, RHYTHM, SCALE_NOTE_MILLIS};

n3310::main!(Probe);

/// About how many turns of an empty loop take a millisecond.
const TURNS_PER_MILLI: u32 = 18_000;

#[repr(C)]
struct Mailbox(Order, u32);

#[unsafe(no_mangle)]
static mut MAILBOX: Mailbox = Mailbox(Order::None, 0);

#[derive(Default)]
struct Probe {
    animated: bool,
    frame: u32,
    dawdle_millis: u32,
}

impl Game for Probe {
    const CONFIG: Config = Config::new("Probe").fps(60).menu_keys();

    fn setup(_phone: &mut Phone) -> Self {
        Self::default()
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        // SAFETY: only a test touches it otherwise, while the chip is stopped.
        let Mailbox(order, number) = unsafe {
            let mail = (&raw const MAILBOX).read_volatile();
            (&raw mut MAILBOX).write_volatile(Mailbox(Order::None, 0));
            mail
        };
        self.frame = phone.frame();
        self.obey(order, number, phone)?;
        for turn in 0..self.dawdle_millis * TURNS_PER_MILLI {
            black_box(turn);
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        let inset = if self.animated { self.frame % 20 } else { 0 } as i32;
        canvas.fill(
            Rect::new(inset, 0, WIDTH - 2 * inset, HEIGHT),
            Shade::new(24),
        );
        Ok(())
    }
}

impl Probe {
    fn obey(&mut self, order: Order, number: u32, phone: &mut Phone) -> Result {
        let [_, red, green, blue] = number.to_be_bytes();
        match order {
            Order::None => {}
            Order::Scale => _ = phone.sound().play(&Scale),
            Order::Rhythm => _ = phone.sound().loop_music(&Rhythm),
            Order::Drone => {
                _ = phone
                    .sound()
                    .play(Note::new(Pitch::A4, 60_000).with_amplitude(blue))
            }
            Order::Slide => _ = phone.sound().slide(Pitch::hz(200), Pitch::hz(400), 500),
            Order::Fps => phone.set_fps(number),
            Order::Animate => self.animated = true,
            Order::Backlight => phone.set_backlight(match number {
                0 => Backlight::Off,
                1 => Backlight::On,
                _ => Backlight::Rgb(red, green, blue),
            }),
            Order::Vibrate => phone.vibrate(number),
            Order::Display => phone.set_display(number != 0),
            Order::Log => phone.log(format_args!("the number is {number}")),
            Order::Quit => phone.quit(),
            Order::Save => phone.save(&[number; 256]),
            Order::Workout => phone.save(&[workout::workout(); 256]),
            Order::Dawdle => self.dawdle_millis = number,
            Order::Panic => _ = black_box([1, 2, 3][number as usize]),
            Order::Error => return Err("no such level".into()),
            // SAFETY: it is not: nothing is at the address that the test gives.
            Order::HardFault => unsafe { (number as usize as *mut u32).write_volatile(1) },
            Order::StackOverflow => _ = recurse(number),
            Order::Hang => hang(),
            Order::HangWithInterruptsOff => {
                #[cfg(target_os = "none")]
                // SAFETY: masking interrupts harms nothing but the timing.
                unsafe {
                    core::arch::asm!("cpsid i");
                }
                hang()
            }
        }
        Ok(())
    }
}

#[expect(
    clippy::empty_loop,
    reason = "the emulator can skip a branch to itself"
)]
fn hang() -> ! {
    loop {}
}

fn recurse(depth: u32) -> u32 {
    let ballast = black_box([depth; 16]);
    if depth == 0 {
        0
    } else {
        recurse(depth - 1) ^ black_box(&ballast)[3]
    }
}

struct Scale;

impl Sound for Scale {
    fn note(&self, index: u32, _: u32) -> Option<Note> {
        (index < Pitch::NOTE_COUNT).then(|| Note::new(Pitch::from_index(index), SCALE_NOTE_MILLIS))
    }
}

struct Rhythm;

impl Sound for Rhythm {
    fn note(&self, index: u32, _: u32) -> Option<Note> {
        let &(hz, millis) = RHYTHM.get(index as usize)?;
        Some(Note::new(Pitch::hz(hz), millis))
    }
}
