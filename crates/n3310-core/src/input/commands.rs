use core::fmt;

use super::{Check, Key, Keypad, Keys, Trigger};
use crate::graphics::Point;

/// A table from a game's own commands to keys. It holds 16 checks, or `N` as `Commands<T, N>`.
///
/// ```
/// # use n3310_core::{Phone, input::{Commands, Key}};
/// #[derive(Clone, Copy, PartialEq)]
/// enum Action { Jump, Restart }
///
/// static CONTROLS: Commands<Action> = Commands::new()
///     .bind(Action::Jump, Key::Two)
///     .bind(Action::Jump, Key::Five)
///     .bind_chord(Action::Restart, &[Key::Star, Key::Hash]);
///
/// fn jumps(phone: &Phone) -> bool {
///     CONTROLS.read(phone.keypad()).pressed(Action::Jump)
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Commands<T, const N: usize = 16> {
    /// Filled from the front.
    bindings: [Option<(T, Check)>; N],
}

impl<T: Copy + PartialEq, const N: usize> Commands<T, N> {
    /// An empty table.
    pub const fn new() -> Self {
        Self {
            bindings: [None; N],
        }
    }

    /// Lets a key give the command. Like the other two `bind`s it panics on a full table, which
    /// in a `static` is a compile error.
    pub const fn bind(self, command: T, key: Key) -> Self {
        self.with(command, Check::Key(key))
    }

    /// Lets these keys, held together, give the command.
    pub const fn bind_chord(self, command: T, keys: &[Key]) -> Self {
        self.with(command, Check::Chord(Keys::of(keys)))
    }

    /// Lets a function of the held keys give the command.
    pub const fn bind_fn(self, command: T, function: fn(Keys) -> bool) -> Self {
        self.with(command, Check::Function(function))
    }

    /// Adds a check to a command while the game runs.
    pub fn add(&mut self, command: T, check: impl Into<Check>) -> Result<(), TableFull> {
        self.push(command, check.into())
    }

    /// Makes this the command's only check.
    pub fn rebind(&mut self, command: T, check: impl Into<Check>) -> Result<(), TableFull> {
        self.unbind(command);
        self.add(command, check)
    }

    /// Removes all of a command's checks.
    pub fn unbind(&mut self, command: T) {
        let mut others = self
            .bindings
            .into_iter()
            .flatten()
            .filter(|&(bound, _)| bound != command);
        self.bindings = core::array::from_fn(|_| others.next());
    }

    /// A command's checks, for a controls screen to show.
    pub fn checks(&self, command: T) -> impl Iterator<Item = Check> {
        self.bindings()
            .filter(move |&&(bound, _)| bound == command)
            .map(|&(_, check)| check)
    }

    /// The commands in this frame.
    pub fn read(&self, keypad: Keypad) -> Controls<'_, T, N> {
        Controls {
            commands: self,
            keypad,
        }
    }

    fn bindings(&self) -> impl Iterator<Item = &(T, Check)> {
        self.bindings.iter().map_while(Option::as_ref)
    }

    const fn with(mut self, command: T, check: Check) -> Self {
        let added = self.push(command, check);
        assert!(
            added.is_ok(),
            "this table is full: give it a larger size, as in `Commands<Action, 32>`"
        );
        self
    }

    const fn push(&mut self, command: T, check: Check) -> Result<(), TableFull> {
        let mut index = 0;
        while index < N {
            if self.bindings[index].is_none() {
                self.bindings[index] = Some((command, check));
                return Ok(());
            }
            index += 1;
        }
        Err(TableFull)
    }
}

impl<T: Copy + PartialEq, const N: usize> Default for Commands<T, N> {
    fn default() -> Self {
        Self::new()
    }
}

/// A [`Commands`] table had no room for another check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableFull;

impl fmt::Display for TableFull {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the table of commands is full")
    }
}

impl core::error::Error for TableFull {}

/// A game's commands in one frame. A command is down while any of its checks is.
#[derive(Clone, Copy, Debug)]
pub struct Controls<'a, T, const N: usize = 16> {
    commands: &'a Commands<T, N>,
    keypad: Keypad,
}

impl<T: Copy + PartialEq, const N: usize> Controls<'_, T, N> {
    /// Whether the command is down.
    pub fn held(&self, command: T) -> bool {
        self.keypad.held(self.trigger(command))
    }

    /// Whether the command went down in this frame.
    pub fn pressed(&self, command: T) -> bool {
        self.keypad.pressed(self.trigger(command))
    }

    /// Whether the command came up in this frame.
    pub fn released(&self, command: T) -> bool {
        self.keypad.released(self.trigger(command))
    }

    /// Whether any command is down.
    pub fn any_held(&self) -> bool {
        self.any(Self::held)
    }

    /// Whether any command went down in this frame.
    pub fn any_pressed(&self) -> bool {
        self.any(Self::pressed)
    }

    /// Whether any command came up in this frame.
    pub fn any_released(&self) -> bool {
        self.any(Self::released)
    }

    /// As [`Keypad::held_frames`].
    pub fn held_frames(&self, command: T) -> u32 {
        self.keypad.held_frames(self.trigger(command))
    }

    /// As [`Keypad::repeated`].
    pub fn repeated(&self, command: T) -> bool {
        self.keypad.repeated(self.trigger(command))
    }

    /// As [`Keypad::repeated_every`].
    pub fn repeated_every(&self, command: T, delay: u32, interval: u32) -> bool {
        self.keypad
            .repeated_every(self.trigger(command), delay, interval)
    }

    /// -1, 1, or 0 if neither or both are down.
    pub fn axis(&self, negative: T, positive: T) -> i32 {
        self.keypad
            .axis(self.trigger(negative), self.trigger(positive))
    }

    /// Two axes as a step of one pixel, or none.
    pub fn direction(&self, left: T, right: T, up: T, down: T) -> Point {
        Point::new(self.axis(left, right), self.axis(up, down))
    }

    fn trigger(&self, command: T) -> impl Trigger {
        move |held: Keys| {
            self.commands
                .checks(command)
                .any(|check| check.is_down(held))
        }
    }

    fn any(&self, question: fn(&Self, T) -> bool) -> bool {
        self.commands
            .bindings()
            .any(|&(command, _)| question(self, command))
    }
}
