use core::fmt;

use super::{FORMAT, HEADER};
use crate::input::Keys;
use crate::runtime::{Input, Start};

/// Writes the replay file of a run, with a line for each change of input.
pub fn write_replay(
    out: &mut impl fmt::Write,
    start: &Start,
    inputs: impl IntoIterator<Item = Input>,
) -> fmt::Result {
    writeln!(out, "{HEADER} {FORMAT}\nseed {}", start.seed)?;
    if !start.save.is_empty() {
        write!(out, "save {} ", start.save.version())?;
        start
            .save
            .bytes()
            .iter()
            .try_for_each(|byte| write!(out, "{byte:02x}"))?;
        writeln!(out)?;
    }
    let mut last = Input::new(Keys::NONE);
    let mut frame = 0_u32;
    for input in inputs {
        if input.keys != last.keys {
            writeln!(out, "{frame} {}", input.keys)?;
        }
        if input.battery != last.battery {
            writeln!(out, "{frame} battery {}", input.battery.millivolts())?;
        }
        (last, frame) = (input, frame.saturating_add(1));
    }
    writeln!(out, "end {frame}")
}
