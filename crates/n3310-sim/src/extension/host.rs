use n3310_core::Config;
use n3310_core::input::{Key, Keys};
use n3310_core::phone::Backlight;
use n3310_core::runtime::Output;
use n3310_core::sound::Tone;

use crate::controls::Controls;
use crate::layout::Layout;
use crate::paint::{Area, Space};
use crate::simulator::Viewport;

/// Figures about the game's last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// How many frames have run.
    pub frames: u32,
    /// When the frame ran, on a clock with an arbitrary start.
    pub time_micros: u64,
    /// How long `update` took, with the sequencer.
    pub update_micros: u32,
    /// How long `draw` took.
    pub draw_micros: u32,
    /// The keys that the game was given.
    pub keys: Keys,
}

/// What an extension sees of the window and the phone, and its way to press keys.
pub struct Host {
    pub(crate) config: &'static Config,
    pub(crate) viewport: Viewport,
    pub(crate) layout: Layout,
    pub(crate) has_touch_screen: bool,
    pub(crate) statistics: Statistics,
    pub(crate) output: Output,
    pub(crate) controls: Controls,
}

impl Host {
    /// The game's settings.
    pub fn config(&self) -> &Config {
        self.config
    }

    /// The whole window, in physical pixels.
    pub fn window(&self) -> Area {
        self.viewport.area()
    }

    /// Physical pixels to one logical pixel: 2 on many high-density displays.
    pub fn display_scale(&self) -> f32 {
        self.viewport.display_scale
    }

    /// Whether the player uses fingers rather than a keyboard.
    pub fn has_touch_screen(&self) -> bool {
        self.has_touch_screen
    }

    /// The part of the window that the LCD's pixels cover. The glass reaches 4 units further.
    pub fn lcd(&self) -> Area {
        self.layout.area
    }

    /// The space whose origin is the LCD's centre and whose unit is the short side of its pixels.
    /// What is drawn there keeps its place and size beside the LCD.
    pub fn lcd_space(&self) -> Space {
        self.layout.space
    }

    /// The whole number of physical pixels that a unit of [`lcd_space`](Self::lcd_space) would get
    /// with these [`bounds`](super::Extension::bounds), for choosing between arrangements. It is 0
    /// if they do not fit.
    pub fn scale_for(&self, bounds: Area) -> f32 {
        Layout::scale(self.window(), bounds)
    }

    /// Figures about the last frame.
    pub fn statistics(&self) -> Statistics {
        self.statistics
    }

    /// What the buzzer plays at the end of the last frame.
    pub fn tone(&self) -> Tone {
        let last = self.output.tones.changes().last();
        last.map_or(Tone::SILENCE, |change| change.tone)
    }

    /// The backlight.
    pub fn backlight(&self) -> Backlight {
        self.output.backlight()
    }

    /// Whether the motor runs.
    pub fn motor(&self) -> bool {
        self.output.motor()
    }

    /// The keys that are down now, whatever holds them.
    pub fn held(&self) -> Keys {
        self.controls.held()
    }

    /// Holds a key until [`release`](Self::release). The game sees even the shortest press.
    pub fn press(&mut self, key: Key) {
        self.controls.change_direct(|keys| keys.with(key));
    }

    /// Lets go of a key that an extension pressed.
    pub fn release(&mut self, key: Key) {
        self.controls.change_direct(|keys| keys.without(key));
    }
}
