//! What a game tells the engine about itself.

mod button;
mod button_map;
mod palette;

pub use button::Button;
pub use button_map::ButtonMap;
pub use palette::Palette;

/// The lowest frame rate. It sizes the tone queue.
pub const MIN_FPS: u32 = 5;
/// The highest frame rate.
pub const MAX_FPS: u32 = 120;

/// A game's fixed settings. Start with [`Config::new`] and chain on what differs.
///
/// ```
/// # use n3310_core::Config;
/// const CONFIG: Config = Config::new("Hop").id("ada.hop").fps(60);
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The name on the window and the page.
    pub title: &'static str,
    /// The name that saves are filed under.
    pub id: &'static str,
    /// Frames a second, at the start.
    pub fps: u32,
    /// Whether Clear, Menu, Up and Down reach the game.
    pub menu_keys: bool,
    /// Whether the screen is 48 wide and 84 high.
    pub portrait: bool,
    /// The layout of the value that this build saves.
    pub save_version: u16,
    /// The LCD's colours on the desktop and the web.
    pub palette: Palette,
    /// Whether the desktop and the web start in the strict two-colour view.
    pub strict: bool,
    /// Whether the desktop and the web start with the phone drawn around the LCD.
    pub phone_frame: bool,
    /// Which keys the keyboard and gamepads press.
    pub buttons: ButtonMap,
    /// One line that tells a player with a keyboard how to play.
    pub hint: &'static str,
}

impl Config {
    /// A landscape game at 30 frames a second with twelve keys, whose id is its title.
    pub const fn new(title: &'static str) -> Self {
        Self {
            title,
            id: title,
            fps: 30,
            menu_keys: false,
            portrait: false,
            save_version: 1,
            palette: Palette::ORIGINAL,
            strict: false,
            phone_frame: false,
            buttons: ButtonMap::DEFAULT,
            hint: "Arrows: 2 4 6 8 · Space: 5 · Keypad: 123 QWE ASD ZXC",
        }
    }

    /// Files saves under `id`, so that they outlast a change of title and stay apart from those
    /// of another game with the same title.
    pub const fn id(mut self, id: &'static str) -> Self {
        self.id = id;
        self
    }

    /// Sets the frame rate, from 5 to 120.
    pub const fn fps(mut self, fps: u32) -> Self {
        assert!(
            MIN_FPS <= fps && fps <= MAX_FPS,
            "the frame rate must be from 5 to 120"
        );
        self.fps = fps;
        self
    }

    /// Lets Clear, Menu, Up and Down through. The jam does not allow them.
    pub const fn menu_keys(mut self) -> Self {
        self.menu_keys = true;
        self
    }

    /// Turns the phone on its side: the screen is 48 wide and 84 high.
    pub const fn portrait(mut self) -> Self {
        self.portrait = true;
        self
    }

    /// Numbers the layout of the saved value. Raise it when fields are removed, reordered or
    /// change type; fields added at the end need no new version.
    pub const fn save_version(mut self, version: u16) -> Self {
        self.save_version = version;
        self
    }

    /// Sets the LCD's colours on the desktop and the web.
    pub const fn palette(mut self, palette: Palette) -> Self {
        self.palette = palette;
        self
    }

    /// Starts in the strict view: two colours, square pixels and no fading. F2 switches views.
    pub const fn strict(mut self) -> Self {
        self.strict = true;
        self
    }

    /// Starts with the phone drawn around the LCD, as touch screens always do. F3 switches it.
    pub const fn phone_frame(mut self) -> Self {
        self.phone_frame = true;
        self
    }

    /// Remaps the keyboard and gamepads. The `hint` replaces the one about the default map.
    pub const fn buttons(mut self, buttons: ButtonMap, hint: &'static str) -> Self {
        self.buttons = buttons;
        self.hint(hint)
    }

    /// Tells the player how to play, under the page's LCD and in the window's title. Write ` · `
    /// between its parts.
    pub const fn hint(mut self, hint: &'static str) -> Self {
        self.hint = hint;
        self
    }
}
