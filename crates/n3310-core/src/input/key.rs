/// One of the phone's sixteen keys. The last four reach only a game that asks for them with
/// [`Config::menu_keys`](crate::Config::menu_keys).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Key {
    Zero, One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Star, Hash,
    Clear, Menu, Up, Down,
}

impl Key {
    /// Every key, in the order of its bit in [`Keys`](super::Keys).
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::Zero, Self::One, Self::Two, Self::Three, Self::Four, Self::Five, Self::Six,
        Self::Seven, Self::Eight, Self::Nine, Self::Star, Self::Hash,
        Self::Clear, Self::Menu, Self::Up, Self::Down,
    ];

    /// The twelve keys as they lie on the phone, row by row.
    pub const GRID: [[Self; 3]; 4] = [
        [Self::One, Self::Two, Self::Three],
        [Self::Four, Self::Five, Self::Six],
        [Self::Seven, Self::Eight, Self::Nine],
        [Self::Star, Self::Zero, Self::Hash],
    ];

    /// The key's name in a replay file: `0` to `9`, `*`, `#`, `clear`, `menu`, `up` or `down`.
    pub const fn name(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; 16] = [
            "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "*", "#",
            "clear", "menu", "up", "down",
        ];
        NAMES[self as usize]
    }

    /// The key with this [`name`](Self::name), in upper or lower case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|key| key.name().eq_ignore_ascii_case(name))
    }

    /// The number on a digit key.
    pub const fn digit(self) -> Option<u32> {
        match self as u32 {
            digit @ 0..=9 => Some(digit),
            _ => None,
        }
    }
}
