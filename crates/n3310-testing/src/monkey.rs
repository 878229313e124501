use std::fmt;

use n3310_core::graphics::Canvas;
use n3310_core::input::{Key, Keys};
use n3310_core::phone::Battery;
use n3310_core::runtime::{Input, Runner, SaveData, Start, Status};
use n3310_core::{Game, Random};

use crate::shrink::{Failure, shrink};
use crate::tester::stored;
use crate::{quiet_panics, read_replay, replay_text};

/// Presses random keys, to find a panic or an error. The same seed presses the same keys.
///
/// It switches the phone off and on every 10,000 frames and when the game quits, with the save
/// kept and a new seed.
///
/// ```
/// # use n3310_core::{Config, Game, Phone, Result, graphics::Canvas};
/// # use n3310_testing::{Crash, Monkey};
/// # struct Hop;
/// # impl Game for Hop {
/// #     const CONFIG: Config = Config::new("Hop");
/// #     fn setup(_: &mut Phone) -> Self { Hop }
/// #     fn update(&mut self, _: &mut Phone) -> Result { Ok(()) }
/// #     fn draw(&self, _: &mut Canvas) -> Result { Ok(()) }
/// # }
/// fn random_keys_crash_nothing() -> Result<(), Crash> {
///     Monkey::new().frames(20_000).play::<Hop>()
/// }
/// # random_keys_crash_nothing().unwrap();
/// ```
#[derive(Clone, Debug)]
pub struct Monkey {
    seed: u64,
    frames: u32,
    opening: Option<(Start, Vec<Input>)>,
}

const FRAMES_PER_SITTING: usize = 10_000;

impl Monkey {
    /// A monkey with seed 0 that plays for 10,000 frames.
    pub fn new() -> Self {
        Self {
            seed: 0,
            frames: 10_000,
            opening: None,
        }
    }

    /// Chooses other keys and other game seeds.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays for this many frames in all.
    pub fn frames(self, frames: u32) -> Self {
        Self { frames, ..self }
    }

    /// Takes over at the end of a replay each time, to reach what random keys would not.
    #[track_caller]
    pub fn after(self, replay: &str) -> Self {
        Self {
            opening: Some(read_replay(replay)),
            ..self
        }
    }

    /// Plays a game, and gives the shortest crashing replay that it can find if it crashes.
    pub fn play<G: Game>(&self) -> Result<(), Crash> {
        let mut random = Random::new(self.seed);
        let mut save = SaveData::NONE;
        let mut frames_left = self.frames as usize;
        while frames_left > 0 {
            let fresh = (
                Start {
                    seed: random.bits().into(),
                    save,
                },
                Vec::new(),
            );
            let (start, mut inputs) = self.opening.clone().unwrap_or(fresh);
            let opening_frames = inputs.len();
            inputs.extend(mashing(&mut random).take(frames_left.min(FRAMES_PER_SITTING)));
            match sit::<G>(&start, &inputs) {
                Ok(sitting) => {
                    frames_left -= sitting.frames.saturating_sub(opening_frames).max(1);
                    save = sitting.save;
                }
                Err(failure) => return Err(Crash::shortest::<G>(start, failure)),
            }
        }
        Ok(())
    }
}

impl Default for Monkey {
    fn default() -> Self {
        Self::new()
    }
}

/// A way to crash a game. It prints as its message and its replay.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crash {
    /// The game's error, or the place and message of its panic.
    pub message: String,
    /// The text of a replay file that ends in the crash.
    pub replay: String,
}

impl Crash {
    fn shortest<G: Game>(start: Start, failure: Failure) -> Self {
        let shrunk =
            |start: &Start, failure| shrink(failure, |inputs| sit::<G>(start, inputs).err());
        let failure = shrunk(&start, failure);
        // A crash that needs no save is easier to understand.
        let unsaved = Start::new(start.seed);
        let (start, failure) = match sit::<G>(&unsaved, &failure.inputs) {
            Err(simpler) if !start.save.is_empty() => (unsaved, shrunk(&unsaved, simpler)),
            _ => (start, failure),
        };
        Self {
            message: failure.message,
            replay: replay_text(&start, &failure.inputs),
        }
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { message, replay } = self;
        write!(
            formatter,
            "{message}\n\nSave this as crash.replay, and run `cargo run -- --replay crash.replay`:\n\n{replay}"
        )
    }
}

/// A failed test prints its error with `Debug`.
impl fmt::Debug for Crash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Crash {}

/// Taps, long holds, chords and pauses, mostly of the keys that games use most.
fn mashing(random: &mut Random) -> impl Iterator<Item = Input> {
    const COMMON: [Key; 5] = [Key::Two, Key::Four, Key::Five, Key::Six, Key::Eight];
    let mut battery = Battery::FULL;
    let gestures = std::iter::repeat_with(move || {
        let count = [0, 0, 1, 1, 1, 2, 2, 4][random.range(0..8_usize)];
        let key = |_| {
            let keys: &[Key] = if random.chance(2, 3) {
                &COMMON
            } else {
                &Key::ALL
            };
            keys[random.range(0..keys.len())]
        };
        let keys: Keys = (0..count).map(key).collect();
        if random.chance(1, 50) {
            battery = Battery::from_millivolts(random.range(3000..=4300));
        }
        let longest = [2, 2, 8, 8, 8, 90][random.range(0..6_usize)];
        std::iter::repeat_n(Input { keys, battery }, random.range(1..=longest))
    });
    gestures.flatten()
}

struct Sitting {
    frames: usize,
    save: SaveData,
}

/// Runs from switching on until the inputs end, the game quits or it crashes.
fn sit<G: Game>(start: &Start, inputs: &[Input]) -> Result<Sitting, Failure> {
    let mut frames = 0;
    let outcome = quiet_panics::catch(|| {
        let mut runner = Runner::<G>::start(start, |_| {});
        let mut canvas = Canvas::new();
        while frames < inputs.len() && runner.output().status() == Status::Running {
            frames += 1;
            runner.step(inputs[frames - 1]);
            runner.draw(&mut canvas);
        }
        runner.error().map_or(Ok(*stored(&runner, start)), |error| {
            Err(error.message().to_owned())
        })
    });
    match outcome.flatten() {
        Ok(save) => Ok(Sitting { frames, save }),
        Err(message) => Err(Failure {
            inputs: inputs[..frames].to_vec(),
            message,
        }),
    }
}
