//! The kit, through its public API.

mod animation;
mod collision;
mod dialogue;
mod menus;
mod motion;
mod mover;
mod screens;

use n3310_core::graphics::{Canvas, Point};
use n3310_core::input::{Key, Keys};
use n3310_core::{HEIGHT, Phone, WIDTH};

/// Runs a frame with no key down and then one with this key, and gives what the second gave.
fn tap<T>(phone: &mut Phone, key: Key, mut update: impl FnMut(&mut Phone) -> T) -> T {
    phone.next_frame(Keys::NONE);
    update(phone);
    phone.next_frame(key);
    update(phone)
}

/// The dark pixels that `draw` leaves on a blank screen.
fn ink(draw: impl FnOnce(&mut Canvas)) -> Vec<Point> {
    let mut canvas = Canvas::new();
    draw(&mut canvas);
    canvas.set_camera(Point::ZERO);
    let pixels = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Point::new(x, y)));
    pixels.filter(|&pixel| canvas.is_ink(pixel)).collect()
}

fn phone_at(fps: u32) -> Phone {
    let mut phone = Phone::for_test();
    phone.set_fps(fps);
    phone.next_frame(Keys::NONE);
    phone
}
