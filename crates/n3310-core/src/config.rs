//! What a game tells the engine about itself.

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
}
