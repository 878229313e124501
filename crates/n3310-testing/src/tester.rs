use std::path::Path;

use n3310_core::Game;
use n3310_core::graphics::Canvas;
use n3310_core::input::Keys;
use n3310_core::phone::Battery;
use n3310_core::runtime::{Input, Output, Runner, SaveData, Start};
use n3310_core::save::Saved;
use n3310_core::sound::{Note, Pitch};

use crate::{golden, read_replay, replay_text};

/// Plays a game in a test. An error from the game fails the test, and its log is printed.
///
/// ```
/// # use n3310_core::{Config, Game, Phone, Result, graphics::prelude::*, input::Key, sound::Pitch};
/// # use n3310_testing::Tester;
/// # struct Counter { count: u32 }
/// # impl Game for Counter {
/// #     const CONFIG: Config = Config::new("Counter");
/// #     fn setup(_: &mut Phone) -> Self { Counter { count: 0 } }
/// #     fn update(&mut self, phone: &mut Phone) -> Result {
/// #         if phone.keypad().pressed(Key::Five) {
/// #             self.count += 1;
/// #             phone.sound().beep(Pitch::A5, 20);
/// #             phone.save(&self.count);
/// #         }
/// #         Ok(())
/// #     }
/// #     fn draw(&self, canvas: &mut Canvas) -> Result {
/// #         canvas.fill(Rect::new(0, 0, self.count as i32, 1), Ink);
/// #         Ok(())
/// #     }
/// # }
/// let mut tester = Tester::<Counter>::new();
/// tester.tap(Key::Five).tap(Key::Five).run(10);
///
/// assert_eq!(tester.game().count, 2);
/// assert_picture!(tester.screen(), ["##."]);
/// assert_eq!(tester.pitches(), [Pitch::A5, Pitch::A5]);
/// assert_eq!(tester.saved(), Some(2_u32));
/// ```
pub struct Tester<G> {
    runner: Runner<G>,
    canvas: Canvas,
    start: Start,
    next_input: Input,
    inputs: Vec<Input>,
    notes: Vec<Note>,
}

impl<G: Game> Tester<G> {
    /// The game just after `setup`, with seed 0 and nothing saved.
    pub fn new() -> Self {
        Self::with_seed(0)
    }

    /// The game just after `setup`, with nothing saved.
    pub fn with_seed(seed: u64) -> Self {
        Self::starting(Start::new(seed))
    }

    /// The game at the end of a replay: `Tester::from_replay(include_str!("win.replay"))`.
    #[track_caller]
    pub fn from_replay(text: &str) -> Self {
        let (start, inputs) = read_replay(text);
        let mut tester = Self::starting(start);
        for input in inputs {
            tester.next_input = input;
            tester.step();
        }
        tester
    }

