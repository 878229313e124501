use super::{Key, Keys, Trigger};
use crate::graphics::Point;

/// The keys in one frame. Each question takes a key, a chord or a function: see [`Trigger`].
///
/// ```
/// # use n3310_core::{Phone, input::Key};
/// # fn update(phone: &mut Phone, x: &mut i32) {
/// let keypad = phone.keypad();
/// *x += keypad.axis(Key::Four, Key::Six);
/// if keypad.pressed(Key::Star + Key::Hash) {
///     phone.quit();
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
#[repr(C)] // Small fields first, as in `Phone`.
pub struct Keypad {
    held: Keys,
    held_before: Keys,
    fps: u32,
    /// Counts from 1, so that 0 in the two tables is a time before any key was touched.
    frame: u32,
    pressed_at: [u32; Key::ALL.len()],
    released_at: [u32; Key::ALL.len()],
}

impl Keypad {
    /// Whether it is down.
    pub fn held(&self, trigger: impl Trigger) -> bool {
        trigger.is_down(self.held)
    }

    /// Whether it went down in this frame.
    pub fn pressed(&self, trigger: impl Trigger) -> bool {
        trigger.is_down(self.held) && !trigger.is_down(self.held_before)
    }

    /// Whether it came up in this frame.
    pub fn released(&self, trigger: impl Trigger) -> bool {
        !trigger.is_down(self.held) && trigger.is_down(self.held_before)
    }

    /// The keys that are down.
    pub fn held_keys(&self) -> Keys {
        self.held
    }

    /// The keys that went down in this frame.
    pub fn pressed_keys(&self) -> Keys {
        self.held.difference(self.held_before)
    }

    /// The keys that came up in this frame.
    pub fn released_keys(&self) -> Keys {
        self.held_before.difference(self.held)
    }

    /// Whether any key is down.
    pub fn any_held(&self) -> bool {
        !self.held.is_empty()
    }

    /// Whether any key went down in this frame.
    pub fn any_pressed(&self) -> bool {
        !self.pressed_keys().is_empty()
    }

    /// Whether any key came up in this frame.
    pub fn any_released(&self) -> bool {
        !self.released_keys().is_empty()
    }

    /// For how many frames it has been down: 1 when just pressed, 0 when up. Only each key's
    /// latest hold is remembered, which matters only if keys take turns to keep it down.
    pub fn held_frames(&self, trigger: impl Trigger) -> u32 {
        let mut frames = 0;
        while frames < self.frame && trigger.is_down(self.held_at(self.frame - frames)) {
            frames = self.frame - self.last_change_until(self.frame - frames) + 1;
        }
        frames
    }

    /// True when pressed and then, from 0.4 s on, about ten times a second: for menus.
    pub fn repeated(&self, trigger: impl Trigger) -> bool {
        self.held(trigger) && self.repeated_every(trigger, self.fps * 2 / 5, (self.fps + 5) / 10)
    }

    /// True when pressed, again `delay` frames later, and then every `interval` frames.
    pub fn repeated_every(&self, trigger: impl Trigger, delay: u32, interval: u32) -> bool {
        let Some(since_press) = self.held_frames(trigger).checked_sub(1) else {
            return false;
        };
        since_press == 0
            || since_press >= delay && (since_press - delay).is_multiple_of(interval.max(1))
    }

    /// -1, 1, or 0 if neither or both are down.
    pub fn axis(&self, negative: impl Trigger, positive: impl Trigger) -> i32 {
        i32::from(self.held(positive)) - i32::from(self.held(negative))
    }

    /// A step of one pixel, or none: 2, 4, 6 and 8 point as on the phone, and 1, 3, 7 and 9 to
    /// the corners.
    pub fn direction(&self) -> Point {
        use Key::{Eight, Four, Nine, One, Seven, Six, Three, Two};
        let any_of =
            |keys: [Key; 3]| move |held: Keys| !held.intersection(Keys::of(&keys)).is_empty();
        Point::new(
            self.axis(any_of([One, Four, Seven]), any_of([Three, Six, Nine])),
            self.axis(any_of([One, Two, Three]), any_of([Seven, Eight, Nine])),
        )
    }

    pub(crate) const fn new() -> Self {
        Self {
            held: Keys::NONE,
            held_before: Keys::NONE,
            fps: 0,
            frame: 0,
            pressed_at: [0; Key::ALL.len()],
            released_at: [0; Key::ALL.len()],
        }
    }

    pub(crate) fn advance(&mut self, held: Keys, fps: u32) {
        self.frame = self.frame.saturating_add(1);
        (self.held_before, self.held, self.fps) = (self.held, held, fps);
        for key in held.toggled(self.held_before) {
            let table = if held.contains(key) {
                &mut self.pressed_at
            } else {
                &mut self.released_at
            };
            table[key as usize] = self.frame;
        }
    }

    /// The keys whose latest hold covers a frame.
    fn held_at(&self, frame: u32) -> Keys {
        let covers = |&key: &Key| {
            self.pressed_at[key as usize] <= frame
                && (self.held.contains(key) || frame < self.released_at[key as usize])
        };
        Key::ALL.into_iter().filter(covers).collect()
    }

    /// The last frame, up to this one, in which a key is known to have changed.
    fn last_change_until(&self, frame: u32) -> u32 {
        let changes = self.pressed_at.iter().chain(&self.released_at).copied();
        changes.filter(|&change| change <= frame).fold(1, u32::max)
    }
}
