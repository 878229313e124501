use super::Phone;
use crate::Config;
use crate::input::Keys;
use crate::runtime::{Input, Output, Start};

impl Phone {
    /// A phone with no game, for testing a function that takes one. It has seed 0, no save and all
    /// sixteen keys, and is in the first of 30 frames a second.
    ///
    /// ```
    /// # use n3310_core::{Phone, input::Key};
    /// let mut phone = Phone::for_test();
    /// phone.next_frame(Key::Five);
    /// assert!(phone.keypad().pressed(Key::Five));
    /// ```
    pub fn for_test() -> Self {
        let config = Config::new("Test").fps(30).menu_keys();
        let mut phone = Self::new(&config, &Start::new(0), |_| {});
        phone.begin_frame(Input::new(Keys::NONE));
        phone
    }

    /// Ends a frame of a phone made [`for_test`](Self::for_test), and begins one with these keys
    /// down. Gives what the frame that ended asked for. In a game, the engine does this.
    pub fn next_frame(&mut self, keys: impl Into<Keys>) -> Output {
        self.end_frame();
        let output = self.output;
        self.begin_frame(Input::new(keys.into()));
        output
    }
}
