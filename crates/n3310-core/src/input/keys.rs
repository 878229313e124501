use core::fmt;
use core::ops::Add;

use super::Key;

/// A set of keys. Adding keys makes one: `Key::Star + Key::Hash`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Keys(u16);

impl Keys {
    /// No keys.
    pub const NONE: Self = Self(0);
    /// The digits, `*` and `#`.
    pub const TWELVE: Self = Self(0x0FFF);
    /// All sixteen.
    pub const ALL: Self = Self(0xFFFF);

    /// The set of these keys.
    pub const fn of(mut keys: &[Key]) -> Self {
        let mut set = Self::NONE;
        while let [first, rest @ ..] = keys {
            (set, keys) = (set.with(*first), rest);
        }
        set
    }

    /// The set with this mask, in which bit `n` stands for `Key::ALL[n]`.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The mask.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// This set and one more key.
    pub const fn with(self, key: Key) -> Self {
        Self(self.0 | 1 << key as u16)
    }

    /// This set less one key.
    pub const fn without(self, key: Key) -> Self {
        Self(self.0 & !(1 << key as u16))
    }

    /// The keys in either set.
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The keys in both sets.
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The keys in this set and not in the other.
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The keys in just one of the two sets.
    pub const fn toggled(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// Whether the key is in the set.
    pub const fn contains(self, key: Key) -> bool {
        self.0 >> key as u16 & 1 == 1
    }

    /// Whether the set has no keys.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of keys.
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The first key in the order of [`Key::ALL`].
    pub fn first(self) -> Option<Key> {
        if self.is_empty() {
            return None;
        }
        Key::ALL.iter().copied().find(|&key| self.contains(key))
    }
}

impl From<Key> for Keys {
    fn from(key: Key) -> Self {
        Self::NONE.with(key)
    }
}

impl Add for Key {
    type Output = Keys;

    fn add(self, other: Self) -> Keys {
        Keys::from(self).with(other)
    }
}

impl Add<Key> for Keys {
    type Output = Self;

    fn add(self, key: Key) -> Self {
        self.with(key)
    }
}

impl FromIterator<Key> for Keys {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        keys.into_iter().fold(Self::NONE, Self::with)
    }
}

impl IntoIterator for Keys {
    type Item = Key;
    type IntoIter = KeysIter;

    fn into_iter(self) -> KeysIter {
        KeysIter(self)
    }
}

/// The keys of a set, one by one.
#[derive(Clone, Debug)]
pub struct KeysIter(Keys);

impl Iterator for KeysIter {
    type Item = Key;

    fn next(&mut self) -> Option<Key> {
        let key = self.0.first()?;
        self.0 = self.0.without(key);
        Some(key)
    }
}

/// As in a replay file: names with spaces between, or `-` for none.
impl fmt::Display for Keys {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut keys = self.into_iter();
        formatter.write_str(keys.next().map_or("-", Key::name))?;
        keys.try_for_each(|key| write!(formatter, " {}", key.name()))
    }
}

impl fmt::Debug for Keys {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Keys({self})")
    }
}
