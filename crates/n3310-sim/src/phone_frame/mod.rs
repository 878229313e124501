//! A drawn phone around the LCD, with a keypad for the mouse and for fingers. It uses only what
//! any extension can.

mod body;
mod keys;

use n3310_core::input::Key;
use n3310_core::phone::Backlight;

use self::body::{BODIES, Body};
use crate::extension::{Area, Color, Extension, Host, Painter, Phase, Pointer};

const TOGGLE_KEY: u8 = 3;
/// Once the LCD's pixels are this many logical pixels wide, looks count for more than size.
const COMFORTABLE_PIXEL: f32 = 3.0;

#[derive(Default)]
pub(crate) struct PhoneFrame {
    /// What the player chose with the toggle key, if anything.
    chosen: Option<bool>,
    /// The key under each pointer.
    touched: [Option<Key>; Pointer::SLOTS],
}

impl PhoneFrame {
    /// The body that suits the window, if the frame is shown.
    fn body(&self, host: &Host) -> Option<&'static Body> {
        let by_default = host.config().phone_frame || host.has_touch_screen();
        let comfortable = COMFORTABLE_PIXEL * host.display_scale();
        let size = |body: &Body| host.scale_for(body.bounds).min(comfortable);
        let bodies = BODIES[usize::from(host.config().portrait)].iter();
        let best = bodies.reduce(|best, body| if size(body) > size(best) { body } else { best });
        best.filter(|_| self.chosen.unwrap_or(by_default))
    }
}

impl Extension for PhoneFrame {
    fn function_key(&mut self, number: u8, host: &mut Host) -> bool {
        if number == TOGGLE_KEY {
            self.chosen = Some(self.body(host).is_none());
        }
        number == TOGGLE_KEY
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host) {
        let body = self.body(host).filter(|_| pointer.phase != Phase::Released);
        let key =
            body.and_then(|body| keys::key_at(body, host.lcd_space().locate(pointer.position)));
        let left = core::mem::replace(&mut self.touched[pointer.slot % Pointer::SLOTS], key);
        if let Some(left) = left.filter(|&left| !self.touched.contains(&Some(left))) {
            host.release(left);
        }
        if let Some(key) = key {
            host.press(key);
        }
    }

    /// Moving the bounds shakes the LCD together with the phone.
    fn bounds(&self, host: &Host) -> Option<Area> {
        const SHAKES: [[f32; 2]; 4] = [[0.8, 0.3], [-0.8, 0.1], [0.6, -0.3], [-0.7, -0.2]];
        let mut bounds = self.body(host)?.bounds;
        if host.motor() {
            let [x, y] = SHAKES[host.statistics().frames as usize % SHAKES.len()];
            (bounds.x, bounds.y) = (bounds.x + x, bounds.y + y);
        }
        Some(bounds)
    }

    fn draw_behind(&self, host: &Host, painter: &mut Painter) {
        let Some(body) = self.body(host) else { return };
        let painter = &mut painter.within(host.lcd_space());
        let usual = Color::hex(0x8dff9e);
        let light = match host.backlight() {
            Backlight::Off | Backlight::Rgb(0, 0, 0) => usual.opacity(0),
            Backlight::On => usual.opacity(40),
            Backlight::Rgb(red, green, blue) => Color::rgb(red, green, blue).opacity(70),
        };
        body.draw(painter);
        let held = host.held().union(host.statistics().keys);
        for cap in keys::caps(body) {
            cap.draw(painter, light, held.contains(cap.key));
        }
    }
}
