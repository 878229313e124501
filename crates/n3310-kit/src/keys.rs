//! The keys that all of the kit's menus and boxes share. Each has a twin among the menu keys.

use n3310_core::input::{Key, Keys, Trigger};

pub fn up() -> impl Trigger {
    either(Key::Two, Key::Up)
}

pub fn down() -> impl Trigger {
    either(Key::Eight, Key::Down)
}

pub fn choose() -> impl Trigger {
    either(Key::Five, Key::Menu)
}

pub fn back() -> impl Trigger {
    either(Key::Star, Key::Clear)
}

fn either(key: Key, twin: Key) -> impl Trigger {
    move |held: Keys| held.contains(key) || held.contains(twin)
}
