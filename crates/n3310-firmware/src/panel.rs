/// What differs from one LCD panel to the next. A player can change both at power-on, and what
/// they choose is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panel {
    contrast: u8,
    is_clone: bool,
}

impl Panel {
    /// What suits the phone's own panel.
    pub const DEFAULT: Self = Self::new(63, false);

    const PALEST: u8 = 24;
    const DARKEST: u8 = 88;

    /// `contrast` is the controller's Vop, and is held within 24 to 88. Set `is_clone` for a
    /// controller that shows the picture three rows too high.
    pub const fn new(contrast: u8, is_clone: bool) -> Self {
        let contrast = match contrast {
            ..Self::PALEST => Self::PALEST,
            Self::DARKEST.. => Self::DARKEST,
            _ => contrast,
        };
        Self { contrast, is_clone }
    }

    /// The controller's Vop.
    pub const fn contrast(self) -> u8 {
        self.contrast
    }

    /// Whether the controller is a clone.
    pub const fn is_clone(self) -> bool {
        self.is_clone
    }

    /// The steepest coefficient that keeps the panel under its 8.5 V at -25 °C. The four add 1, 9,
    /// 17 and 24 mV for each degree below 27 °C to 3.06 V + 0.06 V × contrast.
    pub(crate) const fn temperature_coefficient(self) -> u8 {
        match self.contrast {
            ..=69 => 3,
            70..=75 => 2,
            76..=82 => 1,
            _ => 0,
        }
    }
}
