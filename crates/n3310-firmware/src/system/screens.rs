//! The firmware's own screens, and the keys that can be held at power-on.

use super::device::{Device, IDLE_FRAME};
use crate::{Backlight, Board, Panel, Tone};
use core::fmt::Arguments;
use n3310_core::{
    Picture,
    graphics::{Canvas, Text, draw_crash, fonts},
    input::{Key, Keys},
    sound::Pitch,
};

const BOOT_LOADER_KEY: Key = Key::Hash;
const CONTRAST_KEY: Key = Key::Star;
/// Microseconds enough to be sure of every key.
const FIRST_SCANS: u32 = 20_000;
const BEEP_MICROS: u32 = 60_000;
const BATTERY_EMPTY_FRAMES: u32 = 2_000_000 / IDLE_FRAME;

/// Everything between power and the game's `setup`.
#[inline(never)]
pub fn power_on<B: Board>(device: &mut Device<B>) {
    device.pass_time(FIRST_SCANS);
    let keys = device.begin_frame().keys;
    if keys.contains(BOOT_LOADER_KEY) {
        device.hardware.board.enter_boot_loader();
    } else if keys.contains(CONTRAST_KEY) {
        adjust_panel(device);
    } else if device.hardware.board.was_reset_by_watchdog() {
        let picture = crash_picture("the game hung: reset by the watchdog. Press a key");
        while !hold(device, &picture).is_empty() {}
        while hold(device, &picture).is_empty() {}
        while !hold(device, &picture).is_empty() {}
    }
    device.saves.prepare(&mut device.hardware);
}

/// Works blind: each step beeps, higher for darker.
fn adjust_panel<B: Board>(device: &mut Device<B>) {
    let mut last_keys = Keys::NONE;
    loop {
        let panel = device.lcd.panel();
        let (contrast, is_clone) = (panel.contrast(), panel.is_clone());
        let (level, mark) = (u32::from(contrast), u32::from(is_clone));
        let picture = notice(format_args!(
            "Contrast {level}\n2 darker\n8 paler\n# clone LCD: {mark}\n5 keep"
        ));
        let keys = hold(device, &picture);
        let released = core::mem::replace(&mut last_keys, keys).difference(keys);
        let panel = if keys.contains(Key::Two) {
            Panel::new(contrast + 1, is_clone)
        } else if keys.contains(Key::Eight) {
            Panel::new(contrast - 1, is_clone)
        } else if released.contains(Key::Hash) {
            Panel::new(contrast, !is_clone)
        } else if released.contains(Key::Five) {
            return device.saves.save_panel(&mut device.hardware, panel);
        } else {
            continue;
        };
        if panel.is_clone() != is_clone {
            // Only a reset takes a clone's shift away again.
            device.hardware.reset_lcd();
        }
        device.lcd.set_panel(panel);
        beep(device, Pitch::hz(u32::from(panel.contrast()) * 24));
    }
}

/// Sounds, and leaves a gap as long, which also paces a held key.
fn beep<B: Board>(device: &mut Device<B>, pitch: Pitch) {
    for tone in [Tone::new(pitch, u8::MAX), Tone::SILENCE] {
        device.hardware.timer.with(|ticker| ticker.hold_tone(tone));
        device.pass_time(BEEP_MICROS);
    }
}

#[inline(never)]
pub fn battery_empty<B: Board>(device: &mut Device<B>) {
    device.show(Some(&notice(format_args!("Battery empty"))));
    for _ in 0..BATTERY_EMPTY_FRAMES {
        device.begin_frame();
        device.pass_time(IDLE_FRAME);
    }
}

/// Shows `picture` for one frame, and returns the keys after it.
pub fn hold<B: Board>(device: &mut Device<B>, picture: &Picture) -> Keys {
    device.show(Some(picture));
    let keys = device.begin_frame().keys;
    device.light(Backlight::On, keys);
    device.end_frame(IDLE_FRAME);
    keys
}

pub fn crash_picture(message: &str) -> Picture {
    paint(&|canvas| draw_crash(canvas, message))
}

#[inline(never)]
fn notice(words: Arguments<'_>) -> Picture {
    paint(&|canvas| canvas.text(Text::from(words).font(&fonts::SMALL), (2, 2)))
}

#[inline(never)]
fn paint(draw: &dyn Fn(&mut Canvas)) -> Picture {
    let (mut canvas, mut picture) = (Canvas::new(), Picture::BLANK);
    draw(&mut canvas);
    canvas.pack_landscape(&mut picture);
    picture
}
