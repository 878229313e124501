//! The game's frame loop.

use super::{device::Device, log, markers};
use crate::{Board, Extension, Output, Realtime, save_timer::SaveTimer};
use bytemuck::Zeroable;
use core::{hint::black_box, mem::MaybeUninit};
use n3310_core::{
    Game, Picture,
    graphics::Canvas,
    input::Keys,
    runtime::{Runner, Start, Status},
};

/// The microseconds from a frame's start to its tones. Any `update` shorter than this leaves every
/// note on time.
const TONE_DELAY: u32 = 10_000;

pub fn play<G: Game, B: Board>(
    device: &mut Device<B>,
    home: &mut MaybeUninit<Runner<G>>,
    extensions: &mut [&mut dyn Extension],
) -> ! {
    extensions
        .iter_mut()
        .for_each(|extension| extension.setup());
    let mut start = Start::zeroed();
    start.seed = device.hardware.board.noise();
    device.saves.load(&device.hardware, &mut start.save);
    markers::n3310_before_setup(&mut start);
    let runner = set_up(home, &start);

    let (mut canvas, mut picture) = (Canvas::new(), Picture::BLANK);
    let (mut save_timer, mut save_revision) = (SaveTimer::default(), 0);
    let mut has_failed = false;
    #[cfg(feature = "usb-log")]
    let mut meter = super::usb_log::Meter::new();
    device.frame_start = B::Realtime::now();
    loop {
        let keys = step(device, runner, extensions);
        markers::n3310_before_draw();
        runner.draw(&mut canvas);
        markers::n3310_after_draw();
        // A constant, so that most games leave the code for turning a picture out of flash.
        if G::CONFIG.portrait {
            canvas.pack(&mut picture);
        } else {
            canvas.pack_landscape(&mut picture);
        }
        let output = runner.output();
        if let Some(error) = runner.error().filter(|_| !has_failed) {
            has_failed = true;
            device.hush();
            log(format_args!("{}", error.message()));
        }
        present(device, output, &picture, keys);
        markers::n3310_after_frame(output, &picture);
        #[cfg(feature = "usb-log")]
        meter.record(
            B::Realtime::now().wrapping_sub(device.frame_start),
            output.duration_micros(),
        );

        if output.save_revision != save_revision {
            save_revision = output.save_revision;
            save_timer.note_change();
            #[allow(unsafe_code)]
            // SAFETY: this function never returns, and has no other use for `start`.
            unsafe {
                device.saves.stage(runner.save_data(), &mut start.save);
            }
        }
        finish(device, output, &mut save_timer);
    }
}

/// Kept apart so that the stack gets back the room in which the game was built.
#[inline(never)]
fn set_up<'a, G: Game>(home: &'a mut MaybeUninit<Runner<G>>, start: &Start) -> &'a mut Runner<G> {
    // Were the address known, each field would be reached through a constant of its own in flash.
    black_box(home.write(Runner::start(start, log)))
}

/// Runs input, `update` and sound, and returns the keys that the game was given.
fn step<G: Game, B: Board>(
    device: &mut Device<B>,
    runner: &mut Runner<G>,
    extensions: &mut [&mut dyn Extension],
) -> Keys {
    let mut input = device.begin_frame();
    for extension in extensions {
        extension.update(&mut input, runner.output());
    }
    markers::n3310_before_update(&mut input);
    let output = runner.step(input);
    markers::n3310_after_update();
    let start = device.frame_start.wrapping_add(TONE_DELAY);
    (device.hardware.timer).with(|ticker| ticker.queue_tones(start, &output.tones));
    input.keys
}

fn present<B: Board>(device: &mut Device<B>, output: &Output, picture: &Picture, keys: Keys) {
    device.hardware.board.set_motor(output.motor());
    device.light(output.backlight(), keys);
    device.show(output.display().then_some(picture));
}

/// Writes the save if it is time to, and waits for the next frame unless the game has quit.
fn finish<B: Board>(device: &mut Device<B>, output: &Output, save_timer: &mut SaveTimer) {
    if output.status() == Status::Quit {
        device.switch_off();
    }
    let is_silent = || device.hardware.timer.with(|ticker| ticker.is_silent());
    if save_timer.is_due(output.duration_micros(), is_silent) {
        device.saves.flush(&mut device.hardware);
    }
    device.end_frame(output.duration_micros());
}
