//! The calls of a page that is being played.

use n3310_sim::extension::{Phase, Position};
use n3310_sim::host::{Gamepad, Simulator, Viewport};

use super::KeptRunner;
use super::browser::{Browser, LocalStorage, page};
use super::memory::{Global, inbox_text};

type WebSimulator = Simulator<'static, KeptRunner, LocalStorage>;

pub(super) static SIMULATOR: Global<WebSimulator> = Global::new();

/// Each export's body runs through this, once.
fn with<T: Default>(action: impl FnOnce(&mut WebSimulator) -> T) -> T {
    // SAFETY: this is the export's only use.
    unsafe { SIMULATOR.get() }.map(action).unwrap_or_default()
}

#[unsafe(no_mangle)]
extern "C" fn tick(milliseconds: f64, width: u32, height: u32, display_scale: f32) {
    let now = (milliseconds * 1000.0) as u64;
    let viewport = Viewport {
        size: [width, height],
        display_scale,
    };
    with(|simulator| {
        let (had_quit, was_vibrating) = (
            simulator.session.has_quit(),
            simulator.session.output().motor(),
        );
        simulator.advance(now, viewport, &mut Browser, &mut Browser);
        if simulator.is_stale() {
            simulator.draw(now, &mut Browser);
        }
        if simulator.session.output().motor() != was_vibrating {
            page::vibrate(!was_vibrating);
        }
        if simulator.session.has_quit() && !had_quit {
            simulator.session.suspend();
            page::switched_off();
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn keyboard(code_length: usize, pressed: bool, repeat: bool) -> bool {
    with(|simulator| simulator.keyboard(inbox_text(code_length), pressed, repeat, &mut Browser))
}

#[unsafe(no_mangle)]
extern "C" fn pointer(id: u32, phase: u32, x: f32, y: f32) {
    let phase = match phase {
        0 => Phase::Pressed,
        1 => Phase::Moved,
        _ => Phase::Released,
    };
    with(|simulator| simulator.pointer(id.into(), phase, Position::new(x, y)));
}

#[unsafe(no_mangle)]
extern "C" fn gamepad(slot: usize, buttons: u32, x: f32, y: f32) {
    let (buttons, stick) = (buttons as u16, [x, y]);
    with(|simulator| simulator.gamepad(slot, Gamepad { buttons, stick }));
}

#[unsafe(no_mangle)]
extern "C" fn logged(length: usize) {
    with(|simulator| simulator.log(inbox_text(length)));
}

#[unsafe(no_mangle)]
extern "C" fn found_touch_screen() {
    with(WebSimulator::found_touch_screen);
}

#[unsafe(no_mangle)]
extern "C" fn release_all() {
    with(WebSimulator::release_all);
}

#[unsafe(no_mangle)]
extern "C" fn suspend() {
    with(|simulator| simulator.session.suspend());
}

#[unsafe(no_mangle)]
extern "C" fn reset_graphics() {
    with(WebSimulator::reset_graphics);
}
