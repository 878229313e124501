use crate::{Input, Output};

/// Code of your own that runs beside a game on a board, such as a driver for extra buttons or
/// lights. Name it in `main!(Game, firmware_extensions = [MyExtension::new()])`.
pub trait Extension {
    /// Runs once, after the board has started and before the game's `setup`.
    fn setup(&mut self) {}

    /// Runs before each frame. It sees what the last frame asked for, and may change what this
    /// frame is given.
    fn update(&mut self, input: &mut Input, last_output: &Output) {
        let _ = (input, last_output);
    }
}
