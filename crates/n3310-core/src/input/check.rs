use super::{Key, Keys};

/// What [`Keypad`](super::Keypad) can be asked about: a key, a chord such as
/// `Key::Star + Key::Hash`, or a function of the held keys.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a key",
    note = "name a key, such as `Key::Five`, or a chord, such as `Key::Star + Key::Hash`"
)]
pub trait Trigger: Copy {
    /// Whether it is down while these keys are held.
    fn is_down(self, held: Keys) -> bool;
}

impl Trigger for Key {
    fn is_down(self, held: Keys) -> bool {
        held.contains(self)
    }
}

impl Trigger for Keys {
    fn is_down(self, held: Keys) -> bool {
        !self.is_empty() && self.intersection(held) == self
    }
}

impl<F: Fn(Keys) -> bool + Copy> Trigger for F {
    fn is_down(self, held: Keys) -> bool {
        self(held)
    }
}

/// One way to give a command, as a [`Commands`](super::Commands) table holds it.
#[derive(Clone, Copy, Debug)]
pub enum Check {
    /// A key is held.
    Key(Key),
    /// All of these keys are held.
    Chord(Keys),
    /// A function of the held keys is true.
    Function(fn(Keys) -> bool),
}

impl Trigger for Check {
    fn is_down(self, held: Keys) -> bool {
        match self {
            Self::Key(key) => key.is_down(held),
            Self::Chord(keys) => keys.is_down(held),
            Self::Function(function) => function(held),
        }
    }
}

impl From<Key> for Check {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<Keys> for Check {
    fn from(keys: Keys) -> Self {
        Self::Chord(keys)
    }
}
