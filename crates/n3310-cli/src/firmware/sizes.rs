use std::fmt;

use anyhow::{Context, Result, ensure};
use n3310_emulator::Image;

use super::Board;

/// How much of a board's memory a game takes, in bytes. The limits come from its linker script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// Code and assets.
    pub flash: u32,
    /// The flash below the save area.
    pub flash_limit: u32,
    /// Statics, among them the game's state.
    pub ram: u32,
    /// The RAM that is not stack.
    pub ram_limit: u32,
    /// The room for the stack.
    pub stack_limit: u32,
}

impl Sizes {
    pub(super) fn measure(image: &Image) -> Result<Self> {
        let address = |name| image.symbol(name).map(|symbol| symbol.address);
        let (first, last) = (image.segments().first().zip(image.segments().last()))
            .context("the linker left the firmware empty")?;
        let stack_start = address("_stack_start")?;
        Ok(Self {
            flash: last.address + last.bytes.len() as u32 - first.address,
            flash_limit: address("_saves_start")? - first.address,
            ram: address("__euninit")? - stack_start,
            ram_limit: address("_statics_limit")? - stack_start,
            stack_limit: stack_start - address("_stack_end")?,
        })
    }

    pub(super) fn check(&self, game: &str, board: Board) -> Result<()> {
        ensure!(
            self.flash <= self.flash_limit,
            "{game} is {} bytes too big for the flash of {board}\n{self}\n\
             help: drop or shrink assets; the rest of the flash is kept for saves",
            self.flash - self.flash_limit
        );
        ensure!(
            self.ram <= self.ram_limit,
            "{game} is {} bytes too big for the RAM of {board}\n{self}\n\
             help: shrink the game's state, and move data that never changes to a `static`",
            self.ram - self.ram_limit
        );
        Ok(())
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "flash {}", Share(self.flash, self.flash_limit))?;
        write!(formatter, "RAM   {}", Share(self.ram, self.ram_limit))
    }
}

/// Bytes used, of bytes available.
pub(crate) struct Share(pub u32, pub u32);

impl fmt::Display for Share {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self(used, limit) = self;
        let percent = 100.0 * f64::from(used) / f64::from(limit);
        write!(formatter, "{used:>7} of {limit:>7} bytes ({percent:.1}%)")
    }
}