    /// Runs some frames with the keys that are held.
    #[track_caller]
    pub fn run(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.step();
        }
        self
    }

    /// Runs until something is true of the game, and fails if that takes more than `most_frames`.
    #[track_caller]
    pub fn run_until(
        &mut self,
        most_frames: u32,
        mut is_reached: impl FnMut(&G) -> bool,
    ) -> &mut Self {
        let deadline = self.inputs.len() + most_frames as usize;
        while !is_reached(self.game()) {
            assert!(
                self.inputs.len() < deadline,
                "it was still not so after {most_frames} frames"
            );
            self.step();
        }
        self
    }

    /// Runs one frame with a key or a chord down, and one with it up.
    #[track_caller]
    pub fn tap(&mut self, keys: impl Into<Keys>) -> &mut Self {
        let keys = keys.into();
        self.hold(keys).run(1).release(keys).run(1)
    }

    /// Holds keys down from the next frame on.
    pub fn hold(&mut self, keys: impl Into<Keys>) -> &mut Self {
        self.next_input.keys = self.next_input.keys.union(keys.into());
        self
    }

    /// Lets keys go from the next frame on.
    pub fn release(&mut self, keys: impl Into<Keys>) -> &mut Self {
        self.next_input.keys = self.next_input.keys.difference(keys.into());
        self
    }

    /// Sets the battery reading from the next frame on.
    pub fn set_battery(&mut self, battery: Battery) -> &mut Self {
        self.next_input.battery = battery;
        self
    }

    /// Switches off and on again: only the save is left.
    pub fn restart(&mut self) -> &mut Self {
        *self = Self::starting(Start {
            save: *self.stored(),
            ..self.start
        });
        self
    }

    /// The game's state.
    pub fn game(&self) -> &G {
        self.runner.game()
    }

    /// The last frame, for `assert_picture!`. It is blank until one has run.
    pub fn screen(&self) -> &Canvas {
        &self.canvas
    }

    /// Asserts that the last frame is the one in a PNG file, whose path is relative to the crate.
    ///
    /// A failure prints both, and writes `NAME.diff.png` beside the file. With `N3310_BLESS=1` in
    /// the environment the file is written instead.
    #[track_caller]
    pub fn assert_png(&self, path: impl AsRef<Path>) {
        golden::assert_png(&self.canvas, &G::CONFIG, path.as_ref());
    }

    /// All that the buzzer has played, rests included. Equal tones that touch are one note.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The pitches of [`notes`](Self::notes), without the rests.
    pub fn pitches(&self) -> Vec<Pitch> {
        self.notes
            .iter()
            .map(|note| note.pitch())
            .filter(|pitch| !pitch.is_rest())
            .collect()
    }

    /// Forgets the notes so far, so that a test can listen to what comes next.
    pub fn clear_notes(&mut self) -> &mut Self {
        self.notes.clear();
        self
    }

    /// The value that the next run would load.
    pub fn saved<T: Saved>(&self) -> Option<T> {
        self.stored().value()
    }

    /// The last frame's backlight, motor, display and status.
    pub fn output(&self) -> &Output {
        self.runner.output()
    }

    /// The run so far as a replay file, to watch with `n3310 run --replay`.
    pub fn replay(&self) -> String {
        replay_text(&self.start, &self.inputs)
    }

    fn starting(start: Start) -> Self {
        Self {
            runner: Runner::start(&start, |line| println!("{line}")),
            canvas: Canvas::new(),
            start,
            next_input: Input::new(Keys::NONE),
            inputs: Vec::new(),
            notes: Vec::new(),
        }
    }

    fn stored(&self) -> &SaveData {
        stored(&self.runner, &self.start)
    }

    #[track_caller]
    fn step(&mut self) {
        self.runner.step(self.next_input);
        self.runner.draw(&mut self.canvas);
        if let Some(error) = self.runner.error() {
            panic!(
                "the game stopped in frame {}: {}",
                self.inputs.len(),
                error.message()
            );
        }
        self.inputs.push(self.next_input);
        self.listen();
    }

    fn listen(&mut self) {
        let tones = &self.runner.output().tones;
        let ends = tones
            .changes()
            .iter()
            .skip(1)
            .map(|next| next.offset_micros)
            .chain([tones.duration_micros()]);
        for (change, end) in tones.changes().iter().zip(ends) {
            let (tone, micros) = (change.tone, end - change.offset_micros);
            match self.notes.last_mut() {
                Some(last) if last.tone() == tone => {
                    *last = last.with_micros(last.micros().saturating_add(micros))
                }
                _ => self
                    .notes
                    .push(Note::from_micros(tone.pitch(), tone.amplitude(), micros)),
            }
        }
    }
}

impl<G: Game> Default for Tester<G> {
    fn default() -> Self {
        Self::new()
    }
}

/// What a platform would have stored by now.
pub(crate) fn stored<'a, G: Game>(runner: &'a Runner<G>, start: &'a Start) -> &'a SaveData {
    if runner.output().save_revision == 0 {
        &start.save
    } else {
        runner.save_data()
    }
}
