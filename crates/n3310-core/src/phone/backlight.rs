/// The light behind the LCD.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backlight {
    /// No light.
    Off,
    /// The phone's usual light.
    On,
    /// Red, green and blue. A one-colour backlight is on unless all three are 0.
    Rgb(u8, u8, u8),
}

impl Backlight {
    pub(crate) const fn to_bytes(self) -> [u8; 4] {
        match self {
            Self::Off => [0; 4],
            Self::On => [1, 0, 0, 0],
            Self::Rgb(red, green, blue) => [2, red, green, blue],
        }
    }

    pub(crate) const fn from_bytes(bytes: [u8; 4]) -> Self {
        match bytes {
            [0, ..] => Self::Off,
            [1, ..] => Self::On,
            [_, red, green, blue] => Self::Rgb(red, green, blue),
        }
    }
}
